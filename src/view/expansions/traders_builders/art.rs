//! The builder, the pig and the goods.

use crate::{rules::Good, view::art::brushes::*};

#[rustfmt::skip]
const APRONED: Half = &[
    (2.4, -8.0), (3.4, -6.0), (9.0, -5.0), (9.0, 3.0), (6.0, 5.0), (6.4, 11.6), (10.4, 12.4),
    (10.4, 16.4),
];

const HAMMER: &str = "M 7.6 -1 L 11.2 -10 L 8 -11.2 L 9.6 -15.6 L 18 -12.6 L 16.4 -8.2 \
    L 13.8 -9.1 L 9 3 Z";

const PIG: &str = "M -13 -3 C -11 -9.6 1 -9.6 6 -7 L 9.4 -11 L 11 -5.4 Q 12.6 -3.6 13.4 -2 \
    L 16.4 -1.6 L 16.4 3.4 L 12.6 4 Q 11 6 8.6 6.6 L 8.4 11.4 L 4 11.4 L 3 7.6 L -4.6 7.6 \
    L -6 11.4 L -10.4 11.4 L -11 5.6 Q -13.6 3 -13.4 -0.6 Q -17.6 -2 -16.4 -6 Q -15 -3 -13 -3 Z";

/// A trade good on its plaque, within a radius of 10.5.
pub fn good(canvas: &mut Canvas, good: Good) {
    let (ground, draw): (u32, fn(&mut Canvas)) = match good {
        Good::Wine => (0xf8ecd0, barrel),
        Good::Grain => (0x2f6b4a, sheaf),
        Good::Cloth => (0xf8ecd0, bolt),
    };
    let plaque = Shape::rounded(ORIGIN, 18.0, 18.0, 5.5);
    canvas.stroke(&plaque.moved(0.8, 1.1), Wash(SOOT, 0.4), 2.6);
    canvas.stroke(&plaque, INK, 2.6);
    canvas.fill(&plaque, Rgb::hex(ground));
    canvas.stroke(&plaque, Rgb::hex(0xe9b949), 1.2);
    draw(canvas);
}

fn barrel(canvas: &mut Canvas) {
    let body = Shape::svg("M -4 -5.4 L 4 -5.4 Q 7 0 4 6 Q 0 7.4 -4 6 Q -7 0 -4 -5.4 Z");
    let oak = Rgb::hex(0xa8502e);
    let shades = [oak.lighten(0.3), oak, oak.darken(0.45)];
    canvas.inked(&body, gradient(pt(-5.0, 0.0), pt(5.0, 0.0), &shades), 0.6);
    let staves = Shape::svg("M -1.5 -4 Q -2.6 1 -1.5 6.5 M 1.5 -4 Q 2.6 1 1.5 6.5");
    canvas.stroke(&staves, Wash(INK, 0.6), 0.35);
    let hoops = Shape::svg("M -5 -2.4 Q 0 -0.6 5 -2.4 M -5 3 Q 0 4.8 5 3");
    canvas.stroke(&hoops, Rgb::hex(0x3b3540), 1.1);
    canvas.inked(&Shape::ellipse(pt(0.0, -5.3), 4.0, 1.5), Rgb::hex(0x8a1c3c), 0.6);
}

fn sheaf(canvas: &mut Canvas) {
    canvas.at(pt(0.0, 3.6), 1.0, |canvas| {
        for degrees in [-29.0, 29.0, 0.0] {
            canvas.turned(degrees, |canvas| {
                canvas.stroke(&Shape::svg("M 0 3.6 L 0 -6"), GILT, 0.7);
                let kernels = Shape::svg(
                    "M 0 0 Q -2 -0.2 -1.9 -2.3 Q 0 -2 0 0 Z M 0 0 Q 0 -2 1.9 -2.3 Q 2 -0.2 0 0 Z",
                );
                for y in [-3.4, -5.2, -7.0] {
                    canvas.fill(&kernels.moved(0.0, y), GILT);
                }
                canvas.fill(&Shape::ellipse(pt(0.0, -9.5), 0.7, 1.4), GILT);
            });
        }
        canvas.inked(&Shape::rounded(ORIGIN, 3.2, 1.4, 0.5), Rgb::hex(0xd1552f), 0.3);
    });
}

fn bolt(canvas: &mut Canvas) {
    const DYE: Rgb = Rgb::hex(0x3480c8);
    let drape = Shape::svg("M -5 -2 L 4.6 -2 Q 4 3 6 6 Q 3 7.4 0.6 6 Q -2 5 -4 6.6 Q -6 3 -5 -2 Z");
    canvas.inked(&drape, DYE, 0.6);
    canvas.stroke(&Shape::svg("M -4.7 4 Q -2 2.8 0.4 3.8 Q 2.6 4.8 4.6 3.8"), GILT, 0.8);
    let shades = [DYE.lighten(0.45), DYE.darken(0.25)];
    let roll = Shape::rounded(pt(-0.4, -3.6), 11.6, 5.2, 2.2);
    canvas.inked(&roll, gradient(pt(0.0, -6.0), pt(0.0, -1.0), &shades), 0.6);
    canvas.inked(&Shape::ellipse(pt(4.6, -3.6), 1.8, 2.6), DYE.lighten(0.55), 0.5);
    canvas.fill(&Shape::ellipse(pt(4.6, -3.6), 0.7, 1.1), WOOD);
}

pub const BUILDER: Carving = Carving {
    scale: 0.9,
    ..Carving::upright(
        || {
            let brim = Shape::rounded(pt(0.0, -12.4), 14.6, 2.6, 1.2);
            vec![mirrored(APRONED), head(-11.4, 5.2), brim, Shape::svg(HAMMER)]
        },
        || Shape::svg("M -5 -11 L 5 -11 M -5.6 11.8 L 5.6 11.8"),
    )
};

pub const SOW: Carving = Carving {
    chest: pt(-1.6, -0.4),
    scale: 0.9,
    ..Carving::upright(
        || vec![Shape::svg(PIG)],
        || Shape::svg("M 9.4 -2.6 L 9.4 -1.8 M 13.4 -1.2 L 13 3.2"),
    )
};
