//! The shepherd, his flock, and the tokens in the bag.

use crate::view::art::brushes::*;

const MUZZLE: Rgb = Rgb::hex(0x382c28);

#[rustfmt::skip]
const CLOAK: Half = &[(2.4, -7.4), (6.6, -5.0), (11.0, 16.6)];
const HAT: &str = "M -9.6 -10.6 Q -8 -13 -4.6 -13.6 Q -3.6 -18.4 0 -18.4 Q 3.6 -18.4 4.6 -13.6 \
    Q 8 -13 9.6 -10.6 Z";
const CROOK: &str = "M 10.4 16.6 L 10.4 1.6 L 2 1.6 L 2 -5 L 10.4 -2.6 L 10.4 -14 C 10.4 -22 20.4 -22 20 -12 \
    L 17.4 -12 C 17.6 -18 13 -18 13 -14 L 13 16.6 Z";

pub const SHEPHERD: Carving = Carving {
    chest: pt(-3.0, 5.0),
    icon_fit: (1.0, 0.9),
    ..Carving::upright(
        || {
            let body =
                [mirrored(CLOAK), head(-9.4, 4.6), Shape::svg(HAT)].map(|it| it.moved(-3.0, 0.0));
            body.into_iter().chain([Shape::svg(CROOK)]).collect()
        },
        || Shape::svg("M -8 -10.6 L 2 -10.6 M -7.4 -5 Q -3 -1.6 1.4 -5"),
    )
};

/// A fleece 26 wide and 20 high.
fn fleece() -> Shape {
    let curls = spokes(11, 0.2).map(|it| Shape::circle(pt(9.4 * it.x, 6.2 * it.y), 4.0));
    curls.chain([Shape::ellipse(ORIGIN, 10.0, 7.0)]).collect()
}

fn legs() -> Shape {
    [-5.6, 5.0].map(|x| Shape::rounded(pt(x, 10.4), 2.8, 6.4, 1.0)).into_iter().collect()
}

fn face() -> Shape {
    let ears = [10.0, 16.6].map(|x| Shape::ellipse(pt(x, -8.6), 2.0, 1.2));
    ears.into_iter().chain([Shape::ellipse(pt(13.4, -6.0), 3.2, 4.2)]).collect()
}

fn sheep(canvas: &mut Canvas) {
    canvas.fill(&legs(), MUZZLE);
    canvas.grown(&fleece(), INK, 0.8);
    canvas.fill(&fleece(), gradient(pt(0.0, 0.0), pt(3.0, 12.0), &[IVORY, IVORY.darken(0.16)]));
    canvas.fill(&face(), MUZZLE);
    canvas.inked(&Shape::ellipse(pt(13.2, -9.8), 2.4, 1.6), IVORY, 0.4);
    for x in [12.2, 14.6] {
        canvas.fill(&Shape::circle(pt(x, -6.4), 0.6), IVORY);
    }
}

/// One sheep, with the number of all on its fleece.
pub fn flock(canvas: &mut Canvas, count: u8) {
    canvas.at(pt(-1.0, 0.0), 0.9, |canvas| {
        lift(canvas, &[fleece(), legs(), face()].into_iter().collect(), IVORY);
        sheep(canvas);
        let scale = if count < 10 { 1.05 } else { 0.9 };
        canvas.at(pt(-0.8, 0.2), scale, |canvas| canvas.stroke(&numerals::of(count), SOOT, 2.6));
    });
}

pub fn sheep_token(canvas: &mut Canvas, count: u8) {
    disc(canvas, 16.0, Rgb::hex(0x74a648), Rgb::hex(0xe9dcae));
    let (scale, places): (f32, &[(f32, f32)]) = match count {
        ..=1 => (0.72, &[(-1.4, -0.6)]),
        2 => (0.5, &[(-3.6, -5.6), (1.6, 5.0)]),
        3 => (0.41, &[(-1.0, -7.0), (-7.2, 3.6), (5.8, 4.4)]),
        _ => (0.37, &[(-6.2, -5.6), (5.0, -5.6), (-6.2, 5.0), (5.0, 5.0)]),
    };
    places.iter().for_each(|&(x, y)| canvas.at(pt(x, y), scale, sheep));
}

pub fn wolf_token(canvas: &mut Canvas) {
    const PELT: Rgb = Rgb::hex(0x9a9ca6);
    #[rustfmt::skip]
    const HEAD: Half = &[
        (3.0, -6.6), (8.6, -13.0), (9.4, -4.0), (12.4, 2.6), (7.4, 5.0), (3.0, 12.6),
    ];
    disc(canvas, 16.0, Rgb::hex(0x2c3350), BLOOD);
    canvas.inked(
        &mirrored(HEAD),
        gradient(pt(-9.0, -9.0), pt(9.0, 9.0), &[PELT.lighten(0.3), PELT.darken(0.25)]),
        0.7,
    );
    for side in [-1.0, 1.0] {
        canvas.within(Transform::from_scale(side, 1.0), |canvas| {
            canvas.fill(&Shape::svg("M 5 -6 L 7.8 -9.8 L 8 -4.4 Z"), MUZZLE);
            canvas
                .fill(&Shape::svg("M 0 2 L 2.4 3 L 10 2.4 L 6.6 4.6 L 2.6 11.4 L 0 11.8 Z"), IVORY);
            canvas.inked(&Shape::svg("M 2 0.6 L 7 -2.4 Q 6.4 1.4 2 0.6 Z"), GILT, 0.6);
            canvas.fill(&Shape::circle(pt(4.4, -0.3), 0.7), SOOT);
            canvas.stroke(&Shape::svg("M 2 0.6 L 2.6 6.6"), Wash(INK, 0.7), 0.5);
        });
    }
    canvas.fill(&Shape::svg("M -2.4 7.2 L 2.4 7.2 Q 2 10 0 10.4 Q -2 10 -2.4 7.2 Z"), SOOT);
}

pub fn bag(canvas: &mut Canvas) {
    const SACKING: Rgb = Rgb::hex(0xc39a5c);
    let sack = Shape::svg(
        "M -4 -8 L -8 -15 Q -4 -13 -2.4 -15.6 Q 0 -13 3 -15.6 Q 4.6 -13 8 -14.6 L 4 -8 \
        C 16 -1 17 14 6 14 L -6 14 C -17 14 -16 -1 -4 -8 Z",
    );
    blank(canvas, &sack, SACKING);
    canvas.fill(
        &sack,
        gradient(pt(-12.0, -6.0), pt(12.0, 12.0), &[SACKING.lighten(0.35), SACKING.darken(0.2)]),
    );
    canvas.stroke(&Shape::svg("M -4.6 -8 Q 0 -6.6 4.6 -8 L 9.4 -7.4 M 4.6 -8 L 8 -4"), BLOOD, 1.6);
    canvas.at(pt(-0.8, 4.2), 0.5, sheep);
}
