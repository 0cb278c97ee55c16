//! What makes an outline look like a cardboard token.

use crate::view::art::{
    canvas::{Canvas, gradient},
    geometry::{ORIGIN, pt},
    palette::{Rgb, SOOT},
    shape::Shape,
};

/// A token's shadow and cut edge.
pub fn blank(canvas: &mut Canvas, outline: &Shape, edge: Rgb) {
    for (margin, opacity) in [(2.2, 0.1), (1.4, 0.14), (0.6, 0.26)] {
        canvas.translucent(opacity, |canvas| canvas.grown(&outline.moved(0.8, 2.0), SOOT, margin));
    }
    let underside = outline.moved(0.0, 1.3);
    canvas.grown(&underside, SOOT, 0.5);
    canvas.fill(&underside, edge.darken(0.5));
    canvas.grown(outline, SOOT, 0.5);
    canvas.fill(outline, edge);
}

pub fn disc(canvas: &mut Canvas, radius: f32, face: Rgb, rim: Rgb) {
    blank(canvas, &Shape::circle(ORIGIN, radius), rim);
    let shades = [face.lighten(0.16), face.darken(0.14)];
    let sheen = gradient(pt(-radius, -radius), pt(radius, radius), &shades);
    canvas.fill(&Shape::circle(ORIGIN, radius - 1.3), sheen);
}
