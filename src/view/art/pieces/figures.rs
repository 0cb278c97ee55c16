//! The players' wooden figures.

use tiny_skia::Transform;

use super::{icons::emblem, wood};
use crate::{
    rules::FigureKind,
    view::art::{
        canvas::Canvas,
        geometry::{ORIGIN, Point, pt},
        palette::{CARD, DIM, PlayerColour, SOOT},
        shape::Shape,
    },
    view::room::ask,
};

/// Outlines give their right half only, from the top down.
pub type Half = &'static [(f32, f32)];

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

pub fn mirrored(half: Half) -> Shape {
    let right = half.iter().map(|&(x, y)| pt(x, y));
    let left = half.iter().rev().map(|&(x, y)| pt(-x, y));
    Shape::softened(&right.chain(left).collect::<Vec<_>>(), 1.8)
}

pub fn flat(canvas: &mut Canvas, shape: &Shape, colour: Option<PlayerColour>) {
    if colour.is_none() {
        canvas.grown(shape, DIM, 1.7);
    }
    canvas.fill(shape, colour.map_or(CARD, PlayerColour::on_panel));
}

pub fn head(y: f32, radius: f32) -> Shape {
    Shape::circle(pt(0.0, y), radius)
}

/// How one kind of figure is cut.
#[derive(Clone, Copy)]
pub struct Carving {
    /// From the front, about 34 high.
    pub(in crate::view) outline: fn() -> Vec<Shape>,
    /// Its outline as a farmer, if it can be one.
    pub(in crate::view) lying: Option<fn() -> Vec<Shape>>,
    /// The lines cut into its face, and their width.
    pub(in crate::view) lines: fn() -> Shape,
    pub(in crate::view) line_width: f32,
    /// What is painted on top.
    pub(in crate::view) trim: fn(&mut Canvas),
    /// Where its owner's emblem goes.
    pub(in crate::view) chest: Point,
    pub(in crate::view) scale: f32,
    pub(in crate::view) opacity: f32,
    /// How far down its icon is moved, and how it is scaled.
    pub(in crate::view) icon_fit: (f32, f32),
    /// The width of the lines on its icon, if the outline alone does not tell it.
    pub(in crate::view) icon_lines: Option<f32>,
}

impl Carving {
    pub(in crate::view) const MEEPLE: Self = Self {
        outline: || vec![mirrored(STANDING), head(-11.8, 5.7)],
        lying: Some(|| vec![mirrored(SPREAD), head(-11.8, 5.7)]),
        lines: || Shape::svg("M -3.4 -7.2 Q 0 -5 3.4 -7.2"),
        line_width: 0.9,
        trim: |_| (),
        chest: pt(0.0, 1.2),
        scale: 1.0,
        opacity: 1.0,
        icon_fit: (0.6, 1.0),
        icon_lines: None,
    };

    /// One that never lies.
    pub(in crate::view) const fn upright(
        outline: fn() -> Vec<Shape>,
        lines: fn() -> Shape,
    ) -> Self {
        Self { outline, lying: None, lines, ..Self::MEEPLE }
    }

    pub(super) fn of(kind: FigureKind) -> Self {
        ask(|room| room.carving(kind)).unwrap_or(Self::MEEPLE)
    }
}

pub fn figure(canvas: &mut Canvas, kind: FigureKind, colour: PlayerColour, lying: bool) {
    let carving = Carving::of(kind);
    canvas.translucent(carving.opacity, |canvas| {
        canvas.at(ORIGIN, carving.scale, |canvas| woodwork(canvas, carving, colour, lying));
    });
}

fn woodwork(canvas: &mut Canvas, carving: Carving, colour: PlayerColour, lying: bool) {
    let (outline, pose, thickness, chest) = match carving.lying.filter(|_| lying) {
        Some(outline) => {
            let flat = Transform::from_rotate(-90.0).post_scale(1.04, 0.84);
            (
                outline,
                flat.post_concat(Transform::from_skew(-0.25, 0.0)),
                pt(0.2, 2.2),
                pt(1.8, 0.0),
            )
        }
        None => (carving.outline, Transform::identity(), wood::UPRIGHT, carving.chest),
    };
    wood::block(canvas, &Shape::from_iter(outline()).transformed(pose), thickness, colour);
    canvas.stroke(&(carving.lines)().transformed(pose), wood::cut(colour), carving.line_width);
    (carving.trim)(canvas);
    canvas.at(chest, 4.3, |canvas| emblem(canvas, colour));
}

pub fn icon(canvas: &mut Canvas, kind: FigureKind, colour: Option<PlayerColour>) {
    let Carving { outline, lines, icon_fit: (down, scale), icon_lines, .. } = Carving::of(kind);
    canvas.at(pt(0.0, down), scale, |canvas| {
        flat(canvas, &Shape::from_iter(outline()), colour);
        if let Some(width) = icon_lines {
            canvas.stroke(&lines(), SOOT, width);
        }
    });
}
