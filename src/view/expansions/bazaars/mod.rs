//! Bazaars, as they are shown.

mod art;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct Bazaars;

impl Room for Bazaars {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }
}
