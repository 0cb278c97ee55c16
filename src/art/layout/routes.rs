//! The courses of roads and rivers, and what they end at.

use super::{
    City, DepthMap, Site,
    cities::WALL_STEPS,
    curves::{by_way_of, ending, sweep, through},
    edges_of, parts_of, touches,
};
use crate::{
    art::{
        dice::Dice,
        geometry::{
            CENTRE, ORIGIN, Point, edge_middle, ellipse_depth, inward, mean, pt, smooth_min,
        },
    },
    rules::{
        FeatureKind, Port, TileKind,
        tiles::{Face, Mark, Part, Sign},
    },
};

pub const ROAD_HALF_WIDTH: f32 = 4.6;
pub const RIVER_HALF_WIDTH: f32 = 8.0;
pub const SQUARE_RADIUS: f32 = 10.5;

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

/// The stretch of a road that runs underground, from one mouth to the other.
pub struct Tunnel {
    pub line: Vec<Point>,
}

impl Tunnel {
    /// How far the masonry of a mouth reaches back over the road.
    pub const MOUTH_DEPTH: f32 = 9.0;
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
        let (dice, has_volcano) = (&mut Dice::named(kind.id()), kind.has_mark(Mark::Volcano));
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
                (&[from, to], ..) if part.has(Sign::Tunnel) => routes.dig(face, cities, [from, to]),
                (&[from, to], _, Some(city)) => vec![along_wall(from, to, &cities[city])],
                (&[from, to], ..) if has_volcano => {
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
                (&[from], ..) if has_volcano && !meets(FeatureKind::Road) => {
                    let foot = CENTRE.moved(0.0, 8.0) - inward(from) * 12.0;
                    vec![ending(from, foot, -inward(from), dice)]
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

    /// Adds a tunnel, and gives the two stretches of its road that are in the open.
    ///
    /// Where the road parts two fields it goes under at the wall. Where it does not, it goes under
    /// early, and the field passes over it.
    fn dig(&mut self, face: &Face, cities: &[City], [from, to]: [usize; 2]) -> Vec<Vec<Point>> {
        const EARLY: f32 = 19.0;
        let stub = |from: usize, to: usize| -> Vec<Point> {
            let [left, right] = [0, 2].map(|port| face.part_at(Port::ALL[3 * from + port]));
            let reach = if left == right { EARLY } else { 2.0 * EARLY };
            let is_open = |at: &Point| {
                at.distance(edge_middle(from)) < reach
                    && cities.iter().all(|city| city.ground.at(*at) < 0.0)
            };
            sweep(from, to, CENTRE).into_iter().take_while(is_open).collect()
        };
        let stubs = vec![stub(from, to), stub(to, from)];
        let whole = sweep(from, to, CENTRE);
        let line = whole[stubs[0].len() - 1..=whole.len() - stubs[1].len()].to_vec();
        self.tunnels.push(Tunnel { line });
        stubs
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
    let clearance = 6.0 + 2.0 * outward.y.abs();
    by_way_of(from, to, wall.line[at] + outward * clearance, outward.right())
}

/// One road with three or four ends. Each branch sweeps into every other, with no square to end at.
fn fork(edges: &[usize]) -> Vec<Vec<Point>> {
    let pairs = edges.iter().enumerate();
    let pairs = pairs.flat_map(|(at, &from)| edges[..at].iter().map(move |&to| (from, to)));
    let stem = mean(edges.iter().map(|&edge| inward(edge))).unwrap_or(ORIGIN).unit();
    let branch = |(from, to): (usize, usize)| match (from + to).is_multiple_of(2) {
        true => by_way_of(from, to, CENTRE - stem * 5.0, inward(from)),
        false => sweep(from, to, CENTRE),
    };
    pairs.map(branch).collect()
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
