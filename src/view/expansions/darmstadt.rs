//! Darmstadt, as it is shown.

use crate::view::room::prelude::*;

pub struct Darmstadt;

impl Room for Darmstadt {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        match ornament {
            Ornament::Sign(Sign::Darmstadtium) => {
                Some(Symbol::built(26.0, Siting::Close, art::hall))
            }
            Ornament::Sign(Sign::Church) => {
                Some(Symbol::plot(26.0, art::square, art::domed_church))
            }
            _ => None,
        }
    }

    fn feature_name(&self, game: &Game, spot: Spot) -> Option<&'static str> {
        let is_church = game.tile_at(spot.square)?.kind.has_sign(Sign::Church);
        (is_church && spot.part.kind == FeatureKind::Monastery).then_some("legend-sign-church")
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::TileDrawn(tile) if tile.has_sign(Sign::Church)).then_some("church")
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::Scored(it) if it.occasion == Occasion::Church)
            .then_some("sign-church")
    }

    fn shelf(&self) -> &'static str {
        "germany"
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section(
            "darmstadt",
            vec![Plate::Tile("darmstadt-1", 0), Plate::Tile("darmstadt-3", 0)],
        )]
    }
}

mod art {
    use crate::view::art::brushes::*;

    pub fn square(canvas: &mut Canvas) {
        stronghold::ground(canvas, Rgb::hex(0xd9d2c4));
    }

    /// Slanting walls of glass.
    pub fn hall() -> Vec<Sprite> {
        let draw = |canvas: &mut Canvas| {
            let glass = gradient(
                pt(-20.0, -20.0),
                pt(20.0, 0.0),
                &[Rgb::hex(0xcdeef6), Rgb::hex(0x3d7fae)],
            );
            canvas.inked(
                &Shape::svg("M -24 -17 L -4 -29 L 24 -22 L 4 -12 Z"),
                Rgb::hex(0x565c66),
                0.6,
            );
            canvas.inked(
                &Shape::svg("M -19 0 L -24 -17 L 4 -12 L 24 -22 L 19 -4 L 3 4 Z"),
                glass,
                0.6,
            );
            let panes = "M 3 4 L 4 -12 M -12 1.3 L -15 -15.4 M -4.6 2.6 L -5.6 -13.7 M 11 0 L 14 -17 M -21.4 -8.4 L 3.5 -4 L 21.4 -13";
            canvas.stroke(&Shape::svg(panes), Wash(IVORY, 0.8), 0.6);
        };
        vec![Sprite::new(pt(0.0, 12.0), Shape::ellipse(pt(5.0, 0.0), 22.0, 6.0), draw)]
    }

    pub fn domed_church() -> Vec<Sprite> {
        let draw = |canvas: &mut Canvas| {
            let stone =
                gradient(pt(-15.0, 0.0), pt(15.0, 0.0), &[Rgb::hex(0xf9d9d0), Rgb::hex(0xcf9a94)]);
            canvas.inked(&Shape::svg("M -15 -16 L 15 -16 L 15 -2 Q 0 4 -15 -2 Z"), stone, 0.6);
            let copper = gradient(
                pt(-12.0, -28.0),
                pt(14.0, -16.0),
                &[COPPER.lighten(0.4), COPPER.darken(0.2)],
            );
            canvas.inked(
                &Shape::svg("M -16 -16 C -15 -33 15 -33 16 -16 Q 0 -12 -16 -16 Z"),
                copper,
                0.6,
            );
            canvas.inked(&Shape::svg("M -7 1.6 L -7 -7 L 0 -11 L 7 -7 L 7 1.6 Z"), IVORY, 0.5);
            canvas.stroke(
                &Shape::svg("M -3.6 1 L -3.6 -6 M 0 1 L 0 -6 M 3.6 1 L 3.6 -6"),
                Wash(INK, 0.7),
                1.3,
            );
            let cross = Shape::svg("M 0 -28.6 L 0 -35 M -2.2 -32.6 L 2.2 -32.6");
            canvas.stroke(&cross, INK, 1.8);
            canvas.stroke(&cross, GILT, 1.0);
        };
        vec![Sprite::new(pt(-5.0, 8.0), Shape::ellipse(pt(4.0, 0.0), 16.0, 5.0), draw)]
    }
}
