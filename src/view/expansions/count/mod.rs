//! The Count of Carcassonne, as he is shown.

mod art;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct Count;

impl Room for Count {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }
}
