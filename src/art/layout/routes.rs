//! The courses of roads and rivers, and what they end at.

use std::f32::consts::{PI, TAU};

use super::{City, DepthMap, Site, cities::WALL_STEPS, edges_of, parts_of, touches};
use crate::{
    art::{
        dice::Dice,
        geometry::{
            CENTRE, ORIGIN, Point, cubic, edge_middle, ellipse_depth, fractions, inward, offset,
            pt, smooth_min,
        },
    },
    rules::{
        FeatureKind,
        tiles::{Face, Part, Sign},
    },
};

pub const ROAD_HALF_WIDTH: f32 = 4.6;
pub const RIVER_HALF_WIDTH: f32 = 8.0;
pub const SQUARE_RADIUS: f32 = 10.5;
const STEPS: usize = 36;

pub struct Route {
    pub part: usize,
    /// Starts at an edge's middle, square on, so that it meets the next tile's.
    pub line: Vec<Point>,
    pub depth: DepthMap,
}

impl Route {
    pub fn end(&self) -> Point {
        self.line[self.line.len() - 1]
    }

    /// Whether it runs from edge to edge, rather than ending on the tile.
    pub fn is_through(&self) -> bool {
        self.end().rim_distance() < 1.0
    }
}

/// The roads and rivers of one tile.
pub struct Routes {
    pub rivers: Vec<Route>,
    /// Where two cross, the later one is on top.
    pub roads: Vec<Route>,
    /// Where roads end at each other.
    pub square: Option<Point>,
    /// Short ways from the square to a gate. They part fields, but belong to no road.
    pub lanes: Vec<Vec<Point>>,
    /// The stretches of road that pass over a river or another road.
    pub bridges: Vec<Vec<Point>>,
}

impl Routes {
    /// Lays the routes, and opens a gate in `cities` wherever one ends at a wall.
    pub fn new(face: &Face, cities: &mut [City], monastery: Option<Site>, dice: &mut Dice) -> Self {
        let city_edges = cities.iter().flat_map(|city| &city.edges);
        let from_cities = city_edges.fold(ORIGIN, |sum, &edge| sum + inward(edge));
        let aside = monastery.filter(|site| site.scale < 1.0);
        let bow = from_cities * 6.0 + aside.map_or(ORIGIN, |site| (CENTRE - site.at).unit() * 13.0);
        let hub = dice.near(CENTRE + from_cities * 9.0, 2.0);

        let rivers = parts_of(face, FeatureKind::River);
        let rivers = rivers.map(|(index, part)| river(index, part, bow, dice)).collect();
        let mut routes = Self {
            rivers,
            roads: Vec::new(),
            square: None,
            lanes: Vec::new(),
            bridges: Vec::new(),
        };
        for (index, part) in parts_of(face, FeatureKind::Road) {
            let edges: Vec<usize> = edges_of(part).collect();
            let meets = |kind| parts_of(face, kind).any(|(other, _)| touches(part, other));
            let city = cities.iter_mut().find(|city| touches(part, city.part));
            let lines = match (&edges[..], monastery, city) {
                (&[from, to], ..) => vec![through(from, to, bow, dice)],
                (&[from], Some(site), _) if meets(FeatureKind::Monastery) => {
                    vec![ending(from, site.at, -inward(from), dice)]
                }
                (&[from], _, Some(city)) if !meets(FeatureKind::Road) => {
                    let (gate, outward) = open_gate(city, edge_middle(from) + inward(from) * 22.0);
                    vec![ending(from, gate, outward, dice)]
                }
                (&[from], ..) => {
                    routes.square = Some(hub);
                    vec![ending(from, hub, -inward(from), dice)]
                }
                _ => edges.iter().map(|&from| ending(from, hub, -inward(from), dice)).collect(),
            };
            for line in lines {
                routes.add_road(index, line);
            }
        }
        if let Some(square) = routes.square {
            routes.add_lanes(face, cities, square);
        }
        routes
    }

    fn add_road(&mut self, part: usize, line: Vec<Point>) {
        const ABUTMENT: f32 = 5.5;
        let road = Route { part, depth: DepthMap::band([&line[..]], ROAD_HALF_WIDTH), line };
        // A road that ends on the tile meets another road; it does not cross it.
        let roads = self.roads.iter().filter(|other| other.is_through() && road.is_through());
        for below in self.rivers.iter().chain(roads) {
            if road.line.iter().any(|&at| below.depth.at(at) > 0.0) {
                let span = road.line.iter().filter(|&&at| below.depth.at(at) > -ABUTMENT);
                self.bridges.push(span.copied().collect());
            }
        }
        self.roads.push(road);
    }

    /// A wall with more fields before it than gates to part them needs a lane from the square.
    fn add_lanes(&mut self, face: &Face, cities: &mut [City], square: Point) {
        for city in cities {
            let part = &face.parts[city.part];
            let fields = parts_of(face, FeatureKind::Field).filter(|&(at, _)| touches(part, at));
            let stretches: usize = city.walls.iter().map(|wall| wall.gates.len() + 1).sum();
            if fields.count() > stretches {
                self.lanes.push(vec![square, open_gate(city, square).0]);
            }
        }
    }

    /// The square and its lanes.
    pub fn common_ground(&self) -> DepthMap {
        let Some(square) = self.square else { return DepthMap::empty() };
        DepthMap::band(self.lanes.iter().map(Vec::as_slice), ROAD_HALF_WIDTH)
            .union(&DepthMap::from_fn(|at| SQUARE_RADIUS - at.distance(square)))
    }
}

/// Opens a gate near `target`, away from the corners, and gives its place and its outward step.
fn open_gate(city: &mut City, target: Point) -> (Point, Point) {
    let middle = WALL_STEPS * 3 / 10..=WALL_STEPS * 7 / 10;
    let places = (0..city.walls.len()).flat_map(|wall| middle.clone().map(move |at| (wall, at)));
    let miss = |&(wall, at): &(usize, usize)| city.walls[wall].line[at].distance(target);
    let (wall, at) = places
        .min_by(|a, b| miss(a).total_cmp(&miss(b)))
        .expect("a city that shares its tile with a road has a wall");
    let wall = &mut city.walls[wall];
    wall.gates.push(at);
    (wall.line[at], wall.outward(at))
}

fn river(index: usize, part: &Part, bow: Point, dice: &mut Dice) -> Route {
    let edges: Vec<usize> = edges_of(part).collect();
    if let [from, to] = edges[..] {
        let line = through(from, to, bow, dice);
        return Route { part: index, depth: DepthMap::band([&line[..]], RIVER_HALF_WIDTH), line };
    }
    let pool = CENTRE + inward(edges[0]) * 4.0 + bow;
    let line = ending(edges[0], pool, -inward(edges[0]), dice);
    let radius = if part.has(Sign::Lake) { 24.0 } else { 12.5 };
    let shore = DepthMap::from_fn(|at| {
        let angle = (at.y - pool.y).atan2(at.x - pool.x);
        let bays = radius * (0.07 * (3.0 * angle + 1.0).sin() + 0.03 * (5.0 * angle).cos());
        ellipse_depth(pool, pt(1.12, 0.92) * radius, at) + bays
    });
    let stream = DepthMap::band([&line[..]], RIVER_HALF_WIDTH);
    let depth = stream.map(|at, depth| -smooth_min(-depth, -shore.samples()[at], 8.0));
    Route { part: index, line, depth }
}

/// From one edge to another. A straight one bows by `bow`, to leave room beside it.
fn through(from: usize, to: usize, bow: Point, dice: &mut Dice) -> Vec<Point> {
    let is_straight = (from + to).is_multiple_of(2);
    let (handle, sway, bow) = match (is_straight, bow == ORIGIN) {
        (true, true) => (33.0, 6.5, bow),
        (true, false) => (33.0, 3.0, bow),
        (false, _) => (26.0, 2.5, ORIGIN),
    };
    let (start, end) = (edge_middle(from), edge_middle(to));
    let curve = [start, start + inward(from) * handle, end + inward(to) * handle, end];
    winding(curve, sway, bow, dice)
}

/// From an edge to `end`, which it reaches from the direction `approach`.
fn ending(from: usize, end: Point, approach: Point, dice: &mut Dice) -> Vec<Point> {
    let start = edge_middle(from);
    let span = start.distance(end);
    let curve = [start, start + inward(from) * (0.4 * span), end + approach * (0.35 * span), end];
    winding(curve, 0.045 * span, ORIGIN, dice)
}

/// A curve with an S-bend and a bow that both vanish at its ends.
fn winding(curve: [Point; 4], sway: f32, bow: Point, dice: &mut Dice) -> Vec<Point> {
    let sway = sway * dice.sign() * dice.between(0.7, 1.0);
    let plain: Vec<Point> = fractions(STEPS).map(|t| cubic(curve, t)).collect();
    let beside = offset(&plain, sway);
    let bend = |(at, t): (usize, f32)| {
        let shift = (beside[at] - plain[at]) * (TAU * t).sin() + bow;
        plain[at] + shift * (PI * t).sin().powi(2)
    };
    fractions(STEPS).enumerate().map(bend).collect()
}
