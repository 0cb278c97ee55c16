//! Things that stand up from the ground, and so have to be painted from back to front.

use crate::view::art::{
    canvas::{Canvas, Wash},
    geometry::Point,
    shape::Shape,
};

pub struct Sprite {
    /// Where it stands.
    foot: Point,
    shadow: Shape,
    draw: Box<dyn FnOnce(&mut Canvas)>,
}

impl Sprite {
    /// `shadow` and `draw` both have their origin at `foot`.
    pub fn new(foot: Point, shadow: Shape, draw: impl FnOnce(&mut Canvas) + 'static) -> Self {
        let draw = Box::new(move |canvas: &mut Canvas| canvas.at(foot, 1.0, draw));
        Self { foot, shadow: shadow.moved(foot.x, foot.y), draw }
    }

    /// Scales a sprite made about the origin, and moves that origin to `origin`.
    pub fn placed(self, origin: Point, scale: f32) -> Self {
        Self {
            foot: origin + self.foot * scale,
            shadow: self.shadow.scaled(scale).moved(origin.x, origin.y),
            draw: Box::new(move |canvas| canvas.at(origin, scale, self.draw)),
        }
    }
}

/// The shadows go down first and as one shape, so that none falls on a sprite or doubles another.
pub fn paint_all(canvas: &mut Canvas, mut sprites: Vec<Sprite>, shadow: Wash) {
    canvas.fill(&sprites.iter().map(|sprite| sprite.shadow.clone()).collect(), shadow);
    sprites.sort_by(|a, b| a.foot.y.total_cmp(&b.foot.y));
    for sprite in sprites {
        (sprite.draw)(canvas);
    }
}
