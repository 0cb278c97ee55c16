//! The River in the rule book. Water is terrain, which the painter knows.

use crate::view::room::prelude::*;

pub struct River;

impl Room for River {
    fn sections(&self) -> Vec<Section> {
        vec![Section("river", vec![Plate::Tile("river-source", 0), Plate::Tile("river-lake", 0)])]
    }
}
