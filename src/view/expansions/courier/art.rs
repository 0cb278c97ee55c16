//! The courier, his letters and his reach.

use crate::view::art::brushes::*;

/// 16 wide and 11 high.
pub fn envelope(canvas: &mut Canvas) {
    canvas.inked(&Shape::rounded(ORIGIN, 16.0, 10.8, 1.0), Rgb::hex(0xfff7e2), 0.8);
    canvas.stroke(&Shape::svg("M -7.5 5 L -2 0 M 7.5 5 L 2 0"), Wash(INK, 0.5), 0.4);
    canvas.inked(&Shape::svg("M -7.6 -5.2 L 7.6 -5.2 L 0 1.6 Z"), Rgb::hex(0xefdcb4), 0.55);
    canvas.inked(&Shape::circle(pt(0.0, 1.2), 2.3), Rgb::hex(0xc9302c), 0.4);
    canvas.stroke(&Shape::circle(pt(0.0, 1.2), 1.2), Rgb::hex(0xee7a62), 0.35);
}

pub fn courier(canvas: &mut Canvas) {
    let tilted = |shape: Shape, degrees, at: Point| {
        shape.transformed(Transform::from_rotate(degrees).post_translate(at.x, at.y))
    };
    let cloak = "M -4 -7.4 L 4 -7.4 Q 8 -5.6 8.6 -1 L 11 13 Q 0 17 -10.4 13 L -8.2 -1 \
        Q -7.6 -5.6 -4 -7.4 Z";
    let linen = gradient(pt(-9.0, 0.0), pt(10.0, 0.0), &[IVORY, Rgb::hex(0xcfc6b6)]);
    let parts = [
        (Shape::ellipse(pt(0.4, 14.8), 12.0, 3.6), WOOD.into()),
        (Shape::svg(cloak), linen),
        (Shape::circle(pt(0.0, -9.4), 4.6), SKIN.into()),
        (
            tilted(Shape::ellipse(ORIGIN, 5.6, 1.9), -42.0, pt(6.6, -17.6)),
            Rgb::hex(0xd9402f).into(),
        ),
        (tilted(Shape::ellipse(ORIGIN, 4.8, 3.6), -10.0, pt(-0.2, -14.8)), WOOD.into()),
        (
            tilted(Shape::ellipse(ORIGIN, 9.4, 2.0), -10.0, pt(0.0, -12.8)),
            WOOD.lighten(0.15).into(),
        ),
    ];
    lift(canvas, &parts.iter().map(|(shape, _)| shape.clone()).collect(), GOLD);
    for (shape, brush) in parts {
        canvas.inked(&shape, brush, 0.6);
    }
    for x in [-1.6, 1.7] {
        canvas.fill(&Shape::circle(pt(x, -8.9), 0.6), INK);
    }
    canvas.stroke(&Shape::svg("M -1.2 -7 Q 0 -6.2 1.3 -7"), Wash(INK, 0.8), 0.4);
    canvas.stroke(&Shape::svg("M 5.4 -5.4 L -6 5"), WOOD, 1.8);
    canvas.at(pt(0.4, 5.6), 0.8, |canvas| {
        canvas.turned(-10.0, |canvas| {
            canvas.fill(&Shape::rounded(ORIGIN, 19.2, 14.0, 2.4), WOOD);
            envelope(canvas);
        });
    });
}

pub fn letter(canvas: &mut Canvas) {
    canvas.turned(-8.0, |canvas| {
        canvas.fill(&Shape::rounded(pt(0.6, 1.2), 20.4, 14.0, 1.6), Wash(SOOT, 0.4));
        canvas.at(ORIGIN, 1.2, envelope);
    });
}

/// The striped corners of an envelope.
pub fn reach(canvas: &mut Canvas) {
    in_each_corner(canvas, |canvas| {
        let bracket = Shape::svg("M -46 -28 L -46 -46 L -28 -46");
        canvas.stroke(&bracket, Wash(SOOT, 0.55), 4.6);
        canvas.stroke(&bracket, IVORY, 3.2);
        canvas.stroke(&Shape::svg("M -46 -36 L -46 -38 M -38 -46 L -36 -46"), BLOOD, 3.2);
    });
    canvas.at(pt(34.0, 36.0), 0.8, envelope);
}

/// Taller than any follower, so that he is found at once.
pub fn tall_courier(canvas: &mut Canvas) {
    canvas.at(ORIGIN, 1.25, courier);
}

/// The letter on his tiles.
pub fn mark(canvas: &mut Canvas) {
    canvas.turned(-10.0, |canvas| {
        canvas.fill(&Shape::rounded(pt(1.0, 1.6), 23.0, 15.6, 1.6), Wash(SOOT, 0.35));
        canvas.at(ORIGIN, 1.4, envelope);
    });
}
