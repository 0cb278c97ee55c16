//! Marks on the board that tell a player where to act, or what lies over a tile.

use crate::view::art::{
    canvas::{Canvas, Wash},
    geometry::{CENTRE, ORIGIN, Point, SIDE, box_depth, pt, ramp},
    palette::{GOLD, Rgb, SOOT, WHITE},
    shape::Shape,
};

const GLOW: Rgb = Rgb::hex(0xffd75e);

/// How far a point lies inside a tile that is centred on the origin.
pub fn tile_depth(at: Point) -> f32 {
    box_depth(CENTRE, 1.0, at)
}

/// Draws the same thing turned to each of the four corners.
pub fn in_each_corner(canvas: &mut Canvas, draw: impl Fn(&mut Canvas)) {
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

/// A wedge that points down at a choice. No piece has corners like it.
pub fn pointer(canvas: &mut Canvas) {
    let wedge = Shape::svg("M -9 -8 L 0 -4.4 L 9 -8 L 0 9 Z");
    canvas.grown(&wedge, SOOT, 2.2);
    canvas.fill(&wedge, GOLD);
    canvas.fill(&Shape::svg("M -9 -8 L 0 -4.4 L 0 9 Z"), GOLD.lighten(0.6));
}

/// A white frame, to be tinted.
pub fn last_move(canvas: &mut Canvas) {
    let frame = Shape::rounded(ORIGIN, 100.0, 100.0, 4.0);
    canvas.stroke(&frame, Wash(SOOT, 0.9), 8.0);
    canvas.stroke(&frame, WHITE, 5.0);
}

/// A white ring with a dark edge, to be tinted. What it is drawn round stays in sight.
pub fn halo(canvas: &mut Canvas) {
    let ring = Shape::circle(ORIGIN, 25.0);
    canvas.shade(|at| Wash(WHITE, 0.5 * ramp(6.5, 0.0, (at.length() - 25.0).abs())));
    canvas.stroke(&ring, Wash(SOOT, 0.9), 6.0);
    canvas.stroke(&ring, WHITE, 3.6);
}
