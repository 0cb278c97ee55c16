//! Castle Lords, as they are shown.

use crate::view::room::prelude::*;

pub struct CastleLords;

impl Room for CastleLords {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        (ornament == Ornament::Sign(Sign::Lord)).then(|| Symbol::hub(art::court, art::keep))
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::TileDrawn(tile) if tile.has_sign(Sign::Lord)).then_some("lord")
    }

    fn shelf(&self) -> &'static str {
        "fans"
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section("castle-lords", vec![Plate::Tile("lords-01", 0), Plate::Tile("lords-03", 0)])]
    }
}

mod art {
    use crate::view::art::brushes::*;

    const PURPLE: Rgb = Rgb::hex(0x7a3d8c);

    /// It has the road's colour, since it is part of the road.
    pub fn court(canvas: &mut Canvas) {
        stronghold::ground(canvas, GRAVEL);
    }

    pub fn keep() -> Vec<Sprite> {
        let hall = House {
            plaster: STONE_TOP,
            ..House::new(pt(0.0, -9.0), 0.0, [28.0, 12.0, 13.0, 8.0], PURPLE)
        };
        vec![
            hall.sprite(),
            tower(pt(-19.0, 1.0), 1.4, Some(PURPLE)),
            tower(pt(19.0, 1.0), 1.4, Some(PURPLE)),
        ]
    }
}
