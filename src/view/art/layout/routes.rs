//! The courses of roads and rivers, and what they end at.

use super::{
    City, DepthMap, Site, Tunnel,
    cities::WALL_STEPS,
    curves::{by_way_of, ending, fork, through},
    edges_of, parts_of, touches,
};
use crate::{
    rules::{
        FeatureKind, TileKind,
        tiles::{Face, Part, Sign},
    },
    view::art::{
        dice::Dice,
        geometry::{CENTRE, ORIGIN, Point, edge_middle, ellipse_depth, inward, pt, smooth_min},
    },
};

pub const ROAD_HALF_WIDTH: f32 = 4.6;
pub const RIVER_HALF_WIDTH: f32 = 8.0;
pub const SQUARE_RADIUS: f32 = 10.5;
/// Where a road from each edge meets a mountain. The one from the north keeps out of the smoke.
const MOUNTAIN_FEET: [Point; 4] = [pt(33.0, 56.0), pt(72.0, 60.0), pt(50.0, 77.0), pt(28.0, 60.0)];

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
    pub tunnels: Vec<Tunnel>,
}

impl Routes {
    /// Lays the routes, and opens a gate in `cities` wherever one ends at a wall.
    pub fn new(kind: TileKind, face: &Face, cities: &mut [City], monastery: Option<Site>) -> Self {
        let (dice, has_mountain) = (
            &mut Dice::named(kind.id()),
            super::marks_of(kind).any(|it| it.siting == super::Siting::Mountain),
        );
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
            tunnels: Vec::new(),
        };
        for (index, part) in parts_of(face, FeatureKind::Road) {
            let edges: Vec<usize> = edges_of(part).collect();
            let meets = |kind| parts_of(face, kind).any(|(other, _)| touches(part, other));
            let city = cities.iter().position(|city| touches(part, city.part));
            let lines = match (&edges[..], monastery, city) {
                (&[from, to], ..) if part.has(Sign::Tunnel) => {
                    let (tunnel, in_the_open) = Tunnel::dig(face, index, cities, [from, to]);
                    routes.tunnels.push(tunnel);
                    in_the_open.into()
                }
                (&[from, to], _, Some(city)) => vec![along_wall(from, to, &cities[city])],
                (&[from, to], ..) if has_mountain => {
                    vec![through(from, to, bow + inward(from + 1) * 14.0, dice)]
                }
                (&[from, to], ..) => vec![through(from, to, bow, dice)],
                (&[from], Some(site), _) if meets(FeatureKind::Monastery) => {
                    vec![ending(from, site.at, -inward(from), dice)]
                }
                (&[from], _, Some(city)) if !meets(FeatureKind::Road) => {
                    let near = edge_middle(from) + inward(from) * 22.0;
                    let (gate, outward) = open_gate(&mut cities[city], near);
                    vec![ending(from, gate, outward, dice)]
                }
                (&[from], ..) if has_mountain && !meets(FeatureKind::Road) => {
                    vec![ending(from, MOUNTAIN_FEET[from], -inward(from), dice)]
                }
                (&[from], ..) => {
                    routes.square = Some(hub);
                    vec![ending(from, hub, -inward(from), dice)]
                }
                _ => fork(&edges),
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
        let crosses =
            |other: &&Route| other.part != part && other.is_through() && road.is_through();
        let roads = self.roads.iter().filter(crosses);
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

/// The wall, and the place in it away from the corners, that is nearest to `target`.
fn nearest_masonry(city: &City, target: Point) -> (usize, usize) {
    let middle = WALL_STEPS * 3 / 10..=WALL_STEPS * 7 / 10;
    let places = (0..city.walls.len()).flat_map(|wall| middle.clone().map(move |at| (wall, at)));
    let miss = |&(wall, at): &(usize, usize)| city.walls[wall].line[at].distance(target);
    places
        .min_by(|a, b| miss(a).total_cmp(&miss(b)))
        .expect("a city that shares its tile with a road has a wall")
}

/// Opens a gate near `target`, and gives its place and its outward step.
fn open_gate(city: &mut City, target: Point) -> (Point, Point) {
    let (wall, at) = nearest_masonry(city, target);
    let wall = &mut city.walls[wall];
    wall.gates.push(at);
    (wall.line[at], wall.outward(at))
}

/// A road that runs on, but comes so close under a wall that it parts the fields before it.
fn along_wall(from: usize, to: usize, city: &City) -> Vec<Point> {
    let (wall, at) = nearest_masonry(city, edge_middle(from).lerp(edge_middle(to), 0.5));
    let (wall, outward) = (&city.walls[wall], city.walls[wall].outward(at));
    // A wall's height hides some ground to its north, and its face some to its south.
    let clearance = 5.4 + 1.6 * outward.y.abs();
    by_way_of(from, to, wall.line[at] + outward * clearance, outward.right())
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
