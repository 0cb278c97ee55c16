//! The dragon, the princess and the portal, which tiles and pieces share.

use crate::view::art::brushes::*;

const SCALES: Rgb = Rgb::hex(0x62b42e);
const MEMBRANE: Rgb = Rgb::hex(0x9c2238);
const HORN: Rgb = Rgb::hex(0xfbe7a8);

const BODY: &str = "M -9 -19.6 Q -13 -23.4 -18 -20 L -24 -18.6 Q -27.4 -18 -26 -13.8 L -17 -13.2 \
    L -24 -9.8 Q -23.2 -7 -20 -7.6 L -13.6 -9 C -11.4 -6 -16.4 -1 -15.4 6 C -14.4 14 -6 17.6 3 17 \
    C 12 17 15 20.6 21 17.6 C 27 14.4 27.4 7 24.6 1.6 L 22.6 2.4 C 23.4 8 22 12 17.6 11 \
    C 13 10 12 2 3 1 C -2 0.6 -4.6 0 -4.2 -5 C -3.6 -11 -5 -16.6 -9 -19.6 Z";
const BELLY: &str = "M -13.6 -9 C -11.4 -6 -16.4 -1 -15.4 6 C -14.4 14 -6 17.6 3 17 L 3 13.4 \
    C -5 13.4 -10 10.6 -10.6 5 C -11 -1 -7.6 -6.6 -13.6 -9 Z";
const WING: &str = "M -1 4 Q -1 -10 3.6 -24 Q 17 -25 26.6 -15.6 Q 20 -15.6 20.4 -7.6 \
    Q 14.4 -10 13.4 -2 Q 8.4 -3.6 6 5 Z";
const WING_BONES: &str = "M 0.6 4 Q -0.6 -10 3.6 -24 Q 17 -25 26.6 -15.6 \
    M 3.6 -24 Q 15 -18 20.4 -7.6 M 3.6 -24 Q 10.6 -14 13.4 -2";
const HORNS: &str = "M -14.4 -20.6 Q -13 -25.6 -8.4 -27.6 Q -10.6 -24 -10.4 -20 Z \
    M -10.6 -20 Q -7 -24 -2 -24 Q -5.6 -21 -7 -17 Z";
const SPINES: &str = "M -7 -17.4 L -1.8 -16.6 L -4.6 -12.6 L -0.6 -10 L -4.4 -6.6 L -8 -10 Z \
    M 8 3 L 13.4 1.4 L 13 6.4 L 18 6 L 17 12 Z M 20 4.4 L 21.2 -5.4 L 28 1.4 L 23.8 1.8 Z";
const LEGS: &str = "M -8.6 8 Q -4.6 7 -3.6 11 L -6.6 23 L -14.6 23 Q -15.6 19.6 -10.6 19 Z \
    M 1 11 C 2 4 12.6 5 12.4 13 Q 12 16 10 18 L 11.6 23 L 1.6 23 Q 0.6 19.6 5 19 Q 0.6 16 1 11 Z";

/// The dragon's parts, from back to front.
fn dragon_parts() -> [(Shape, Brush); 6] {
    let lit = |colour: Rgb| {
        let shades = [colour.lighten(0.3), colour, colour.darken(0.35)];
        gradient(pt(-18.0, -22.0), pt(18.0, 22.0), &shades)
    };
    [
        (HORNS, HORN.into()),
        (SPINES, MEMBRANE.lighten(0.12).into()),
        (BODY, lit(SCALES)),
        (BELLY, lit(GILT)),
        (WING, lit(MEMBRANE)),
        (LEGS, lit(SCALES.darken(0.08))),
    ]
    .map(|(data, brush)| (Shape::svg(data), brush))
}

pub fn dragon_outline() -> Shape {
    dragon_parts().into_iter().map(|(shape, _)| shape).collect()
}

/// 55 wide and 51 high. It has many colours, so that nobody takes it for a player's.
pub fn dragon(canvas: &mut Canvas) {
    canvas.fill(&Shape::svg("M -25 -14.4 L -15 -14.4 L -23.4 -9 Z"), MEMBRANE.darken(0.5));
    for (shape, brush) in dragon_parts() {
        canvas.inked(&shape, brush, 0.7);
    }
    canvas.stroke(&Shape::svg(WING_BONES), INK, 2.3);
    canvas.stroke(&Shape::svg(WING_BONES), SCALES.lighten(0.2), 1.2);
    let plates = "M -13.2 -3.6 L -10 -2.8 M -15 0.8 L -10.8 1.2 M -15.2 5.6 L -10.6 5 \
        M -13.6 10.2 L -9.6 8.4 M -2 17 L -1.4 13.2";
    canvas.stroke(&Shape::svg(plates), Wash(INK, 0.55), 0.5);
    let claws =
        "M -12.4 21.2 L -12.6 23 M -10.2 21.2 L -10.2 23 M 3.8 21.2 L 3.6 23 M 6 21.2 L 6 23";
    canvas.stroke(&Shape::svg(claws), HORN, 0.8);
    let fangs = "M -25.2 -13.8 L -23.2 -13.6 L -24 -11.4 Z M -22 -13.6 L -20 -13.4 L -21 -11.6 Z";
    canvas.fill(&Shape::svg(fangs), IVORY);
    canvas.inked(&Shape::ellipse(pt(-15.4, -17.2), 2.0, 1.6), GILT, 0.5);
    canvas.fill(&Shape::ellipse(pt(-15.8, -17.2), 0.6, 1.3), SOOT);
    canvas.stroke(&Shape::svg("M -18.2 -17.8 L -13 -19.6 M -24.2 -16.6 L -23.4 -16.8"), INK, 0.9);
}

/// The dragon as a gilt device on a roundel of radius 12.
pub fn dragon_arms(canvas: &mut Canvas) {
    let field = MEMBRANE.darken(0.15);
    roundel(canvas, 12.0, [field.lighten(0.1), field.darken(0.3)]);
    canvas.at(pt(0.0, 0.4), 0.325, |canvas| {
        for data in [HORNS, SPINES, WING, BODY, LEGS] {
            canvas.fill(&Shape::svg(data), GILT);
        }
        let ribs = "M 5.6 -19 Q 9 -12 10 -5 M 8.6 -20 Q 14.6 -16 17 -11";
        canvas.stroke(&Shape::svg(ribs), field, 1.3);
        canvas.fill(&Shape::circle(pt(-15.0, -17.0), 1.6), field);
    });
}

/// Her likeness on a roundel of radius 10.5.
pub fn princess(canvas: &mut Canvas) {
    const GOWN: Rgb = Rgb::hex(0xe0457f);
    const HAIR: Rgb = Rgb::hex(0x6e3418);
    roundel(canvas, 10.5, [0x2fb0b4, 0x125c6a].map(Rgb::hex));
    let hair = "M 0 -5 C 5.4 -5 4 0 5.8 4.6 L -5.8 4.6 C -4 0 -5.4 -5 0 -5 Z";
    canvas.inked(&Shape::svg(hair), HAIR, 0.45);
    let gown =
        "M -6.6 6.6 Q -6 3.4 -2 3 L 2 3 Q 6 3.4 6.6 6.6 Q 3.8 9.3 0 9.3 Q -3.8 9.3 -6.6 6.6 Z";
    canvas.inked(&Shape::svg(gown), GOWN, 0.45);
    canvas.inked(&Shape::svg("M -1.2 1 L 1.2 1 L 2.4 3.2 Q 0 6.4 -2.4 3.2 Z"), SKIN, 0.3);
    canvas.inked(&Shape::ellipse(pt(0.0, -0.9), 2.9, 3.2), SKIN, 0.35);
    for x in [-1.15, 1.15] {
        canvas.fill(&Shape::circle(pt(x, -1.0), 0.42), INK);
    }
    canvas.stroke(&Shape::svg("M -0.8 0.7 Q 0 1.3 0.8 0.7"), GOWN.darken(0.2), 0.45);
    let crown = "M -3.4 -3 L -4.6 -7.4 L -1.9 -5.6 L 0 -8.8 L 1.9 -5.6 L 4.6 -7.4 L 3.4 -3 \
        Q 0 -4 -3.4 -3 Z";
    canvas.inked(&Shape::svg(crown), GILT, 0.5);
    canvas.fill(&Shape::circle(pt(0.0, -5.1), 0.7), GOWN);
}

/// A whirl of light in a ring of stones, within a radius of 12.5.
pub fn portal(canvas: &mut Canvas) {
    const GLOW: Rgb = Rgb::hex(0x6fe6f5);
    const DEEP: Rgb = Rgb::hex(0x12306e);
    const STONES: usize = 11;
    const OUTER: f32 = 12.0;
    const INNER: f32 = 8.6;
    canvas.fill(&Shape::circle(pt(0.8, 1.1), OUTER + 0.4), Wash(SOOT, 0.35));
    for t in fractions(8) {
        canvas.fill(&Shape::circle(ORIGIN, INNER + 0.6 - 8.0 * t), DEEP.mix(GLOW, t * t));
    }
    for start in fractions(3).skip(1) {
        let whirl = |t: f32| Point::heading(TAU * (start + 0.72 * t)) * (INNER * t);
        let arm = Shape::line(fractions(20).map(whirl));
        canvas.stroke(&arm, Wash(GLOW, 0.8), 1.5);
        canvas.stroke(&arm, IVORY, 0.5);
    }
    canvas.fill(&Shape::circle(ORIGIN, 1.5), IVORY);
    let joints: Vec<Point> = spokes(STONES, 0.14).collect();
    for (&from, &to) in joints.iter().zip(joints.iter().cycle().skip(1)) {
        let middle = (from + to).unit();
        let corners = [from * INNER, from * OUTER, middle * (OUTER + 0.3), to * OUTER, to * INNER];
        let stone = STONE_TOP.mix(STONE_FACE.darken(0.2), 0.5 + 0.35 * (middle.x + middle.y));
        canvas.inked(&Shape::softened(&corners, 0.7), stone, 0.6);
        canvas.fill(&Shape::circle(middle * 10.2, 0.6), DEEP.mix(GLOW, 0.45));
    }
}

fn roundel(canvas: &mut Canvas, radius: f32, shades: [Rgb; 2]) {
    let reach = pt(radius, radius);
    canvas.fill(&Shape::circle(pt(0.8, 1.1), radius + 0.4), Wash(SOOT, 0.35));
    canvas.inked(&Shape::circle(ORIGIN, radius), GILT, 0.9);
    canvas.inked(&Shape::circle(ORIGIN, radius - 1.2), gradient(-reach, reach, &shades), 0.3);
}
