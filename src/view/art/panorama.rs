//! One picture over the tiles of a piece of several squares. Each tile shows its own window of it.

use super::{
    canvas::Canvas,
    geometry::{CENTRE, Point, SIDE, pt},
};
use crate::{
    rules::{FeatureKind, Rotation, TileKind},
    view::room::ask,
};

/// A walled place. Its points are those of the unturned piece's tile at 0,0.
pub struct Panorama {
    /// How far a point lies inside its masonry.
    pub(in crate::view) depth: fn(Point) -> f32,
    /// Where roads end.
    pub(in crate::view) gates: &'static [Point],
    /// The parts of the tile at 0,0 that lie anywhere in it. A piece that has any is never turned.
    pub(in crate::view) quarters: &'static [Quarter],
    /// Where a figure stands on each other tile's share of it, and how far from there that reaches.
    pub(in crate::view) stands: (&'static [Point], f32),
    /// Paints it, in the points of the window's tile.
    pub(in crate::view) paint: fn(&mut Canvas, Window),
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
    /// The tile's north-west corner in the unturned piece.
    pub corner: Point,
    pub rotation: Rotation,
}

impl Window {
    pub fn of(kind: TileKind, rotation: Rotation) -> Option<Self> {
        let square = kind.place_in_piece()?;
        let corner = pt(square.x.into(), square.y.into()) * SIDE;
        Some(Self { panorama: ask(|room| room.panorama(kind))?, corner, rotation })
    }

    /// Where a point of the panorama shows.
    pub fn place(self, at: Point) -> Point {
        turned(at - self.corner, self.rotation as usize)
    }

    fn in_panorama(self, at: Point) -> Point {
        turned(at, 4 - self.rotation as usize) + self.corner
    }

    pub fn depth(self, at: Point) -> f32 {
        (self.panorama.depth)(self.in_panorama(at))
    }

    pub fn gate_near(self, at: Point) -> Option<Point> {
        let gates = self.panorama.gates.iter().map(|&gate| self.place(gate));
        gates.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
    }

    /// Where a figure stands on this tile's share.
    pub fn stand(self) -> Option<Point> {
        self.panorama.stands.0.iter().map(|&at| self.place(at)).find(|at| at.rim_distance() > 0.0)
    }

    pub fn quarter(self, kind: FeatureKind) -> Option<Quarter> {
        self.panorama.quarters.iter().copied().find(|it| it.kind == kind)
    }

    /// The quarter that a point within the walls means.
    pub fn quarter_at(self, at: Point) -> Option<FeatureKind> {
        let depth = |quarter: &Quarter| (quarter.depth)(self.in_panorama(at));
        let deepest = self.panorama.quarters.iter().max_by(|a, b| depth(a).total_cmp(&depth(b)));
        deepest.filter(|_| self.depth(at) > 0.0).map(|it| it.kind)
    }

    pub fn paint(self, canvas: &mut Canvas) {
        (self.panorama.paint)(canvas, self);
    }
}

/// A point of a tile after so many quarter turns.
fn turned(at: Point, quarters: usize) -> Point {
    CENTRE + (0..quarters).fold(at - CENTRE, |step, _| step.right())
}
