//! The 20th-anniversary River, as it is shown.

use crate::view::room::prelude::*;

pub struct River20;

impl Room for River20 {
    fn shelf(&self) -> &'static str {
        "promos"
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section(
            "river-20",
            vec![Plate::Tile("river20-source-a", 0), Plate::Tile("river20-lake", 0)],
        )]
    }
}
