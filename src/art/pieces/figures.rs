//! The players' wooden figures and barns.

use tiny_skia::Transform;

use super::{icons::emblem, wood};
use crate::{
    art::{
        canvas::Canvas,
        geometry::{ORIGIN, Point, pt},
        palette::{CARD, DIM, GILT, IVORY, PlayerColour, SOOT},
        shape::Shape,
    },
    rules::FigureKind,
};

/// Outlines give their right half only, from the top down.
type Half = &'static [(f32, f32)];

#[rustfmt::skip]
const STANDING: Half = &[
    (2.4, -8.0), (3.4, -6.6), (8.2, -5.2), (14.6, 1.6), (11.2, 5.2), (6.0, 0.6), (9.2, 16.4),
    (2.8, 16.4), (1.0, 9.4),
];
#[rustfmt::skip]
const SPREAD: Half = &[
    (2.4, -8.0), (3.4, -6.6), (15.0, -5.8), (15.0, -0.4), (5.8, -0.2), (7.0, 7.0), (11.6, 15.0),
    (5.4, 17.6), (0.4, 9.4),
];
#[rustfmt::skip]
const FLEXING: Half = &[
    (2.4, -8.0), (3.6, -6.4), (9.2, -6.0), (9.0, -12.6), (15.0, -12.6), (15.4, 0.0), (7.6, 1.6),
    (11.0, 16.4), (3.0, 16.4), (1.0, 10.0),
];
#[rustfmt::skip]
const ROBED: Half = &[
    (2.4, -8.0), (3.4, -5.6), (7.6, -4.2), (12.0, 5.6), (7.6, 7.6), (10.4, 16.4),
];
#[rustfmt::skip]
const APRONED: Half = &[
    (2.4, -8.0), (3.4, -6.0), (9.0, -5.0), (9.0, 3.0), (6.0, 5.0), (6.4, 11.6), (10.4, 12.4),
    (10.4, 16.4),
];
#[rustfmt::skip]
const PORTLY: Half = &[
    (2.4, -7.4), (3.4, -5.6), (8.4, -4.8), (12.4, 1.0), (9.4, 3.2), (14.0, 7.6), (13.0, 13.0),
    (7.4, 13.6), (9.0, 17.0), (2.2, 17.0), (1.2, 12.4),
];
const TALL_HAT: &str = "M -5.8 -21 L 5.8 -21 L 4.6 -14 L 9 -14.6 Q 9 -11.4 5 -11.4 L -5 -11.4 \
    Q -9 -11.4 -9 -14.6 L -4.6 -14 Z";
const TILT: &str = "M -15.6 -12.6 Q -12 -15.6 -7.6 -13.6 Q 0 -16 7.6 -13.6 Q 12 -15.6 15.6 -12.6 \
    L 13 0.6 L 15 0.6 L 13.6 8 L -13.6 8 L -15 0.6 L -13 0.6 Z";
const BARN: &str = "M 0 -16 L 11.4 -10 L 17 2.4 L 13.6 3.4 L 13.6 14.4 L -13.6 14.4 L -13.6 3.4 \
    L -17 2.4 L -11.4 -10 Z";
const BARN_DOOR: &str = "M -6.5 2.5 L 6.5 2.5 L 6.5 13.5 L -6.5 13.5 Z M -6.5 2.5 L 6.5 13.5 \
    M 6.5 2.5 L -6.5 13.5";
const MITRE: &str = "M -4.6 -12 Q -6.6 -16.6 0 -21 Q 6.6 -16.6 4.6 -12 Z";
const HAMMER: &str = "M 7.6 -1 L 11.2 -10 L 8 -11.2 L 9.6 -15.6 L 18 -12.6 L 16.4 -8.2 \
    L 13.8 -9.1 L 9 3 Z";
const GHOST: &str = "M 0 -17.4 C 6 -17.4 7.6 -12 7.6 -7 Q 11 -6 14.4 -8 Q 15 -1 8.6 1.6 \
    Q 9 10 11.4 16.6 Q 8 16.6 5.8 13 Q 3.6 16.6 0 16.6 Q -3.6 16.6 -5.8 13 Q -8 16.6 -11.4 16.6 \
    Q -9 10 -8.6 1.6 Q -15 -1 -14.4 -8 Q -11 -6 -7.6 -7 C -7.6 -12 -6 -17.4 0 -17.4 Z";
const PIG: &str = "M -13 -3 C -11 -9.6 1 -9.6 6 -7 L 9.4 -11 L 11 -5.4 Q 12.6 -3.6 13.4 -2 \
    L 16.4 -1.6 L 16.4 3.4 L 12.6 4 Q 11 6 8.6 6.6 L 8.4 11.4 L 4 11.4 L 3 7.6 L -4.6 7.6 \
    L -6 11.4 L -10.4 11.4 L -11 5.6 Q -13.6 3 -13.4 -0.6 Q -17.6 -2 -16.4 -6 Q -15 -3 -13 -3 Z";

fn mirrored(half: Half) -> Shape {
    let right = half.iter().map(|&(x, y)| pt(x, y));
    let left = half.iter().rev().map(|&(x, y)| pt(-x, y));
    Shape::softened(&right.chain(left).collect::<Vec<_>>(), 1.8)
}

fn wheels(radius: f32) -> Shape {
    [-8.0, 8.0].map(|x| Shape::circle(pt(x, 9.6), radius)).into_iter().collect()
}

/// A figure from the front, about 34 high.
pub fn silhouette(kind: FigureKind, lying: bool) -> Shape {
    let head = |y, radius| Shape::circle(pt(0.0, y), radius);
    let parts = match kind {
        FigureKind::Meeple => {
            vec![mirrored(if lying { SPREAD } else { STANDING }), head(-11.8, 5.7)]
        }
        FigureKind::Large => vec![mirrored(FLEXING), head(-11.6, 5.6)],
        FigureKind::Abbot => vec![mirrored(ROBED), head(-9.4, 4.6), Shape::svg(MITRE)],
        FigureKind::Builder => {
            let brim = Shape::rounded(pt(0.0, -12.4), 14.6, 2.6, 1.2);
            vec![mirrored(APRONED), head(-11.4, 5.2), brim, Shape::svg(HAMMER)]
        }
        FigureKind::Phantom => vec![Shape::svg(GHOST)],
        FigureKind::Pig => vec![Shape::svg(PIG)],
        FigureKind::Mayor => vec![mirrored(PORTLY), head(-9.4, 4.6), Shape::svg(TALL_HAT)],
        FigureKind::Wagon => vec![Shape::svg(TILT), wheels(6.4)],
    };
    parts.into_iter().collect()
}

/// The lines cut into a figure's face.
fn carving(kind: FigureKind) -> Shape {
    Shape::svg(match kind {
        FigureKind::Meeple => "M -3.4 -7.2 Q 0 -5 3.4 -7.2",
        FigureKind::Large => "M -3.4 -7.2 Q 0 -5 3.4 -7.2 M -8 7.6 L 8 7.6",
        FigureKind::Abbot => "M -4 -12.2 L 4 -12.2 M 0 -18 L 0 -14 M -1.6 -16.4 L 1.6 -16.4",
        FigureKind::Builder => "M -5 -11 L 5 -11 M -5.6 11.8 L 5.6 11.8",
        FigureKind::Phantom => "M -2.6 -11.6 L -2.6 -9.2 M 2.6 -11.6 L 2.6 -9.2",
        FigureKind::Pig => "M 9.4 -2.6 L 9.4 -1.8 M 13.4 -1.2 L 13 3.2",
        FigureKind::Mayor => "M -4.6 -11.4 L 4.6 -11.4 M -4.6 -15 L 4.6 -15",
        FigureKind::Wagon => {
            let hoops = "M -13 0.6 L 13 0.6 M -7.6 -13 L -6.6 0.6 M 7.6 -13 L 6.6 0.6";
            let spokes = Shape::svg("M -5 0 L 5 0 M -2.5 -4.3 L 2.5 4.3 M 2.5 -4.3 L -2.5 4.3");
            let [front, back] = [-8.0, 8.0].map(|x| spokes.moved(x, 9.6));
            return [Shape::svg(hoops), wheels(5.4), front, back].into_iter().collect();
        }
    })
}

pub fn figure(canvas: &mut Canvas, kind: FigureKind, colour: PlayerColour, lying: bool) {
    let scale = match kind {
        FigureKind::Large => 1.2,
        FigureKind::Builder | FigureKind::Pig => 0.9,
        _ => 1.0,
    };
    let farms = matches!(kind, FigureKind::Meeple | FigureKind::Large | FigureKind::Phantom);
    let opacity = if kind == FigureKind::Phantom { 0.82 } else { 1.0 };
    canvas.translucent(opacity, |canvas| {
        canvas.at(ORIGIN, scale, |canvas| woodwork(canvas, kind, colour, lying && farms));
    });
}

fn woodwork(canvas: &mut Canvas, kind: FigureKind, colour: PlayerColour, lying: bool) {
    let (pose, thickness) = if lying {
        let flat = Transform::from_rotate(-90.0).post_scale(1.04, 0.84);
        (flat.post_concat(Transform::from_skew(-0.25, 0.0)), pt(0.2, 2.2))
    } else {
        (Transform::identity(), wood::UPRIGHT)
    };
    wood::block(canvas, &silhouette(kind, lying).transformed(pose), thickness, colour);
    let line_width = if kind == FigureKind::Phantom { 2.2 } else { 0.9 };
    canvas.stroke(&carving(kind).transformed(pose), wood::cut(colour), line_width);
    if kind == FigureKind::Mayor {
        chain_of_office(canvas);
    }
    let chest = match kind {
        _ if lying => pt(1.8, 0.0),
        FigureKind::Pig => pt(-1.6, -0.4),
        FigureKind::Abbot | FigureKind::Phantom => pt(0.0, 3.6),
        FigureKind::Mayor => pt(0.0, 5.6),
        FigureKind::Wagon => pt(0.0, -6.0),
        _ => pt(0.0, 1.2),
    };
    canvas.at(chest, 4.3, |canvas| emblem(canvas, colour));
}

fn chain_of_office(canvas: &mut Canvas) {
    for (x, y) in [(-5.0, -3.6), (-3.7, -1.8), (-2.0, -0.6), (0.0, -0.2)] {
        for link in [pt(x, y), pt(-x, y)] {
            canvas.inked(&Shape::circle(link, 1.05), GILT, 0.35);
        }
    }
}

pub fn barn(canvas: &mut Canvas, colour: PlayerColour) {
    wood::block(canvas, &Shape::svg(BARN), wood::UPRIGHT, colour);
    canvas.fill(&Shape::rect(pt(0.0, 8.0), 13.0, 11.0), colour.rgb().darken(0.4));
    canvas.stroke(&Shape::svg(BARN_DOOR), IVORY, 1.2);
    let eaves = "M -13 1.4 L -9 -7.6 L 0 -12.4 L 9 -7.6 L 13 1.4";
    canvas.stroke(&Shape::svg(eaves), wood::cut(colour), 0.9);
    canvas.at(pt(0.0, -4.4), 4.3, |canvas| emblem(canvas, colour));
}

pub fn barn_icon(canvas: &mut Canvas, colour: Option<PlayerColour>) {
    canvas.at(ORIGIN, 0.95, |canvas| {
        flat(canvas, &Shape::svg(BARN), colour);
        canvas.stroke(&Shape::svg(BARN_DOOR), SOOT, 1.8);
    });
}

fn flat(canvas: &mut Canvas, shape: &Shape, colour: Option<PlayerColour>) {
    if colour.is_none() {
        canvas.grown(shape, DIM, 1.7);
    }
    canvas.fill(shape, colour.map_or(CARD, PlayerColour::on_panel));
}

pub fn icon(canvas: &mut Canvas, kind: FigureKind, colour: Option<PlayerColour>) {
    let (centre, scale): (Point, f32) = match kind {
        FigureKind::Abbot => (pt(0.0, 2.2), 0.98),
        FigureKind::Mayor => (pt(0.0, 2.0), 0.92),
        FigureKind::Large => (pt(0.0, 0.4), 1.08),
        _ => (pt(0.0, 0.6), 1.0),
    };
    canvas.at(centre, scale, |canvas| {
        flat(canvas, &silhouette(kind, false), colour);
        match kind {
            FigureKind::Phantom => canvas.stroke(&carving(kind), SOOT, 2.6),
            FigureKind::Wagon => canvas.stroke(&carving(kind), SOOT, 1.3),
            _ => {}
        }
    });
}
