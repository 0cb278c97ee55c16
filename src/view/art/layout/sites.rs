//! Finds room for landmarks, symbols and pieces, each clear of those before it.

use super::{DepthMap, Route, edges_of, fields::port_point, parts_of, touches};
use crate::{
    rules::{FeatureKind, tiles::Face},
    view::art::geometry::{CENTRE, ORIGIN, Point, ellipse_depth, inward, mean, pt},
};

/// Where a landmark stands, and how large it is drawn.
#[derive(Clone, Copy)]
pub struct Site {
    pub at: Point,
    pub scale: f32,
}

/// The half width and half height of a monastery's yard at scale 1.
pub const YARD: Point = pt(29.0, 21.0);
/// The half width and half height of a garden at scale 1.
pub const GARDEN: Point = pt(17.0, 14.0);
/// Where a figure stands on a walled tile.
pub const COURTYARD: Point = pt(62.0, 68.0);

/// In the middle; or smaller and off in its own field, when something else needs the middle.
pub fn monastery(face: &Face) -> Option<Site> {
    let (_, monastery) = parts_of(face, FeatureKind::Monastery).next()?;
    let is_crowded = face.parts.iter().any(|part| match part.kind() {
        FeatureKind::City | FeatureKind::River => true,
        FeatureKind::Road => part.ports().count() > 1,
        _ => false,
    });
    if !is_crowded {
        return Some(Site { at: CENTRE.moved(0.0, 5.0), scale: 1.0 });
    }
    let fields = parts_of(face, FeatureKind::Field).filter(|&(at, _)| touches(monastery, at));
    let ports = fields.flat_map(|(_, field)| field.ports()).map(port_point);
    // A field that runs all round gives no side, so the other parts' edges have a small say.
    let others = face.parts.iter().filter(|part| part.kind() != FeatureKind::Field);
    let away = mean(others.flat_map(edges_of).map(inward)).unwrap_or(ORIGIN);
    if is_in_town(face) {
        return Some(Site { at: CENTRE.moved(0.0, 6.0) - away.unit() * 12.0, scale: 0.82 });
    }
    let side = (mean(ports).unwrap_or(CENTRE) - CENTRE + away).unit();
    Some(Site { at: CENTRE.moved(0.0, 4.0) + side * 25.0, scale: 0.72 })
}

/// Whether the tile has a monastery with nothing but a city round it.
pub fn is_in_town(face: &Face) -> bool {
    parts_of(face, FeatureKind::Monastery).any(|(_, monastery)| {
        let mut kinds = monastery.touches().map(|other| face.parts[other].kind()).peekable();
        kinds.peek().is_some() && kinds.all(|kind| kind == FeatureKind::City)
    })
}

/// The yard, and the ground behind it that the church hides.
pub fn monastery_shape(site: Site) -> DepthMap {
    let (centre, radii) = (site.at.moved(0.0, -3.0 * site.scale), YARD.moved(1.5, 4.5));
    DepthMap::from_fn(|at| ellipse_depth(centre, radii * site.scale, at))
}

pub fn garden_shape(site: Site) -> DepthMap {
    DepthMap::from_fn(|at| ellipse_depth(site.at, GARDEN * site.scale, at))
}

/// The discs of a tile that are spoken for.
#[derive(Default)]
pub struct Claims(Vec<(Point, f32)>);

impl Claims {
    pub fn add(&mut self, at: Point, radius: f32) {
        self.0.push((at, radius));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Gives up some claims, by their places in the order of claiming.
    pub fn release(&mut self, claims: std::ops::Range<usize>) {
        self.0.drain(claims);
    }

    /// The radius of the largest disc at `at` that stays in its shape, on the tile and unclaimed.
    pub fn room(&self, at: Point, depth: f32) -> f32 {
        let gaps = self.0.iter().map(|&(centre, radius)| at.distance(centre) - radius);
        gaps.fold(depth.min(at.rim_distance()), f32::min)
    }

    /// How far a disc at `at` would overlap the claims, in sum.
    fn overlap(&self, at: Point, radius: f32) -> f32 {
        self.0.iter().map(|&(centre, own)| (radius + own - at.distance(centre)).max(0.0)).sum()
    }

    /// Claims a site for something of `radius` in `shape`, shrinking it a little if need be.
    /// Among sites with room enough, the one with the least `cost` wins.
    pub fn site(&mut self, shape: &DepthMap, radius: f32, cost: impl Fn(Point) -> f32) -> Site {
        const MARGIN: f32 = 2.5;
        const SMALLEST: f32 = 0.62;
        let score = |at, depth| self.room(at, depth).min(radius + MARGIN) - cost(at);
        let at = shape.best(radius / 2.0, score);
        let scale = ((self.room(at, shape.at(at)) - 1.0) / radius).clamp(SMALLEST, 1.0);
        self.add(at, radius * scale);
        Site { at, scale }
    }

    /// A building stands close by the middle of its road, so that nobody takes it for another's.
    pub fn roadside(&mut self, fields: &DepthMap, road: &Route, radius: f32) -> Site {
        let door = road.line[road.line.len() / if road.is_through() { 2 } else { 3 }];
        self.site(fields, radius, |at| 0.15 * at.distance(door))
    }

    /// The best spot for a piece of `radius`. The piece may overhang `shape`; its spot may not.
    pub fn spot(&self, shape: &DepthMap, radius: f32) -> Point {
        const LEAST_DEPTH: f32 = 4.4;
        /// A spot on the rim would seem to belong to the next tile.
        const LEAST_FROM_RIM: f32 = 6.0;
        let score = |at: Point, depth: f32| {
            let rim = at.rim_distance();
            let roominess = depth.min(radius) + 0.1 * depth.min(rim) + 0.7 * rim.min(radius + 4.0);
            roominess - 10.0 * (LEAST_FROM_RIM - rim).max(0.0) - 0.6 * self.overlap(at, radius)
        };
        shape.best(LEAST_DEPTH, score)
    }
}
