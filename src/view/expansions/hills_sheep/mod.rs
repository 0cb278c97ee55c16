//! Hills & Sheep, as they are shown.

mod art;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct HillsSheep;

impl Room for HillsSheep {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }
}
