//! The River II, as it is shown.

mod art;

use crate::view::room::prelude::*;

pub struct River2;

impl Room for River2 {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section("river-2", vec![Plate::Tile("river2-fork", 0), Plate::Tile("river2-08", 0)])]
    }
}
