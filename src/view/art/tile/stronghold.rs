//! Towers, walls and grounds, for the landmarks that expansions build.

use super::{sprite::Sprite, walls};
use crate::view::art::{
    canvas::{Canvas, Wash, gradient},
    dice::Dice,
    geometry::{ORIGIN, Point, fractions, pt},
    layout::{HUB, Wall},
    palette::{GRASS_SHADOW, Rgb},
    shape::Shape,
};

pub const SHADOW: Wash = Wash(Rgb::hex(0x3a2a20), 0.32);

/// A round tower, with a cone of this colour or with battlements.
pub fn tower(foot: Point, scale: f32, cone: Option<Rgb>) -> Sprite {
    let shadow = Shape::ellipse(pt(3.0, 0.8), 6.0, 3.2);
    Sprite::new(ORIGIN, shadow, move |canvas| walls::tower(canvas, cone)).placed(foot, scale)
}

/// A straight wall, `scale` times as strong as a town's.
pub fn wall(canvas: &mut Canvas, from: Point, to: Point, scale: f32, dice: &mut Dice) {
    let steps = (from.distance(to) / scale / 2.0) as usize;
    let line = fractions(steps).map(|t| from.lerp(to, t) * scale.recip()).collect();
    let wall = Wall { line, towers: Vec::new(), gates: Vec::new(), faces_inner_field: false };
    canvas.at(ORIGIN, scale, |canvas| walls::paint_bare(canvas, &wall, dice));
}

/// Fills a hub's ellipse.
pub fn ground(canvas: &mut Canvas, colour: Rgb) {
    let ground = Shape::ellipse(ORIGIN, HUB.x, HUB.y);
    canvas.stroke(&ground.moved(0.5, 0.8), Wash(GRASS_SHADOW, 0.3), 2.6);
    canvas.inked(&ground, gradient(-HUB, HUB, &[colour.lighten(0.15), colour.darken(0.1)]), 0.5);
}
