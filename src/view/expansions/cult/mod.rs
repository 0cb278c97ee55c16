//! The Cult, as it is shown.

mod art;

use crate::view::room::prelude::*;

pub struct Cult;

impl Room for Cult {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }
}
