//! The courses of roads and rivers, and what they end at.

use super::{
    City, DepthMap, Hub, Site, Tunnel,
    cities::WALL_STEPS,
    curves::{by_way_of, ending, fork, through},
    edges_of, parts_of,
    rivers::river,
    touches,
};
use crate::{
    rules::{
        FeatureKind, Side, TileKind,
        tiles::{Face, Sign},
    },
    view::art::{
        dice::Dice,
        geometry::{CENTRE, ORIGIN, Point, corner, edge_middle, inward, pt},
        panorama::Window,
    },
};

pub const ROAD_HALF_WIDTH: f32 = 4.6;
pub const SQUARE_RADIUS: f32 = 10.5;
/// Where a road from each edge meets a mountain. The one from the north keeps out of the smoke.
const MOUNTAIN_FEET: [Point; 4] = [pt(33.0, 56.0), pt(72.0, 60.0), pt(50.0, 77.0), pt(28.0, 60.0)];

pub struct Route {
    pub part: usize,
    /// Starts at an edge's middle, square on, so that it meets the next tile's.
    pub line: Vec<Point>,
    /// The other arms of a river that forks.
    pub arms: Vec<Vec<Point>>,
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
    /// Short ways from the square or the hub to a wall. They part fields, but belong to no road.
    pub lanes: Vec<Vec<Point>>,
    /// The stretches of road that pass over a river or another road.
    pub humpbacks: Vec<Vec<Point>>,
    pub tunnels: Vec<Tunnel>,
}

impl Routes {
    /// Lays the routes, and opens a gate in `cities` wherever one ends at a wall.
    pub fn new(
        kind: TileKind,
        face: &Face,
        cities: &mut [City],
        monastery: Option<Site>,
        hub: Option<Hub>,
        window: Option<Window>,
    ) -> Self {
        let (dice, has_mountain) = (
            &mut Dice::named(kind.id()),
            super::marks_of(kind).any(|it| it.siting == super::Siting::Mountain),
        );
        let city_edges = cities.iter().flat_map(|city| &city.edges);
        let from_cities = city_edges.fold(ORIGIN, |sum, &edge| sum + inward(edge));
        let aside = monastery.filter(|site| site.scale < 1.0);
        let bow = from_cities * 6.0 + aside.map_or(ORIGIN, |site| (CENTRE - site.at).unit() * 13.0);
        let stub = stub(face).filter(|_| monastery.is_none()).map(inward);
        let bow = bow + stub.map_or(ORIGIN, |step| step * 9.0);
        let middle = CENTRE + from_cities * 9.0 - stub.map_or(ORIGIN, |step| step * 20.0);
        // A road that ends at a fork stops on its verge, so that the fork plainly runs on.
        let roads = || parts_of(face, FeatureKind::Road).map(|(_, road)| road);
        let arms = roads().find(|it| it.ports().count() == 3).into_iter().flat_map(edges_of);
        let square = dice.near(arms.fold(middle, |at, edge| at + inward(edge) * 11.0), 2.0);

        let rivers = parts_of(face, FeatureKind::River);
        let rivers = rivers.map(|(index, _)| river(face, index, bow, has_mountain, dice)).collect();
        let mut routes = Self {
            rivers,
            roads: Vec::new(),
            square: None,
            lanes: Vec::new(),
            humpbacks: Vec::new(),
            tunnels: Vec::new(),
        };
        for (index, part) in parts_of(face, FeatureKind::Road) {
            let edges: Vec<usize> = edges_of(part).collect();
            let meets = |kind| parts_of(face, kind).any(|(other, _)| touches(part, other));
            let city = cities.iter().position(|city| touches(part, city.part));
            let gate = window.and_then(|it| it.gate_near(edge_middle(edges[0])));
            let goal = gate.or(hub.map(|it| it.site.at));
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
                (&[from], ..) if let Some(goal) = goal => {
                    vec![ending(from, goal, -inward(from), dice)]
                }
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
                    routes.square = Some(square);
                    vec![ending(from, square, -inward(from), dice)]
                }
                _ => fork(&edges),
            };
            // One field on both sides passes under the road.
            let is_viaduct =
                edges.len() == 2 && !part.has(Sign::Tunnel) && part.touches().count() == 1;
            for line in lines {
                if is_viaduct
                    && parts_of(face, FeatureKind::Field).count() == 1
                    && !face.is_bare(Side::ALL[edges[0]])
                {
                    routes.humpbacks.push(line[line.len() / 3..2 * line.len() / 3].into());
                }
                routes.add_road(index, line);
            }
        }
        if let Some(square) = routes.square {
            routes.add_lanes(face, cities, square, |_| true);
        }
        if let Some(hub) = hub {
            const GATEHOUSE: f32 = 8.0;
            routes.add_lanes(face, cities, hub.site.at, |gate| hub.depth(gate) < -GATEHOUSE);
            routes.lanes.extend(parting_corner(face).map(|corner| vec![hub.site.at, corner]));
        }
        routes
    }

    fn add_road(&mut self, part: usize, line: Vec<Point>) {
        const ABUTMENT: f32 = 5.5;
        let road = Route {
            part,
            depth: DepthMap::band([&line[..]], ROAD_HALF_WIDTH),
            line,
            arms: Vec::new(),
        };
        // A road that ends on the tile meets another road; it does not cross it.
        let crosses =
            |other: &&Route| other.part != part && other.is_through() && road.is_through();
        let roads = self.roads.iter().filter(crosses);
        for below in self.rivers.iter().chain(roads) {
            if road.line.iter().any(|&at| below.depth.at(at) > 0.0) {
                let span = road.line.iter().filter(|&&at| below.depth.at(at) > -ABUTMENT);
                self.humpbacks.push(span.copied().collect());
            }
        }
        self.roads.push(road);
    }

    /// A wall with more fields before it than gates to part them needs a lane from the square.
    fn add_lanes(
        &mut self,
        face: &Face,
        cities: &mut [City],
        square: Point,
        has_room_for_gate: impl Fn(Point) -> bool,
    ) {
        for city in cities {
            let part = &face.parts[city.part];
            let fields = parts_of(face, FeatureKind::Field).filter(|&(at, _)| touches(part, at));
            let stretches: usize = city.walls.iter().map(|wall| wall.gates.len() + 1).sum();
            if fields.count() > stretches {
                let (wall, at) = nearest_masonry(city, square);
                let end = city.walls[wall].line[at];
                city.walls[wall].gates.extend(has_room_for_gate(end).then_some(at));
                self.lanes.push(vec![square, end]);
            }
        }
    }

    /// The square and its lanes.
    pub fn common_ground(&self) -> DepthMap {
        let Some(square) = self.square else { return DepthMap::empty() };
        self.lane_ground().union(&DepthMap::from_fn(|at| SQUARE_RADIUS - at.distance(square)))
    }

    pub fn lane_ground(&self) -> DepthMap {
        DepthMap::band(self.lanes.iter().map(Vec::as_slice), ROAD_HALF_WIDTH)
    }
}

/// The edge of a road that has to end short of the tile's only other road, which runs on.
fn stub(face: &Face) -> Option<usize> {
    let mut roads: Vec<_> = parts_of(face, FeatureKind::Road).collect();
    roads.sort_by_key(|(_, road)| road.ports().count());
    let [(_, short), (other, long)] = roads[..] else { return None };
    let meets_city = parts_of(face, FeatureKind::City).any(|(city, _)| touches(short, city));
    let is_stub = [short, long].map(|it| it.ports().count()) == [1, 2] && !touches(short, other);
    edges_of(short).next().filter(|_| is_stub && !meets_city)
}

/// The corner between two cities that have no field in common.
fn parting_corner(face: &Face) -> Option<Point> {
    let city_at = |edge: usize| {
        parts_of(face, FeatureKind::City).find(|(_, it)| edges_of(it).any(|own| own == edge % 4))
    };
    let parts = |&edge: &usize| {
        city_at(edge + 3).zip(city_at(edge)).is_some_and(|((_, one), (_, other))| {
            !parts_of(face, FeatureKind::Field)
                .any(|(at, _)| touches(one, at) && touches(other, at))
        })
    };
    (0..4).find(parts).map(corner)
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
