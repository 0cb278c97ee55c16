//! Small pictures that tiles and icons share. Each is drawn about the origin.

use super::{
    canvas::{Canvas, Wash, gradient},
    geometry::pt,
    palette::{GILT, INK, IVORY, Rgb, SOOT},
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
