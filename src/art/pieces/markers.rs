//! Marks on the board that tell a player where to act, or what lies over a tile.

use std::f32::consts::TAU;

use crate::art::{
    canvas::{Canvas, Wash, coverage},
    geometry::{CENTRE, ORIGIN, Point, SIDE, box_depth, pt, ramp, stripe_distance},
    motifs,
    palette::{GOLD, IVORY, LATENT, PLAGUE, Rgb, SOOT},
    shape::Shape,
};

const GLOW: Rgb = Rgb::hex(0xffd75e);

/// How far a point lies inside a tile that is centred on the origin.
fn tile_depth(at: Point) -> f32 {
    box_depth(CENTRE, 1.0, at)
}

/// Draws the same thing turned to each of the four corners.
fn in_each_corner(canvas: &mut Canvas, draw: impl Fn(&mut Canvas)) {
    for degrees in [0.0, 90.0, 180.0, 270.0] {
        canvas.turned(degrees, &draw);
    }
}

pub fn open_square(canvas: &mut Canvas) {
    canvas.fill(&Shape::rounded(ORIGIN, 86.0, 86.0, 7.0), Wash(GOLD, 0.025));
    in_each_corner(canvas, |canvas| {
        let corner = Shape::svg("M -43 -33 L -43 -36 Q -43 -43 -36 -43 L -33 -43");
        canvas.stroke(&corner, Wash(GOLD, 0.9), 1.5);
        canvas.dashed(&Shape::svg("M -27.5 -43 L 28 -43"), Wash(GOLD, 0.9), 1.5, &[6.6, 5.5]);
    });
    canvas.stroke(&Shape::svg("M -7 0 L 7 0 M 0 -7 L 0 7"), Wash(GOLD, 0.9), 2.0);
}

pub fn ghost_frame(canvas: &mut Canvas) {
    canvas.shade(|at| {
        let depth = tile_depth(at);
        let glow = if depth < 0.0 { ramp(-9.5, 1.0, depth) } else { ramp(4.0, -1.0, depth) };
        Wash(GLOW, 0.6 * glow * glow)
    });
    let frame = Shape::rounded(ORIGIN, SIDE, SIDE, 2.0);
    canvas.stroke(&frame, GOLD, 2.6);
    canvas.stroke(&frame, GOLD.lighten(0.75), 1.0);
}

pub fn tile_shadow(canvas: &mut Canvas) {
    const CARDBOARD: Rgb = Rgb::hex(0x8a6c44);
    const THICKNESS: f32 = 3.4;
    canvas.shade(|at| {
        let shade = ramp(-13.0, 5.0, box_depth(CENTRE, 6.0, at - pt(2.0, 5.0)));
        Wash(Rgb::hex(0x080402), 0.6 * shade * shade)
    });
    let edge = pt(0.0, (SIDE + THICKNESS) / 2.0);
    canvas.fill(&Shape::rect(edge.moved(0.0, -1.0), SIDE, THICKNESS + 2.0), CARDBOARD);
    canvas.fill(&Shape::rect(edge.moved(0.0, 1.3), SIDE, 0.8), CARDBOARD.darken(0.6));
}

pub fn target_ring(canvas: &mut Canvas) {
    const RADIUS: f32 = 6.6;
    canvas.shade(|at| Wash(GLOW, 0.6 * ramp(RADIUS + 5.5, RADIUS, at.length())));
    let ring = Shape::circle(ORIGIN, RADIUS);
    canvas.fill(&ring, Wash(SOOT, 0.8));
    canvas.stroke(&ring, SOOT, 3.8);
    canvas.stroke(&ring, GOLD, 2.3);
    canvas.stroke(&ring, GOLD.lighten(0.8), 0.7);
    canvas.fill(&Shape::circle(ORIGIN, 2.5), GOLD.lighten(0.4));
}

pub fn target_square(canvas: &mut Canvas) {
    canvas.shade(|at| Wash(GLOW, 0.08 + 0.42 * ramp(15.0, 2.0, tile_depth(at))));
    let frame = Shape::rounded(ORIGIN, 93.0, 93.0, 6.0);
    canvas.stroke(&frame, Wash(SOOT, 0.85), 4.6);
    canvas.stroke(&frame, GOLD, 2.8);
    canvas.stroke(&frame, GOLD.lighten(0.8), 0.9);
}

pub fn reach(canvas: &mut Canvas) {
    in_each_corner(canvas, |canvas| {
        let bracket = Shape::svg("M -46 -34 L -46 -43 Q -46 -46 -43 -46 L -34 -46");
        canvas.stroke(&bracket, Wash(SOOT, 0.55), 3.2);
        canvas.stroke(&bracket, IVORY, 1.7);
    });
    canvas.at(pt(36.4, 38.2), 0.66, motifs::envelope);
}

/// Waves of foul air while active, and a stipple of dust while latent. Both run on across seams.
pub fn miasma(canvas: &mut Canvas, active: bool) {
    let pixel = canvas.pixel();
    canvas.shade(|at| {
        let rim = ramp(14.0, 0.0, tile_depth(at));
        if active {
            let wave = at.y + 2.6 * (at.x * TAU * 3.0 / SIDE).sin();
            let swell = (at.x * TAU * 2.0 / SIDE + at.y * TAU * 3.0 / SIDE).sin();
            let wisp = coverage(0.45 + 0.75 * swell - stripe_distance(wave, SIDE / 8.0), pixel);
            Wash(Rgb::hex(0x5a2408), 0.2)
                .under(Wash(PLAGUE.darken(0.15), 0.06 + 0.12 * rim))
                .under(Wash(PLAGUE.lighten(0.2), 0.6 * wisp))
        } else {
            let [u, v] = [at.x + at.y, at.x - at.y].map(|it| stripe_distance(it, SIDE / 8.0));
            let dust = coverage(1.4 - pt(u, v).length(), pixel);
            Wash(Rgb::hex(0x77726a), 0.24 + 0.16 * rim).under(Wash(LATENT, 0.65 * dust))
        }
    });
}
