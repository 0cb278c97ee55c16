//! What makes an outline look like a painted wooden piece.

use crate::view::art::{
    canvas::{Canvas, gradient},
    geometry::{Point, fractions, pt},
    palette::{IVORY, PlayerColour, Rgb, SOOT, WHITE},
    shape::Shape,
};

/// How much of its side a standing piece shows.
pub const UPRIGHT: Point = pt(1.3, 0.3);

/// A piece with this face, whose side shows as the step `thickness`.
pub fn block(canvas: &mut Canvas, face: &Shape, thickness: Point, colour: PlayerColour) {
    let block: Shape = fractions(3).map(|t| face.moved(thickness.x * t, thickness.y * t)).collect();
    let paint = colour.rgb();
    lift(canvas, &block, IVORY);
    canvas.fill(&block, paint.darken(0.45));
    canvas.fill(face, paint.mix(WHITE, 0.5));
    let shades = [paint.lighten(0.2), paint, paint.darken(0.12)];
    canvas.clipped(face, |canvas| {
        canvas.fill(&face.moved(0.8, 0.9), gradient(pt(-10.0, -14.0), pt(9.0, 14.0), &shades));
    });
}

/// The colour of a line cut into a piece.
pub fn cut(colour: PlayerColour) -> Rgb {
    let paint = colour.rgb();
    if colour == PlayerColour::Black { paint.lighten(0.5) } else { paint.darken(0.6) }
}

/// A shadow and a double outline, which lift a piece off the busiest roofs.
pub fn lift(canvas: &mut Canvas, outline: &Shape, halo: Rgb) {
    let shadow = outline.moved(1.8, 1.8);
    for (margin, opacity) in [(4.4, 0.08), (3.6, 0.1), (2.8, 0.15), (2.0, 0.24)] {
        canvas.translucent(opacity, |canvas| canvas.grown(&shadow, SOOT, margin));
    }
    canvas.grown(outline, halo, 2.2);
    canvas.grown(outline, SOOT, 1.0);
}
