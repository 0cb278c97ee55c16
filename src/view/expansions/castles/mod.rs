//! Castles, as they are shown.

mod art;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct Castles;

impl Room for Castles {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }
}
