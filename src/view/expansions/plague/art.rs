//! Fleas, outbreaks, and the air round them.

use crate::view::art::brushes::*;

const ASH: Rgb = Rgb::hex(0x625d56);

const CHAR: Rgb = Rgb::hex(0x24181a);

pub fn flea(canvas: &mut Canvas, active: bool) {
    let (face, rim, flea) = if active { (EMBER, CHAR, CHAR) } else { (ASHEN, ASH, ASH) };
    // Neither is round, so that neither is taken for an infection token, whatever its colour.
    let plate = |reach: f32| match active {
        true => {
            let corners: Vec<_> = spokes(3, -FRAC_PI_2).map(|it| it * (reach + 8.4)).collect();
            Shape::softened(&corners, 6.0).moved(0.0, 2.4)
        }
        false => Shape::rounded(pt(0.0, 2.4), 1.75 * reach, 1.75 * reach, 2.4),
    };
    blank(canvas, &plate(11.0), if active { rim } else { rim.lighten(0.3) });
    let shades = [face.lighten(0.25), face.darken(0.08)];
    let face_reach = if active { 8.2 } else { 9.6 };
    canvas.fill(&plate(face_reach), gradient(pt(-8.0, -8.0), pt(8.0, 10.0), &shades));
    canvas.at(pt(0.3, 2.2), 0.92, |canvas| insect(canvas, flea, face));
}

fn insect(canvas: &mut Canvas, flea: Rgb, face: Rgb) {
    let body = "M -3.6 -3.4 C -1 -7.4 5.6 -6 6.2 -0.4 C 6.2 2.6 1 2.4 -3.4 -0.4 Z";
    canvas.fill(&Shape::svg(body), flea);
    canvas.fill(&Shape::ellipse(pt(-4.6, -1.9), 2.0, 1.7), flea);
    let legs = "M -3 -1 L -4.8 1.8 L -4 4.2 M -1 0 L -2 3.2 L -0.6 6 \
        M 1.5 0.5 L 1.8 3.4 L 6 3.2 L 3.4 7 M -5.2 -3 L -6.2 -4.8 M -5.8 -1.2 L -7.2 0.4";
    canvas.stroke(&Shape::svg(legs), flea, 0.9);
    let plates = "M -0.8 -4.6 Q -0.2 -2.4 -1.4 -0.2 M 1.6 -4.8 Q 2.2 -2 0.8 0.6 \
        M 3.8 -3.6 Q 4.4 -1.2 3 1";
    canvas.stroke(&Shape::svg(plates), face, 0.45);
    canvas.fill(&Shape::circle(pt(-5.0, -2.2), 0.45), face);
}

pub fn outbreak(canvas: &mut Canvas, number: u8, active: bool) {
    let (face, ring, digit) =
        if active { (CHAR, EMBER, Rgb::hex(0xffe3a6)) } else { (ASHEN, ASH, ASH) };
    if active {
        let tips = spokes(28, 0.0).zip([17.4, 14.0].into_iter().cycle());
        let star = Shape::polygon(tips.map(|(spoke, reach)| spoke * reach));
        blank(canvas, &star, EMBER);
        let flames = [Rgb::hex(0xffb83f), Rgb::hex(0xee5a1c)];
        canvas.fill(&star, gradient(pt(-12.0, -12.0), pt(12.0, 12.0), &flames));
    } else {
        blank(canvas, &Shape::circle(ORIGIN, 14.0), Rgb::hex(0xa7a39a));
    }
    canvas.inked(&Shape::circle(ORIGIN, 11.6), face, 0.5);
    canvas.stroke(&Shape::circle(ORIGIN, 10.2), Wash(ring, 0.8), 0.55);
    canvas.stroke(&numerals::of(number), digit, 2.3);
}

/// The rim of a plagued tile: burning while active, and broken and grey while latent.
pub fn miasma(canvas: &mut Canvas, active: bool) {
    let frame = Shape::rounded(ORIGIN, 94.0, 94.0, 9.0);
    if active {
        canvas.shade(|at| Wash(EMBER, 0.06 + 0.4 * ramp(16.0, 2.0, tile_depth(at))));
        canvas.stroke(&frame, Rgb::hex(0x8a2c08), 4.4);
        canvas.stroke(&frame, Rgb::hex(0xff7a1a), 2.6);
    } else {
        canvas.shade(|_| Wash(Rgb::hex(0x8f8b84), 0.3));
        canvas.dashed(&frame, Wash(SOOT, 0.6), 4.0, &[6.0, 9.0]);
        canvas.dashed(&frame, ASHEN, 2.4, &[6.0, 9.0]);
    }
}

/// The doctor's mask on a source tile.
pub fn source(canvas: &mut Canvas) {
    canvas.fill(&Shape::circle(pt(0.8, 1.1), 11.8), Wash(SOOT, 0.35));
    canvas.inked(&Shape::circle(ORIGIN, 11.4), Rgb::hex(0xe9b949), 0.9);
    canvas.stroke(&Shape::circle(ORIGIN, 10.2), Wash(INK, 0.6), 0.3);
    motifs::beaked_mask(canvas);
}
