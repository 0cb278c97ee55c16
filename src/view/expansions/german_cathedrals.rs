//! Cathedrals in Germany, as they are shown.

use crate::view::room::prelude::*;

pub struct GermanCathedrals;

impl Room for GermanCathedrals {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        (ornament == Ornament::Site(FeatureKind::GermanCathedral))
            .then(|| Symbol::hub(art::square, art::cathedral))
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::TileDrawn(tile) if tile.has_part(FeatureKind::GermanCathedral))
            .then_some("german-cathedral")
    }

    fn shelf(&self) -> &'static str {
        "germany"
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section(
            "german-cathedrals",
            vec![Plate::Tile("german-cathedral-1", 0), Plate::Tile("german-cathedral-2", 0)],
        )]
    }
}

mod art {
    use crate::view::art::brushes::*;

    pub fn square(canvas: &mut Canvas) {
        stronghold::ground(canvas, Rgb::hex(0xc9c6c0));
    }

    /// Dark and steep, so that nobody takes it for a monastery.
    pub fn cathedral() -> Vec<Sprite> {
        const LEAD: Rgb = Rgb::hex(0x3a3f4c);
        let grey = |house: House| House { plaster: Rgb::hex(0xa9a6a4), ..house }.sprite();
        let spire =
            |x| grey(House { hip: 1.0, ..church(pt(x, 10.0), -6.0, [9.5, 9.5, 24.0, 19.0], LEAD) });
        let nave = church(pt(5.0, -1.0), -6.0, [36.0, 14.0, 15.0, 11.0], LEAD);
        vec![
            grey(nave),
            grey(church(pt(11.0, 1.0), 84.0, [20.0, 9.0, 14.0, 9.0], LEAD)),
            spire(-17.0),
            spire(-6.0),
        ]
    }
}
