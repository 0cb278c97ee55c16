//! The outline of a city: its own edges, and a wall across each run of other edges.

use std::f32::consts::PI;

use super::{DepthMap, edges_of, parts_of};
use crate::{
    art::geometry::{
        CENTRE, Point, SIDE, corner, cubic, edge_middle, fractions, inward, pt, resample, tangent,
    },
    rules::{
        FeatureKind, Port,
        tiles::{Face, Part},
    },
};

/// How many equal pieces a wall has.
pub const WALL_STEPS: usize = 60;
/// How far a wall's masonry stands out from the city's outline.
pub const WALL_REACH: f32 = 2.2;

pub struct City {
    pub part: usize,
    pub edges: Vec<usize>,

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
    pub fn all(face: &Face) -> Vec<Self> {
        parts_of(face, FeatureKind::City)
            .map(|(index, part)| Self::new(face, index, part))
            .collect()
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
                let stops = |&at: &usize| owns(at) || parts_fields(face, part, at);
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
        Self { part: index, edges, walls, ground }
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

/// Whether two of the city's fields meet at the corner where `edge` starts. Only the city can
/// keep them apart, so it has to send a horn out to that corner.
fn parts_fields(face: &Face, city: &Part, edge: usize) -> bool {
    let field = |port: usize| {
        face.part_at(Port::ALL[port % 12]).filter(|&at| city.touches().any(|other| other == at))
    };
    field(edge * 3 + 11).zip(field(edge * 3)).is_some_and(|(before, after)| before != after)
}

/// A run of edges that one wall cuts off from a city.
struct Gap<'a> {
    face: &'a Face,
    city: usize,
    first: usize,
    count: usize,
    /// One end is the tip of a horn.
    is_horn: bool,
}

impl Gap<'_> {
    fn wall(&self) -> Wall {
        let rivals = (0..self.count).filter(|&step| self.is_rival(step)).count();
        let (line, towers) = match self.count {
            // A tower would hide the sliver of field between two cities.
            1 if rivals == 1 => (self.lens(), Vec::new()),
            1 => (self.lens(), vec![30]),
            2 => (self.diagonal(rivals), vec![13, 30, 47]),
            _ => self.cap(),
        };
        let line = resample(&line, WALL_STEPS);
        Wall { line, towers, gates: Vec::new(), faces_inner_field: rivals == self.count }
    }

    fn middle_part(&self, step: usize) -> Option<&Part> {
        let port = Port::ALL[(self.first + step) % 4 * 3 + 1];
        self.face.part_at(port).filter(|&at| at != self.city).map(|at| &self.face.parts[at])
    }

    /// Whether another city holds the gap's edge with this number.
    fn is_rival(&self, step: usize) -> bool {
        self.middle_part(step).is_some_and(|part| part.kind() == FeatureKind::City)
    }

    /// The straight line across the gap, pushed into the city by `bulge` of sin πt.
    fn bowed(&self, bulge: impl Fn(f32) -> f32) -> Vec<Point> {
        let (from, to) = (corner(self.first), corner(self.first + self.count));
        let into_city = (to - from).unit().right();
        let point = |t: f32| from.lerp(to, t) + into_city * bulge((PI * t).sin());
        fractions(WALL_STEPS).map(point).collect()
    }

    fn lens(&self) -> Vec<Point> {
        let has_garden = parts_of(self.face, FeatureKind::Garden).next().is_some();
        let is_neck = edges_of(&self.face.parts[self.city]).count() == 2;
        let has_road = self.middle_part(0).is_some();
        let faces_rival = self.is_rival(2);
        // `arc` deepens the whole lens, and `peak` only its middle.
        let (arc, peak) = match () {
            () if self.is_rival(0) => (49.0, 0.0),
            () if faces_rival => (19.0, -1.0),
            () if self.is_horn => (21.0, 6.0),
            () if has_road => (27.0, 2.0),
            () if is_neck => (23.0, 2.0),
            () if has_garden => (27.0, 11.0),
            () => (23.0, 6.0),
        };
        self.bowed(|s| arc * s + peak * s.powi(3))
    }

    fn diagonal(&self, rivals: usize) -> Vec<Point> {
        let passes = |part: &Part| part.kind() != FeatureKind::City && edges_of(part).count() == 2;
        let (arc, peak) = match rivals {
            2 => (12.0, 0.0),
            1 => (4.0, 0.0),
            _ if self.is_horn => (-8.0, -3.0),
            _ if self.middle_part(0).is_some_and(passes) => (2.0, -4.0),
            _ => (2.0, -9.0),
        };
        self.bowed(|s| arc * s + peak * s.powi(3))
    }

    /// A city on one edge. It leans away from a city beside it, so that grass shows between them.
    fn cap(&self) -> (Vec<Point>, Vec<usize>) {
        let edge = self.first + 3;
        let (from, to) = (corner(edge + 1), corner(edge));
        let (along, into) = ((to - from).unit(), inward(edge));
        let crowded = [self.is_rival(0), self.is_rival(2)];
        let is_squeezed = self.is_rival(1) && self.middle_part(0).is_some();
        let (lean, depth, apex_handles, towers) = match crowded {
            [true, true] => (0.0, 22.0, [15.0, 15.0], vec![30]),
            [true, false] => (10.0, 27.0, [16.0, 18.0], vec![36]),
            [false, true] => (-10.0, 27.0, [18.0, 16.0], vec![24]),
            [false, false] => (0.0, if is_squeezed { 25.0 } else { 31.0 }, [24.0; 2], vec![19, 41]),
        };
        let apex = edge_middle(edge) + along * lean + into * depth;
        let [start, end] = crowded.map(|is| if is { pt(26.0, 10.0) } else { pt(14.0, 15.0) });
        let halves = [
            [from, from + along * start.x + into * start.y, apex - along * apex_handles[0], apex],
            [apex, apex + along * apex_handles[1], to - along * end.x + into * end.y, to],
        ];
        let points = |half| fractions(WALL_STEPS / 2).map(move |t| cubic(half, t));
        (halves.into_iter().flat_map(points).collect(), towers)
    }
}
