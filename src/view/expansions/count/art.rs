//! The Count.

use crate::view::{art::brushes::*, room::Drawing, text::id_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Count,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        vec![Self::Count]
    }

    fn name(&self) -> String {
        id_of("piece", self)
    }

    fn span(&self) -> f32 {
        68.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.at(ORIGIN, 1.2, count);
    }
}

/// In many colours and a gold outline, like every figure that is no player's.
fn count(canvas: &mut Canvas) {
    const VELVET: Rgb = Rgb::hex(0x7d1f3c);
    let velvet =
        gradient(pt(-11.0, 0.0), pt(11.0, 0.0), &[VELVET.lighten(0.2), VELVET.darken(0.3)]);
    let parts: [(Shape, Brush); 6] = [
        (Shape::svg("M -6 -6 L 6 -6 Q 11 2 12.6 16 Q 0 19 -12.6 16 Q -11 2 -6 -6 Z"), velvet),
        (Shape::svg("M -2.6 -4 L 2.6 -4 L 4.4 17.4 L -4.4 17.4 Z"), Rgb::hex(0x27407c).into()),
        (
            Shape::svg(
                "M -4 -7.6 L 4 -7.6 Q 9.6 -6 10 0.6 Q 4 3 0 -1 Q -4 3 -10 0.6 Q -9.6 -6 -4 -7.6 Z",
            ),
            IVORY.into(),
        ),
        (Shape::circle(pt(0.0, -10.0), 4.8), SKIN.into()),
        (
            Shape::svg("M -4.6 -8.6 Q 0 -6.4 4.6 -8.6 Q 3.4 -4 0 -2 Q -3.4 -4 -4.6 -8.6 Z"),
            WOOD.darken(0.4).into(),
        ),
        (
            Shape::svg(
                "M -5 -12.6 L -6.4 -19.4 L -3 -16.4 L 0 -20.6 L 3 -16.4 L 6.4 -19.4 L 5 -12.6 Z",
            ),
            GILT.into(),
        ),
    ];
    lift(canvas, &parts.iter().map(|(shape, _)| shape.clone()).collect(), GOLD);
    for (shape, brush) in parts {
        canvas.inked(&shape, brush, 0.6);
    }
    for side in [-1.0, 1.0] {
        canvas.fill(&Shape::circle(pt(1.8 * side, -10.2), 0.65), INK);
        for (x, y) in [(5.6, -3.8), (7.6, -0.8), (4.0, -0.8)] {
            canvas.fill(&Shape::ellipse(pt(x * side, y), 0.45, 0.85), SOOT);
        }
    }
    canvas.fill(&Shape::circle(pt(0.0, -14.8), 1.0), BLOOD);
    canvas.inked(&Shape::svg("M -1 5 L 1 5 L 1 14 L 0 16.4 L -1 14 Z"), IVORY, 0.35);
    canvas.stroke(&Shape::svg("M -3.2 5.4 L 3.2 5.4 M 0 5 L 0 2"), GILT, 1.3);
}
