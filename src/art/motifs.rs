//! Small pictures that tiles, pieces and cards share. Each is drawn about the origin.

use super::{
    canvas::{Canvas, Wash, gradient},
    geometry::{ORIGIN, pt, spokes},
    palette::{GILT, INK, IVORY, Rgb, SOOT, WOOD},
    shape::Shape,
};
use crate::rules::Good;

/// 16 wide and 11 high.
pub fn envelope(canvas: &mut Canvas) {
    canvas.inked(&Shape::rounded(ORIGIN, 16.0, 10.8, 1.0), Rgb::hex(0xfff7e2), 0.8);
    canvas.stroke(&Shape::svg("M -7.5 5 L -2 0 M 7.5 5 L 2 0"), Wash(INK, 0.5), 0.4);
    canvas.inked(&Shape::svg("M -7.6 -5.2 L 7.6 -5.2 L 0 1.6 Z"), Rgb::hex(0xefdcb4), 0.55);
    canvas.inked(&Shape::circle(pt(0.0, 1.2), 2.3), Rgb::hex(0xc9302c), 0.4);
    canvas.stroke(&Shape::circle(pt(0.0, 1.2), 1.2), Rgb::hex(0xee7a62), 0.35);
}

/// A virus whose body has this radius; its spikes reach 1.7 times as far.
pub fn virus(canvas: &mut Canvas, radius: f32, colour: Rgb, pores: Option<Rgb>) {
    canvas.at(ORIGIN, radius, |canvas| {
        for tip in spokes(8, 0.39).map(|spoke| spoke * 1.46) {
            canvas.stroke(&Shape::line([ORIGIN, tip]), colour, 0.2);
            canvas.fill(&Shape::circle(tip, 0.24), colour);
        }
        canvas.fill(&Shape::circle(ORIGIN, 1.0), colour);
        if let Some(pores) = pores {
            for (x, y, size) in [(-0.35, -0.25, 0.24), (0.38, -0.1, 0.16), (0.0, 0.45, 0.19)] {
                canvas.fill(&Shape::circle(pt(x, y), size), pores);
            }
        }
    });
}

/// A beaked mask under a hat, within a radius of 10.
pub fn plague_doctor(canvas: &mut Canvas) {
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
