//! Under the Big Top, as it is shown.

mod art;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct BigTop;

impl Room for BigTop {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }
}
