//! The Cult, as it is shown.

mod art;

use crate::rules::expansions::cult::{challenged, is_shrine};
use crate::view::room::prelude::*;

/// He goes home without points if the rival building is completed first.
const CHALLENGED: Fate = Fate::new("challenged");

sounds! {
    KNELL: Bell [55, 50] every 0.3 lasting 1.1 at 0.3;
}

pub struct Cult;

impl Room for Cult {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }

    fn sounds(&self) -> &'static [Sound] {
        SOUNDS
    }

    fn farewell(&self, cause: Homecoming) -> Option<Farewell> {
        (cause == Homecoming::Challenge).then_some(Farewell { sound: KNELL, ..Farewell::BLOW })
    }

    fn endangered(&self, game: &Game) -> Vec<(Figure, Fate)> {
        challenged(game).map(|monk| (monk, CHALLENGED)).collect()
    }

    fn feature_name(&self, game: &Game, spot: Spot) -> Option<&'static str> {
        is_shrine(game, spot).then_some("legend-sign-shrine")
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::TileDrawn(tile) if tile.has_sign(Sign::Shrine)).then_some("shrine")
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::FigureReturned(_, Homecoming::Challenge)).then_some("sign-shrine")
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section("cult", vec![Plate::Tile("cult-3", 0), Plate::Tile("base-B", 0)])]
    }
}
