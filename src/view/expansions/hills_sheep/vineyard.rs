//! A vineyard, within a radius of 18.

use crate::view::art::brushes::*;

const EARTH: Rgb = Rgb::hex(0xc08a52);
const LEAVES: Rgb = Rgb::hex(0x4c8a38);
/// Red, since violet means COVID-19.
const GRAPES: Rgb = Rgb::hex(0x8e1f40);

pub fn soil(canvas: &mut Canvas) {
    let plot =
        Shape::softened(&[pt(-15.0, -12.0), pt(18.0, -14.0), pt(16.0, 13.0), pt(-19.0, 15.0)], 6.0);
    canvas.fill(&plot, gradient(pt(-15.0, -12.0), pt(15.0, 14.0), &[EARTH.lighten(0.35), EARTH]));
    canvas.stroke(&plot, Wash(EARTH.darken(0.5), 0.7), 0.5);
}

/// Rows of vines, and before them a bunch large enough to be known from afar.
pub fn vines() -> Vec<Sprite> {
    let row = |row: f32| {
        let place = move |t: f32| pt(-11.0 - 0.9 * row + 24.5 * t, -6.6 + 6.2 * row - 1.6 * t);
        fractions(5)
            .map(move |t| Sprite::new(place(t), Shape::ellipse(pt(1.0, 0.0), 3.0, 1.0), vine))
    };
    let mut sprites: Vec<_> = [0.0, 1.0, 2.0, 3.0].into_iter().flat_map(row).collect();
    sprites.push(Sprite::new(pt(8.0, 14.0), Shape::ellipse(pt(2.0, 0.0), 5.0, 1.8), bunch));
    sprites
}

fn vine(canvas: &mut Canvas) {
    canvas.rule(ORIGIN, pt(0.0, -6.0), Wash(WOOD, 1.0), 0.6);
    for (colour, radius, lift) in
        [(GRASS_SHADOW, 1.9, 0.0), (LEAVES, 1.55, 0.0), (LEAVES.lighten(0.35), 0.8, -0.5)]
    {
        for x in [-1.1, 1.1] {
            canvas.dot(pt(x + 0.6 * lift, lift - 3.4), radius, Wash(colour, 1.0));
        }
    }
    canvas.dot(pt(0.6, -2.0), 1.0, Wash(GRAPES, 1.0));
}

fn bunch(canvas: &mut Canvas) {
    const BERRIES: [(f32, f32); 8] = [
        (0.0, -1.6),
        (-2.0, -4.8),
        (2.0, -4.8),
        (-3.9, -8.2),
        (3.9, -8.2),
        (0.0, -8.2),
        (-2.0, -11.4),
        (2.0, -11.4),
    ];
    let leaf =
        Shape::svg("M 0 -13 L 1 -17.4 L 3.4 -16.4 L 6.6 -18 L 6.6 -15 L 8.4 -13 L 5 -11.4 Z");
    let berries = BERRIES.map(|(x, y)| Shape::circle(pt(x, y), 2.3));
    canvas.grown(&berries.iter().chain([&leaf]).cloned().collect(), IVORY, 1.2);
    canvas.inked(&leaf, LEAVES.lighten(0.2), 0.5);
    canvas.stroke(&Shape::svg("M 0 -12 Q 0 -15.4 -2.4 -16.4"), WOOD, 1.1);
    for (berry, (x, y)) in berries.iter().zip(BERRIES) {
        canvas.inked(berry, GRAPES, 0.45);
        canvas.dot(pt(x - 0.7, y - 0.7), 0.7, Wash(IVORY, 0.6));
    }
}
