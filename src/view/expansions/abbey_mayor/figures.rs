//! The mayor, the wagon and the barn.

use crate::view::art::brushes::*;

#[rustfmt::skip]
const PORTLY: Half = &[
    (2.4, -7.4), (3.4, -5.6), (8.4, -4.8), (12.4, 1.0), (9.4, 3.2), (14.0, 7.6), (13.0, 13.0),
    (7.4, 13.6), (9.0, 17.0), (2.2, 17.0), (1.2, 12.4),
];

const TALL_HAT: &str = "M -5.8 -21 L 5.8 -21 L 4.6 -14 L 9 -14.6 Q 9 -11.4 5 -11.4 L -5 -11.4 \
    Q -9 -11.4 -9 -14.6 L -4.6 -14 Z";

const TILT: &str = "M -15.6 -12.6 Q -12 -15.6 -7.6 -13.6 Q 0 -16 7.6 -13.6 Q 12 -15.6 15.6 -12.6 \
    L 13 0.6 L 15 0.6 L 13.6 8 L -13.6 8 L -15 0.6 L -13 0.6 Z";

const BARN: &str = "M 0 -16 L 11.4 -10 L 17 2.4 L 13.6 3.4 L 13.6 14.4 L -13.6 14.4 L -13.6 3.4 \
    L -17 2.4 L -11.4 -10 Z";

const BARN_DOOR: &str = "M -6.5 2.5 L 6.5 2.5 L 6.5 13.5 L -6.5 13.5 Z M -6.5 2.5 L 6.5 13.5 \
    M 6.5 2.5 L -6.5 13.5";

fn wheels(radius: f32) -> Shape {
    [-8.0, 8.0].map(|x| Shape::circle(pt(x, 9.6), radius)).into_iter().collect()
}

fn chain_of_office(canvas: &mut Canvas) {
    for (x, y) in [(-5.0, -3.6), (-3.7, -1.8), (-2.0, -0.6), (0.0, -0.2)] {
        for link in [pt(x, y), pt(-x, y)] {
            canvas.inked(&Shape::circle(link, 1.05), GILT, 0.35);
        }
    }
}

pub fn barn(canvas: &mut Canvas, colour: PlayerColour) {
    wood::block(canvas, &Shape::svg(BARN), wood::UPRIGHT, colour);
    canvas.fill(&Shape::rect(pt(0.0, 8.0), 13.0, 11.0), colour.rgb().darken(0.4));
    canvas.stroke(&Shape::svg(BARN_DOOR), IVORY, 1.2);
    let eaves = "M -13 1.4 L -9 -7.6 L 0 -12.4 L 9 -7.6 L 13 1.4";
    canvas.stroke(&Shape::svg(eaves), wood::cut(colour), 0.9);
    canvas.at(pt(0.0, -4.4), 4.3, |canvas| emblem(canvas, colour));
}

pub fn barn_icon(canvas: &mut Canvas, colour: Option<PlayerColour>) {
    canvas.at(ORIGIN, 0.95, |canvas| {
        flat(canvas, &Shape::svg(BARN), colour);
        canvas.stroke(&Shape::svg(BARN_DOOR), SOOT, 1.8);
    });
}

pub const MAYOR: Carving = Carving {
    trim: chain_of_office,
    chest: pt(0.0, 5.6),
    icon_fit: (2.0, 0.92),
    ..Carving::upright(
        || vec![mirrored(PORTLY), head(-9.4, 4.6), Shape::svg(TALL_HAT)],
        || Shape::svg("M -4.6 -11.4 L 4.6 -11.4 M -4.6 -15 L 4.6 -15"),
    )
};

pub const WAGON: Carving = Carving {
    chest: pt(0.0, -6.0),
    icon_lines: Some(1.3),
    ..Carving::upright(|| vec![Shape::svg(TILT), wheels(6.4)], hoops_and_spokes)
};

fn hoops_and_spokes() -> Shape {
    let hoops = "M -13 0.6 L 13 0.6 M -7.6 -13 L -6.6 0.6 M 7.6 -13 L 6.6 0.6";
    let spokes = Shape::svg("M -5 0 L 5 0 M -2.5 -4.3 L 2.5 4.3 M 2.5 -4.3 L -2.5 4.3");
    let [front, back] = [-8.0, 8.0].map(|x| spokes.moved(x, 9.6));
    [Shape::svg(hoops), wheels(5.4), front, back].into_iter().collect()
}
