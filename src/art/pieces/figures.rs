//! The players' wooden figures, and the courier.

use tiny_skia::Transform;

use super::icons::emblem;
use crate::{
    art::{
        canvas::{Canvas, Wash, gradient},
        geometry::{ORIGIN, Point, fractions, pt},
        motifs,
        palette::{GOLD, INK, IVORY, PlayerColour, Rgb, SOOT, WHITE, WOOD},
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

/// A figure from the front, about 34 high.
pub fn silhouette(kind: FigureKind, lying: bool) -> Shape {
    let head = |y, radius| Shape::circle(pt(0.0, y), radius);
    let parts = match kind {
        FigureKind::Meeple | FigureKind::Mayor | FigureKind::Wagon => {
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
    };
    parts.into_iter().collect()
}

/// The lines cut into a figure's face.
fn carving(kind: FigureKind) -> Shape {
    Shape::svg(match kind {
        FigureKind::Meeple | FigureKind::Mayor | FigureKind::Wagon => "M -3.4 -7.2 Q 0 -5 3.4 -7.2",
        FigureKind::Large => "M -3.4 -7.2 Q 0 -5 3.4 -7.2 M -8 7.6 L 8 7.6",
        FigureKind::Abbot => "M -4 -12.2 L 4 -12.2 M 0 -18 L 0 -14 M -1.6 -16.4 L 1.6 -16.4",
        FigureKind::Builder => "M -5 -11 L 5 -11 M -5.6 11.8 L 5.6 11.8",
        FigureKind::Phantom => "M -2.6 -11.6 L -2.6 -9.2 M 2.6 -11.6 L 2.6 -9.2",
        FigureKind::Pig => "M 9.4 -2.6 L 9.4 -1.8 M 13.4 -1.2 L 13 3.2",
    })
}

pub fn figure(canvas: &mut Canvas, kind: FigureKind, colour: PlayerColour, lying: bool) {
    let scale = match kind {
        FigureKind::Large => 1.2,
        FigureKind::Builder | FigureKind::Pig => 0.9,
        _ => 1.0,
    };
    let farms = matches!(
        kind,
        FigureKind::Meeple
            | FigureKind::Large
            | FigureKind::Mayor
            | FigureKind::Wagon
            | FigureKind::Phantom
    );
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
        (Transform::identity(), pt(1.3, 0.3))
    };
    let face = silhouette(kind, lying).transformed(pose);
    let block: Shape = fractions(3).map(|t| face.moved(thickness.x * t, thickness.y * t)).collect();
    let paint = colour.rgb();

    lift(canvas, &block, IVORY);
    canvas.fill(&block, paint.darken(0.45));
    canvas.fill(&face, paint.mix(WHITE, 0.5));
    let shades = [paint.lighten(0.2), paint, paint.darken(0.12)];
    canvas.clipped(&face, |canvas| {
        canvas.fill(&face.moved(0.8, 0.9), gradient(pt(-10.0, -14.0), pt(9.0, 14.0), &shades));
    });
    let line_width = if kind == FigureKind::Phantom { 2.2 } else { 0.9 };
    let cut = if colour == PlayerColour::Black { paint.lighten(0.5) } else { paint.darken(0.6) };
    canvas.stroke(&carving(kind).transformed(pose), cut, line_width);
    let chest = match kind {
        _ if lying => pt(1.8, 0.0),
        FigureKind::Pig => pt(-1.6, -0.4),
        FigureKind::Abbot | FigureKind::Phantom => pt(0.0, 3.6),
        _ => pt(0.0, 1.2),
    };
    canvas.at(chest, 4.3, |canvas| emblem(canvas, colour));
}

/// A shadow and a double outline, which lift a piece off the busiest roofs.
fn lift(canvas: &mut Canvas, outline: &Shape, halo: Rgb) {
    let shadow = outline.moved(1.8, 1.8);
    for (margin, opacity) in [(4.4, 0.08), (3.6, 0.1), (2.8, 0.15), (2.0, 0.24)] {
        canvas.translucent(opacity, |canvas| canvas.grown(&shadow, SOOT, margin));
    }
    canvas.grown(outline, halo, 2.2);
    canvas.grown(outline, SOOT, 1.0);
}

pub fn icon(canvas: &mut Canvas, kind: FigureKind, colour: Option<PlayerColour>) {
    let paint = colour.map_or(Rgb::hex(0x1b1310), PlayerColour::on_panel);
    let (centre, scale): (Point, f32) = match kind {
        FigureKind::Abbot => (pt(0.0, 2.2), 0.98),
        FigureKind::Large => (pt(0.0, 0.4), 1.08),
        _ => (pt(0.0, 0.6), 1.0),
    };
    let shape = silhouette(kind, false);
    canvas.at(centre, scale, |canvas| {
        if colour.is_none() {
            canvas.grown(&shape, Rgb::hex(0x6a5747), 1.2);
        }
        canvas.fill(&shape, paint);
        if kind == FigureKind::Phantom {
            canvas.stroke(&carving(kind), SOOT, 2.6);
        }
    });
}

pub fn courier(canvas: &mut Canvas) {
    let tilted = |shape: Shape, degrees, at: Point| {
        shape.transformed(Transform::from_rotate(degrees).post_translate(at.x, at.y))
    };
    let cloak = "M -4 -7.4 L 4 -7.4 Q 8 -5.6 8.6 -1 L 11 13 Q 0 17 -10.4 13 L -8.2 -1 \
        Q -7.6 -5.6 -4 -7.4 Z";
    let linen = gradient(pt(-9.0, 0.0), pt(10.0, 0.0), &[IVORY, Rgb::hex(0xcfc6b6)]);
    let parts = [
        (Shape::ellipse(pt(0.4, 14.8), 12.0, 3.6), WOOD.into()),
        (Shape::svg(cloak), linen),
        (Shape::circle(pt(0.0, -9.4), 4.6), Rgb::hex(0xf7d4a8).into()),
        (
            tilted(Shape::ellipse(ORIGIN, 5.6, 1.9), -42.0, pt(6.6, -17.6)),
            Rgb::hex(0xd9402f).into(),
        ),
        (tilted(Shape::ellipse(ORIGIN, 4.8, 3.6), -10.0, pt(-0.2, -14.8)), WOOD.into()),
        (
            tilted(Shape::ellipse(ORIGIN, 9.4, 2.0), -10.0, pt(0.0, -12.8)),
            WOOD.lighten(0.15).into(),
        ),
    ];
    lift(canvas, &parts.iter().map(|(shape, _)| shape.clone()).collect(), GOLD);
    for (shape, brush) in parts {
        canvas.inked(&shape, brush, 0.6);
    }
    for x in [-1.6, 1.7] {
        canvas.fill(&Shape::circle(pt(x, -8.9), 0.6), INK);
    }
    canvas.stroke(&Shape::svg("M -1.2 -7 Q 0 -6.2 1.3 -7"), Wash(INK, 0.8), 0.4);
    canvas.stroke(&Shape::svg("M 5.4 -5.4 L -6 5"), WOOD, 1.8);
    canvas.at(pt(0.4, 5.6), 0.8, |canvas| {
        canvas.turned(-10.0, |canvas| {
            canvas.fill(&Shape::rounded(ORIGIN, 19.2, 14.0, 2.4), WOOD);
            motifs::envelope(canvas);
        });
    });
}
