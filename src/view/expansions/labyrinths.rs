//! The Labyrinths, as they are shown.

use crate::view::room::prelude::*;

pub struct Labyrinths;

impl Room for Labyrinths {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        (ornament == Ornament::Sign(Sign::Labyrinth)).then(|| Symbol::hub(art::hedges, Vec::new))
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::TileDrawn(tile) if tile.has_sign(Sign::Labyrinth))
            .then_some("labyrinth")
    }

    fn shelf(&self) -> &'static str {
        "fans"
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section("labyrinths", vec![Plate::Tile("labyrinth-01", 0)])]
    }
}

mod art {
    use crate::view::art::brushes::*;

    /// Four rings. The outermost opens to each road.
    pub fn hedges(canvas: &mut Canvas) {
        const HEDGE: Rgb = Rgb::hex(0x3f7d3c);
        stronghold::ground(canvas, GRAVEL);
        for (reach, gaps, start) in [(1.0, 4, 0.0), (0.74, 3, 0.6), (0.49, 2, 1.9), (0.24, 1, 0.3)]
        {
            let (share, opening) = (TAU / gaps as f32, 0.2 / reach);
            let arc = |gap| {
                let angles = fractions(24).map(move |t| {
                    start + share * gap as f32 + opening + (share - 2.0 * opening) * t
                });
                Shape::line(
                    angles.map(Point::heading).map(|it| pt(it.x * HUB.x, it.y * HUB.y) * reach),
                )
            };
            let ring: Shape = (0..gaps).map(arc).collect();
            canvas.stroke(&ring.moved(0.0, 0.5), INK, 4.2);
            canvas.stroke(&ring, HEDGE, 3.0);
            canvas.stroke(&ring.moved(-0.2, -0.6), HEDGE.lighten(0.3), 1.3);
        }
    }
}
