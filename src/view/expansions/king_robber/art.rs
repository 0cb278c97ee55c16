//! The two titles: a likeness on a small tile each.

use crate::view::art::brushes::*;

fn plaque(canvas: &mut Canvas, ground: Rgb, likeness: fn(&mut Canvas)) {
    let tile = Shape::rounded(ORIGIN, 32.0, 32.0, 5.0);
    canvas.fill(
        &tile,
        gradient(pt(-12.0, -16.0), pt(12.0, 16.0), &[ground.lighten(0.2), ground.darken(0.2)]),
    );
    canvas.clipped(&tile, likeness);
    canvas.stroke(&tile, SOOT, 3.4);
    canvas.stroke(&tile, GOLD, 1.8);
}

pub fn king(canvas: &mut Canvas) {
    plaque(canvas, Rgb::hex(0x2c4fa0), |canvas| {
        canvas.inked(&Shape::ellipse(pt(0.0, 18.0), 15.0, 9.0), BLOOD, 0.7);
        canvas.inked(&Shape::circle(pt(0.0, 2.0), 7.6), SKIN, 0.7);
        let beard = "M -7.6 3 Q -4 7 0 4.6 Q 4 7 7.6 3 Q 7.6 12 0 15.6 Q -7.6 12 -7.6 3 Z";
        canvas.inked(&Shape::svg(beard), IVORY, 0.7);
        let crown = "M -8.4 -2.4 L -11 -12.6 L -4.6 -8 L 0 -14.4 L 4.6 -8 L 11 -12.6 L 8.4 -2.4 Z";
        canvas.inked(&Shape::svg(crown), GILT, 0.8);
        canvas.fill(&Shape::circle(pt(0.0, -5.6), 1.5), BLOOD);
        for x in [-3.0, 3.0] {
            canvas.fill(&Shape::circle(pt(x, 1.0), 1.0), INK);
        }
    });
}

pub fn robber(canvas: &mut Canvas) {
    const FELT: Rgb = Rgb::hex(0x33282c);
    plaque(canvas, Rgb::hex(0x7fae4e), |canvas| {
        canvas.inked(&Shape::ellipse(pt(0.0, 18.0), 15.0, 8.0), WOOD, 0.7);
        canvas.inked(&Shape::circle(pt(0.0, 3.0), 8.0), SKIN, 0.7);
        canvas.fill(&Shape::rounded(pt(0.0, 1.6), 17.0, 5.6, 2.4), FELT);
        for x in [-3.4, 3.4] {
            canvas.fill(&Shape::ellipse(pt(x, 1.6), 1.9, 1.3), IVORY);
        }
        canvas.stroke(&Shape::svg("M -2.6 7.8 Q 1 9 3.4 6.8"), INK, 0.8);
        canvas.inked(
            &Shape::svg("M 3 -7 Q 7 -15 13.6 -13.6 Q 11 -8 5 -5 Z"),
            BLOOD.lighten(0.15),
            0.6,
        );
        canvas.inked(&Shape::svg("M -13.6 -2 Q -8 -5 -6.6 -6 Q -5 -14.6 2 -12.6 Q 6 -11 6.6 -6 Q 8 -5 13.6 -2 Q 0 -3.6 -13.6 -2 Z"), FELT, 0.7);
    });
}
