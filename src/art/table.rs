//! The wooden table.

use std::f32::consts::TAU;

use tiny_skia::Pixmap;

use super::{
    canvas::{Canvas, Wash},
    dice::Dice,
    geometry::{ramp, stripe_distance},
    palette::{Rgb, TABLE},
};

const PLANKS: usize = 4;
const FIBRES: usize = 256;
const PALE_GRAIN: Rgb = Rgb::hex(0x5a3f2c);
const DARK_GRAIN: Rgb = Rgb::hex(0x150d09);

/// Paints dark planks that repeat without a seam in both directions.
pub fn paint_table(size: u32) -> Pixmap {
    let mut dice = Dice::named("table");
    let fibres: [f32; FIBRES] = std::array::from_fn(|_| dice.between(-1.0, 1.0));
    let planks: [(f32, f32); PLANKS] =
        std::array::from_fn(|_| (dice.between(0.0, TAU), dice.between(-0.1, 0.05)));
    let fibre = |along: f32| {
        let (index, within) = (along as usize, along.fract());
        fibres[index % FIBRES] * (1.0 - within) + fibres[(index + 1) % FIBRES] * within
    };

    let mut canvas = Canvas::new(size, size, size as f32);
    canvas.shade(|at| {
        let (phase, tone) = planks[(at.y * PLANKS as f32) as usize % PLANKS];
        // Whole turns across the picture, so that its right edge meets its left.
        let drift = 0.011 * (TAU * at.x + phase + 9.0 * at.y).sin()
            + 0.003 * (3.0 * TAU * at.x + 2.0 * phase + 31.0 * at.y).sin();
        let across = at.y + drift + phase + 1.0;
        let grain = tone + 0.15 * fibre(across * 230.0) + 0.12 * fibre(across * 47.0);
        let joint = ramp(0.004, 0.0, stripe_distance(at.y, 1.0 / PLANKS as f32));
        let wood = TABLE.mix(if grain > 0.0 { PALE_GRAIN } else { DARK_GRAIN }, grain.abs());
        Wash(wood.mix(DARK_GRAIN, 0.75 * joint), 1.0)
    });
    canvas.finish()
}
