//! The German, Dutch and Japanese monasteries, as they are shown.

mod art;

use crate::view::room::prelude::*;

pub struct Monasteries;

impl Room for Monasteries {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::TileDrawn(tile) if tile.has_part(FeatureKind::Prior))
            .then_some("prior")
    }

    fn shelf(&self) -> &'static str {
        "promos"
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section(
            "priors",
            ["german-1", "dutch-2", "japanese-1"].map(|id| Plate::Tile(id, 0)).into(),
        )]
    }
}
