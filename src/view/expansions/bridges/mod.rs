//! Bridges, as they are shown.

mod art;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct Bridges;

impl Room for Bridges {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }
}
