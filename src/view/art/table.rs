//! The wooden table.

use std::f32::consts::TAU;

use tiny_skia::Pixmap;

use super::{
    canvas::{Canvas, Wash},
    depth::DepthMap,
    dice::Dice,
    geometry::{SIDE, ramp, stripe_distance},
    palette::{Rgb, TABLE},
};

const PLANKS: usize = 4;
const PLANK_WIDTH: f32 = SIDE / PLANKS as f32;
const FIBRES: usize = 256;
const PALE_GRAIN: Rgb = Rgb::hex(0x5a3f2c);
const DARK_GRAIN: Rgb = Rgb::hex(0x150d09);

/// Paints dark planks that repeat without a seam in both directions.
pub fn paint_table(size: u32) -> Pixmap {
    let mut dice = Dice::named("table");
    let fibres: [f32; FIBRES] = std::array::from_fn(|_| dice.between(-1.0, 1.0));
    let planks: [_; PLANKS] = std::array::from_fn(|_| {
        (dice.between(10.0, 500.0), dice.between(-0.1, 0.05), dice.sign() * dice.between(0.6, 1.2))
    });
    let fibre = |along: f32| {
        let index = along as usize;
        let within = along - index as f32;
        fibres[index % FIBRES] * (1.0 - within) + fibres[(index + 1) % FIBRES] * within
    };

    // Whole turns across the picture, so that its right edge meets its left. The waves are slow,
    // so a coarse grid holds them well.
    let drift = DepthMap::from_fn(|at| {
        let (x, y) = (TAU * at.x / SIDE, TAU * at.y / SIDE);
        1.1 * (x + 2.0 * y).sin() + 0.3 * (3.0 * x + 5.0 * y).sin()
    });
    let mut canvas = Canvas::tile(size);
    canvas.shade_in(&drift, f32::NEG_INFINITY, |at, drift| {
        let (start, tone, sway) = planks[(at.y / PLANK_WIDTH) as usize % PLANKS];
        let across = start + at.y + sway * drift;
        let grain = tone + 0.15 * fibre(across * 2.3) + 0.12 * fibre(across * 0.47);
        let joint = ramp(0.4, 0.0, stripe_distance(at.y, PLANK_WIDTH));
        let wood = TABLE.mix(if grain > 0.0 { PALE_GRAIN } else { DARK_GRAIN }, grain.abs());
        Wash(wood.mix(DARK_GRAIN, 0.75 * joint), 1.0)
    });
    canvas.finish()
}
