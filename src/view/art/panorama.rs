//! One picture over the tiles of a piece that starts the game. Each tile shows its own window of it.

use super::{
    canvas::Canvas,
    geometry::{Point, SIDE, pt},
};
use crate::{
    rules::{FeatureKind, TileKind},
    view::room::ask,
};

/// A walled place. Its points are those of the tile at 0,0, whose parts its quarters are.
pub struct Panorama {
    /// How far a point lies inside its masonry.
    pub(in crate::view) depth: fn(Point) -> f32,
    /// Where roads end.
    pub(in crate::view) gates: &'static [Point],
    pub(in crate::view) quarters: &'static [Quarter],
    /// Paints it. Only the tile with its north-west corner at this point will show.
    pub(in crate::view) paint: fn(&mut Canvas, Point),
    /// How many tile sides a picture covers that holds all of it, centred on the tile at 0,0.
    pub(in crate::view) side: f32,
}

#[derive(Clone, Copy)]
pub struct Quarter {
    pub kind: FeatureKind,
    /// How far a point lies inside it.
    pub depth: fn(Point) -> f32,
    pub standing_spot: Point,
    pub token_spot: Point,
}

/// What one tile shows of a panorama. Its methods speak in that tile's own points.
#[derive(Clone, Copy)]
pub struct Window {
    pub panorama: &'static Panorama,
    corner: Point,
}

impl Window {
    pub fn of(kind: TileKind) -> Option<Self> {
        let square = kind.fixed_square()?;
        let corner = pt(square.x.into(), square.y.into()) * SIDE;
        Some(Self { panorama: ask(|room| room.panorama(kind))?, corner })
    }

    pub fn depth(self, at: Point) -> f32 {
        (self.panorama.depth)(at + self.corner)
    }

    pub fn gate_near(self, at: Point) -> Option<Point> {
        let gates = self.panorama.gates.iter().map(|&gate| gate - self.corner);
        gates.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
    }

    pub fn quarter(self, kind: FeatureKind) -> Option<Quarter> {
        self.panorama.quarters.iter().copied().find(|it| it.kind == kind)
    }

    /// The quarter that a point within the walls means.
    pub fn quarter_at(self, at: Point) -> Option<FeatureKind> {
        let depth = |quarter: &Quarter| (quarter.depth)(at + self.corner);
        let deepest = self.panorama.quarters.iter().max_by(|a, b| depth(a).total_cmp(&depth(b)));
        deepest.filter(|_| self.depth(at) > 0.0).map(|it| it.kind)
    }

    pub fn paint(self, canvas: &mut Canvas) {
        canvas.at(-self.corner, 1.0, |canvas| (self.panorama.paint)(canvas, self.corner));
    }
}
