//! Small pictures that tiles and icons share. Each is drawn about the origin.

use super::{
    canvas::{Canvas, Wash, gradient},
    geometry::{fractions, pt},
    palette::{GILT, INK, IVORY, Rgb, SOOT, WOOD},
    shape::Shape,
};

/// A beaked mask under a hat, within a radius of 10.
pub fn beaked_mask(canvas: &mut Canvas) {
    const COAT: Rgb = Rgb::hex(0x26202a);
    canvas.fill(&Shape::svg("M -2 -3 L 5 -3 Q 5.5 2 8 6 Q 3 11 -3.5 9.2 Q -1 4 -2 -3 Z"), COAT);
    let mask = Shape::svg("M 2.4 -3 L -2.6 -3 Q -7.4 -1 -8.4 4.6 Q -5 2 0 2.6 Q 3 2 2.4 -3 Z");
    canvas.inked(&mask, IVORY, 0.6);
    canvas.stroke(&Shape::svg("M -7.6 3.4 Q -5.4 0.6 -2.6 0.6"), INK, 0.3);
    canvas.fill(&Shape::circle(pt(-0.4, -0.7), 1.3), COAT);
    canvas.fill(&Shape::circle(pt(-0.7, -1.0), 0.4), IVORY);
    canvas.fill(&Shape::svg("M -2.6 -4 L -2 -8.2 Q 1.4 -9 4.4 -8 L 5 -4 Z"), COAT);
    canvas.stroke(&Shape::svg("M -2.1 -5.4 L 4.5 -5.4"), Rgb::hex(0xb5302a), 0.8);
    canvas.fill(&Shape::ellipse(pt(1.0, -3.7), 7.4, 1.25), COAT);
}

/// A city's shield, 17 wide and 21 high.
pub fn pennant(canvas: &mut Canvas) {
    let shield = Shape::svg("M -7 -7.5 Q 0 -9.4 7 -7.5 L 7 0 Q 6.6 6.4 0 9.6 Q -6.6 6.4 -7 0 Z");
    canvas.stroke(&shield.moved(1.0, 1.3), Wash(SOOT, 0.4), 3.0);
    canvas.stroke(&shield, INK, 2.9);
    let blues = [Rgb::hex(0x3d72c9), Rgb::hex(0x1c3a80)];
    canvas.fill(&shield, gradient(pt(-7.0, -8.0), pt(7.0, 8.0), &blues));
    canvas.fill(&Shape::svg("M -6.5 2.8 L 0 -3 L 6.5 2.8 L 5 5.1 L 0 0.6 L -5 5.1 Z"), GILT);
    for at in [pt(-3.6, -4.3), pt(3.6, -4.3), pt(0.0, 5.2)] {
        canvas.fill(&Shape::circle(at, 1.2), IVORY);
    }
    canvas.stroke(&shield, Rgb::hex(0xffe08a), 1.4);
}

/// A stall under a striped awning, 19 wide and 17 high, above the origin.
pub fn stall(canvas: &mut Canvas, cloth: Rgb) {
    const STRIPES: usize = 5;
    canvas.inked(&Shape::rect(pt(0.0, -6.0), 14.6, 10.0), WOOD.darken(0.55), 0.5);
    canvas.inked(&Shape::rect(pt(0.0, -1.9), 16.0, 3.8), WOOD.lighten(0.3), 0.5);
    let wares = [0xf2b02a, 0xcf3544, 0x8fbf55, 0xfff3e0].map(Rgb::hex);
    for (t, ware) in fractions(3).zip(wares) {
        canvas.inked(&Shape::circle(pt(10.2 * t - 5.1, -4.6), 1.55), ware, 0.3);
    }
    for stripe in 0..STRIPES {
        let [left, right] = [stripe, stripe + 1].map(|it| it as f32 / STRIPES as f32 * 2.0 - 1.0);
        let colour = if stripe % 2 == 0 { cloth } else { IVORY };
        canvas.inked(
            &Shape::ellipse(pt(4.6 * (left + right), -9.4), 1.84, 2.0),
            colour.darken(0.12),
            0.4,
        );
        let strip = [
            pt(7.0 * left, -16.4),
            pt(7.0 * right, -16.4),
            pt(9.2 * right, -9.4),
            pt(9.2 * left, -9.4),
        ];
        canvas.fill(&Shape::polygon(strip), colour);
    }
    canvas.stroke(&Shape::svg("M -9.2 -9.4 L -7 -16.4 L 7 -16.4 L 9.2 -9.4"), INK, 0.55);
}
