//! The dragon and the fairy. They have many colours, inside a gold outline.

use super::legends;
use crate::view::art::brushes::*;

pub fn dragon(canvas: &mut Canvas) {
    const BOLDER: f32 = 1.6;
    canvas.at(pt(-0.6, 1.0), 1.0, |canvas| {
        // Green scales on green grass need a wider outline than the other figures have.
        let outline = legends::dragon_outline().scaled(1.0 / BOLDER);
        canvas.at(ORIGIN, BOLDER, |canvas| lift(canvas, &outline, GOLD.lighten(0.4)));
        legends::dragon(canvas);
    });
}

/// About 22 high.
pub fn fairy(canvas: &mut Canvas) {
    const GAUZE: Rgb = Rgb::hex(0x8fdcf2);
    let wing = Shape::svg(
        "M 0 -2 C 3 -10 12.6 -14 12.6 -8 Q 12.4 -2.4 6 -0.4 Q 11.6 2 9.6 6 C 7 9 2 4 0 0 Z",
    );
    let gauze = |side: f32| gradient(ORIGIN, pt(12.0 * side, -4.0), &[IVORY, GAUZE]);
    let gown = "M -2 -4 L 2 -4 L 2.2 0.6 Q 3.6 6 7 10.6 L 3 10 L 0 12.4 L -3 10 L -7 10.6 \
        Q -3.6 6 -2.2 0.6 Z";
    let linen = gradient(pt(-4.0, 0.0), pt(7.0, 4.0), &[IVORY, Rgb::hex(0xd5e2e6)]);
    let tips = spokes(10, -FRAC_PI_2).zip([3.0, 1.4].into_iter().cycle());
    let parts = [
        (wing.transformed(Transform::from_scale(-1.0, 1.0)), gauze(-1.0)),
        (wing, gauze(1.0)),
        (Shape::ellipse(pt(0.0, -6.8), 4.3, 4.4), Rgb::hex(0xe9a93a).into()),
        (Shape::svg(gown), linen),
        (Shape::circle(pt(0.0, -6.0), 3.0), SKIN.into()),
        (Shape::polygon(tips.map(|(spoke, reach)| pt(0.0, -12.0) + spoke * reach)), GILT.into()),
    ];
    canvas.at(pt(0.0, 0.6), 0.84, |canvas| {
        lift(canvas, &parts.iter().map(|(shape, _)| shape.clone()).collect(), GOLD);
        for (shape, brush) in parts {
            canvas.inked(&shape, brush, 0.55);
        }
        for side in [-1.0, 1.0] {
            canvas.fill(&Shape::circle(pt(1.1 * side, -6.0), 0.48), INK);
            canvas.fill(&Shape::circle(pt(8.8 * side, -7.0), 1.4), IVORY);
        }
        canvas.stroke(&Shape::svg("M -2 0.8 L 2 0.8"), GAUZE.darken(0.25), 1.0);
    });
}
