//! Inns & Cathedrals, as they are shown.

mod art;

use crate::view::room::prelude::*;

pub struct InnsCathedrals;

impl Room for InnsCathedrals {
    fn carving(&self, kind: FigureKind) -> Option<Carving> {
        (kind == FigureKind::Large).then_some(art::LARGE)
    }

    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        match ornament {
            Ornament::Sign(Sign::Inn) => Some(Symbol::built(18.0, Siting::Roadside, art::inn)),
            Ornament::Sign(Sign::Cathedral) => {
                Some(Symbol::built(24.0, Siting::Close, art::cathedral))
            }
            _ => None,
        }
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section(
            "inns",
            vec![Plate::figure(FigureKind::Large, PlayerColour::Blue), Plate::Tile("inns-06", 0)],
        )]
    }
}
