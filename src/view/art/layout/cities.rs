//! The outline of a city: its own edges, and a wall across each run of other edges.

use std::f32::consts::PI;

use super::{DepthMap, edges_of, gaps::Gap, partition, parts_of, touches};
use crate::{
    rules::{
        FeatureKind, Port,
        tiles::{Face, Part},
    },
    view::art::geometry::{CENTRE, Point, SIDE, corner, fractions, inward, pt, resample, tangent},
};

/// How many equal pieces a wall has.
pub const WALL_STEPS: usize = 60;
/// How far a wall's masonry stands out from the city's outline.
pub const WALL_REACH: f32 = 2.2;

pub struct City {
    pub part: usize,
    pub edges: Vec<usize>,
    /// It passes over another city.
    pub is_raised: bool,
    pub walls: Vec<Wall>,
    /// The ground inside the outline.
    pub ground: DepthMap,
}

/// Runs from corner to corner, with its city on the right.
pub struct Wall {
    pub line: Vec<Point>,
    /// The places in `line` that have a tower, unless a gate is near.
    pub towers: Vec<usize>,
    /// The places in `line` at which a road comes in.
    pub gates: Vec<usize>,
    /// Only other cities lie beyond it, so the field outside touches no edge.
    pub faces_inner_field: bool,
}

impl Wall {
    /// The unit step out of the city at a place in `line`.
    pub fn outward(&self, at: usize) -> Point {
        -tangent(&self.line, at).right()
    }
}

impl City {
    /// The tile's cities, any raised one last.
    pub fn all(face: &Face) -> Vec<Self> {
        if let Some(cities) = partition::cities(face) {
            return cities;
        }
        let cities = parts_of(face, FeatureKind::City);
        let mut cities: Vec<Self> = cities.map(|(at, part)| Self::new(face, at, part)).collect();
        cities.sort_by_key(|city| city.is_raised);
        cities
    }

    /// Splits [`all`](Self::all) into those on the ground, and those raised over them.
    pub fn levels(cities: &[Self]) -> (&[Self], &[Self]) {
        cities.split_at(cities.partition_point(|city| !city.is_raised))
    }

    fn new(face: &Face, index: usize, part: &Part) -> Self {
        let edges: Vec<usize> = edges_of(part).collect();
        let owns = |edge: usize| edges.contains(&(edge % 4));
        // The outline reaches past the rim, so that the rim itself lies inside.
        let (mut outline, mut walls) = (Vec::new(), Vec::new());
        let mut edge = edges[0];
        while edge < edges[0] + 4 {
            if owns(edge) {
                let beyond = inward(edge) * -SIDE;
                outline.extend([corner(edge), corner(edge) + beyond, corner(edge + 1) + beyond]);
                outline.push(corner(edge + 1));
                edge += 1;
            } else {
                let stops = |&at: &usize| owns(at) || needs_horn(face, part, at);
                let end = (edge + 1..edge + 4).find(stops).unwrap_or(edge + 3);
                let is_horn = !owns(edge + 3) || !owns(end);
                let wall =
                    Gap { face, city: index, first: edge, count: end - edge, is_horn }.wall();
                outline.extend(&wall.line);
                walls.push(wall);
                edge = end;
            }
        }
        let has_courtyard = walls.is_empty() && face.parts.len() > 1;
        if has_courtyard {
            walls = courtyard();
            outline = walls.iter().flat_map(|wall| wall.line.clone()).collect();
        }
        let ground = DepthMap::enclosed(&outline, walls.iter().map(|wall| &wall.line[..]));
        let ground = if has_courtyard { ground.map(|_, depth| -depth) } else { ground };
        // The one that ends on the tile goes on top, or else the one with more to show.
        let rank =
            |at: usize| (edges_of(&face.parts[at]).count(), face.parts[at].signs.is_empty(), at);
        let is_raised = crossed_by(face, index).is_some_and(|other| rank(index) < rank(other));
        Self { part: index, edges, is_raised, walls, ground }
    }
}

/// The two walls round whatever shares its tile with a city that holds all four edges.
fn courtyard() -> Vec<Wall> {
    let wall = |side: f32| {
        let point = |t: f32| CENTRE + pt(80.0 * (t - 0.5), 32.0 * (PI * t).sin()) * side;
        let line = resample(&fractions(WALL_STEPS).map(point).collect::<Vec<_>>(), WALL_STEPS);
        Wall { line, towers: vec![0], gates: Vec::new(), faces_inner_field: true }
    };
    vec![wall(-1.0), wall(1.0)]
}

/// The city that crosses this one. Two cities that touch without joining can only be crossing.
pub fn crossed_by(face: &Face, city: usize) -> Option<usize> {
    face.parts[city].touches().find(|&other| face.parts[other].kind() == FeatureKind::City)
}

/// Whether the city has to send a horn out to the corner where `edge` starts, to keep one of its
/// fields from another of them, or from a city that the field does not touch.
fn needs_horn(face: &Face, city: &Part, edge: usize) -> bool {
    let holder = |port: usize| face.part_at(Port::ALL[port % 12]);
    let keeps_apart = |near: usize, far: usize, far_middle: usize| {
        let Some(field) = holder(near).filter(|&field| touches(city, field)) else { return false };
        match (holder(far), holder(far_middle)) {
            (Some(other), _) => other != field && touches(city, other),
            (None, rival) => rival.is_some_and(|rival| !touches(&face.parts[rival], field)),
        }
    };
    let first = edge * 3 + 12;
    keeps_apart(first - 1, first, first + 1) || keeps_apart(first, first - 1, first - 2)
}
