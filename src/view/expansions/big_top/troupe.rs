//! The ringmaster and the acrobats.

use super::fairground::{NAVY, SCARLET};
use crate::view::art::brushes::*;

const BODY: &str = "M -5.4 -6.6 L -0.6 -6.6 L 4.6 -6.4 L 9 -9 L 11.4 -5 L 3.6 0.6 L 8.6 10.6 L 4 9.4 \
    L 5 17 L -0.6 17 L -3 9.6 L -5.4 17 L -11 17 L -10 9.4 L -14.6 10.6 L -9.6 0.6 L -14.6 3.4 \
    L -17 -0.6 L -10.6 -5.6 Z";
const TOP_HAT: &str = "M -7.4 -20.4 L 1.4 -20.4 L 0.8 -14.4 L 4 -14.4 L 4 -12.2 L -10 -12.2 \
    L -10 -14.4 L -6.8 -14.4 Z";

/// In a top hat and tails. The hoop that he holds up tells him from the mayor.
pub const RINGMASTER: Carving = Carving {
    outline: ringmaster,
    lying: Some(ringmaster),
    lines: || Shape::svg("M -7.4 -12.2 L 1.4 -12.2 M -6.6 -6 L -3 -3.6 L 0.6 -6"),
    chest: pt(-3.0, 2.6),
    icon_fit: (1.8, 0.88),
    ..Carving::MEEPLE
};

fn ringmaster() -> Vec<Shape> {
    let circle = |radius: f32, turn: f32| {
        fractions(24).map(move |t| pt(12.6, -13.0) + Point::heading(turn * TAU * t) * radius)
    };
    let hoop = Shape::polygon(circle(7.2, 1.0).chain(circle(4.8, -1.0)));
    vec![Shape::svg(BODY), Shape::svg(TOP_HAT), head(-9.8, 4.4).moved(-3.0, 0.0), hoop]
}

/// From the stage's middle, in tile sides: two side by side, and the third on their shoulders.
pub fn place_in_pyramid(rank: usize) -> [f32; 2] {
    [[-0.135, -0.06], [0.135, -0.06], [0.0, -0.29]][rank.min(2)]
}

pub fn pyramid(canvas: &mut Canvas) {
    let acrobat = Shape::from_iter((Carving::MEEPLE.outline)()).scaled(0.56);
    for (x, y, paint) in [(-8.2, 7.0, NAVY.lighten(0.2)), (8.2, 7.0, GILT), (0.0, -6.6, SCARLET)] {
        canvas.grown(&acrobat.moved(x, y), SOOT, 0.9);
        canvas.fill(&acrobat.moved(x, y), paint);
    }
}
