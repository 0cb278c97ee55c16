//! Turns a tile's data into shapes. Paint, hit areas, tints and spots all come from these.

mod cities;

mod fields;
mod routes;
mod sites;

use std::sync::{LazyLock, OnceLock};

pub(super) use cities::{City, WALL_REACH, Wall};

pub(super) use routes::{ROAD_HALF_WIDTH, Route, Routes, SQUARE_RADIUS};
pub(super) use sites::{Claims, GARDEN, Ornament, Site, YARD};

use super::{
    depth::DepthMap,
    dice::Dice,
    geometry::{CENTRE, ORIGIN, Point, SIDE, pt},
};
use crate::rules::{
    FeatureKind, Rotation, TileKind,
    tiles::{Face, Mark, Part, Sign},
};

const FIGURE_RADIUS: f32 = 14.0;
const TOKEN_RADIUS: f32 = 11.0;
/// How far beside its paint a road still takes a click.
const ROAD_GRACE: f32 = 1.5;

/// Where everything lies on one tile in one rotation.
///
/// Its methods speak in tile sides, from 0 to 1 with `y` down, and name a part by its place in
/// [`Face::parts`]. They panic if the tile has no such part.
pub struct Layout {
    pub(super) face: &'static Face,
    pub(super) cities: Vec<City>,
    pub(super) routes: Routes,
    pub(super) monastery: Option<Site>,
    pub(super) garden: Option<Site>,
    pub(super) ornaments: Vec<(Ornament, Site)>,
    /// What shows of each part. No two overlap.
    pub(super) shapes: Vec<DepthMap>,
    standing_spots: Vec<Point>,
    token_spots: Vec<Point>,
    flea_spot: Point,
    courier_spot: Point,
}

impl Layout {
    /// The layout of a tile, worked out on first use.
    pub fn of(kind: TileKind, rotation: Rotation) -> &'static Self {
        static LAYOUTS: LazyLock<Vec<[OnceLock<Layout>; 4]>> =
            LazyLock::new(|| TileKind::all().map(|_| Default::default()).collect());
        LAYOUTS[kind.index()][rotation as usize].get_or_init(|| Self::new(kind, rotation))
    }

    /// The part that a click at this point means.
    pub fn part_at(&self, [x, y]: [f32; 2]) -> usize {
        let pull = |part: usize| {
            let is_road = self.face.parts[part].kind() == FeatureKind::Road;
            // Twice the grace, since the field's depth rises as the road's falls.
            self.shapes[part].at(pt(x, y) * SIDE) + if is_road { 2.0 * ROAD_GRACE } else { 0.0 }
        };
        (0..self.shapes.len()).max_by(|&a, &b| pull(a).total_cmp(&pull(b))).unwrap_or(0)
    }

    /// Where a figure stands on a part.
    pub fn standing_spot(&self, part: usize) -> [f32; 2] {
        in_sides(self.standing_spots[part])
    }

    /// Where an infection token lies on a part.
    pub fn token_spot(&self, part: usize) -> [f32; 2] {
        in_sides(self.token_spots[part])
    }

    /// Where a flea or an outbreak lies.
    pub fn flea_spot(&self) -> [f32; 2] {
        in_sides(self.flea_spot)
    }

    /// Where the courier stands.
    pub fn courier_spot(&self) -> [f32; 2] {
        in_sides(self.courier_spot)
    }

    /// All the parts of one kind as one shape.
    pub(super) fn shape_of(&self, kind: FeatureKind) -> DepthMap {
        self.union(parts_of(self.face, kind).map(|(index, _)| index))
    }

    fn union(&self, parts: impl Iterator<Item = usize>) -> DepthMap {
        parts.fold(DepthMap::empty(), |all, part| all.union(&self.shapes[part]))
    }

    fn fields_beside(&self, part: &Part) -> DepthMap {
        let fields = || parts_of(self.face, FeatureKind::Field).map(|(index, _)| index);
        let names_none = !fields().any(|field| touches(part, field));
        self.union(fields().filter(|&field| names_none || touches(part, field)))
    }

    fn new(kind: TileKind, rotation: Rotation) -> Self {
        let face = kind.face(rotation);
        let mut cities = City::all(face);
        let monastery = sites::monastery(face);
        let routes = Routes::new(face, &mut cities, monastery, &mut Dice::named(kind.id()));
        let mut layout = Self {
            face,
            cities,
            routes,
            monastery,
            garden: None,
            ornaments: Vec::new(),
            shapes: vec![DepthMap::empty(); face.parts.len()],
            standing_spots: vec![ORIGIN; face.parts.len()],
            token_spots: Vec::new(),
            flea_spot: CENTRE,
            courier_spot: CENTRE,
        };
        let mut claims = Claims::default();
        layout.cut_shapes();
        layout.place_garden(&mut claims);
        layout.place_signs(&mut claims);
        let symbols = [Mark::Letter, Mark::Source, Mark::Dragon, Mark::Portal];
        for mark in symbols.into_iter().filter(|&mark| kind.has_mark(mark)) {
            layout.place_mark(mark, &mut claims);
        }
        layout.place_spots(claims);
        layout
    }

    /// Goes from the topmost part down: each keeps what those above it leave.
    fn cut_shapes(&mut self) {
        let monastery = parts_of(self.face, FeatureKind::Monastery).zip(self.monastery);
        let monastery = monastery.map(|((part, _), site)| (part, sites::monastery_shape(site)));
        let cities = self.cities.iter().map(|city| (city.part, city.ground.grown(WALL_REACH)));
        let routes = self.routes.roads.iter().rev().chain(&self.routes.rivers);
        let routes = routes.map(|route| (route.part, route.depth.clone()));

        let mut solid = DepthMap::empty();
        let mut cut = |(part, whole): (usize, DepthMap), solid: &mut DepthMap| {
            self.shapes[part] = self.shapes[part].union(&whole.without(solid));
            *solid = solid.union(&whole);
        };
        monastery.chain(cities).for_each(|layer| cut(layer, &mut solid));
        solid = solid.union(&self.routes.common_ground());
        routes.for_each(|layer| cut(layer, &mut solid));
        for (part, shape) in fields::divide(self.face, &self.cities, &solid) {
            self.shapes[part] = shape;
        }
    }

    fn place_garden(&mut self, claims: &mut Claims) {
        let Some((index, garden)) = parts_of(self.face, FeatureKind::Garden).next() else { return };
        // A garden keeps to the side, to leave its field room for a farmer.
        let site = claims.site(&self.fields_beside(garden), GARDEN.x + 2.0, |at| 0.02 * at.x);
        let shape = sites::garden_shape(site);
        self.shapes = self.shapes.iter().map(|other| other.without(&shape)).collect();
        self.shapes[index] = shape;
        self.garden = Some(site);
    }

    fn place_signs(&mut self, claims: &mut Claims) {
        for (index, part) in self.face.parts.iter().enumerate() {
            for &sign in &part.signs {
                let (ornament, shape) = (Ornament::Sign(sign), &self.shapes[index]);
                let road = self.routes.roads.iter().find(|road| road.part == index);
                let site = match (sign, road) {
                    (Sign::Spring | Sign::Lake | Sign::Tunnel, _) => continue,
                    (Sign::Inn, Some(road)) => claims.inn(&self.fields_beside(part), road),
                    (Sign::Cathedral, _) => {
                        claims.site(shape, ornament.radius(), |at| 0.1 * at.distance(CENTRE))
                    }
                    _ => claims.site(&shape.grown(-2.0 * WALL_REACH), ornament.radius(), aside),
                };
                self.ornaments.push((ornament, site));
            }
        }
    }

    /// A mark goes where it hides the least: in the largest field, in another, or else in town.
    fn place_mark(&mut self, mark: Mark, claims: &mut Claims) {
        let fields = self.shape_of(FeatureKind::Field);
        let ground = fields.union(&self.shape_of(FeatureKind::City).grown(-2.0 * WALL_REACH));
        let each_field = parts_of(self.face, FeatureKind::Field).map(|(at, _)| &self.shapes[at]);
        let largest = each_field.max_by_key(|field| field.area()).unwrap_or(&fields);
        let outside = |shape: &DepthMap, at| if shape.at(at) < 0.0 { 2.0 } else { 0.0 };
        let cost = |at| aside(at) + outside(largest, at) + outside(&fields, at);
        let ornament = Ornament::Mark(mark);
        self.ornaments.push((ornament, claims.site(&ground, ornament.radius(), cost)));
    }

    fn place_spots(&mut self, mut claims: Claims) {
        // A second, wider claim makes hiding a symbol worse than crowding another spot.
        for &(ornament, site) in &self.ornaments {
            claims.add(site.at, ornament.radius() * site.scale + 2.0);
        }
        self.routes.square.inspect(|&square| claims.add(square, SQUARE_RADIUS));
        // Small parts have the least choice, so they choose first.
        let mut parts: Vec<usize> = (0..self.shapes.len()).collect();
        parts.sort_by_cached_key(|&part| self.shapes[part].area());
        for part in parts {
            let building = match self.face.parts[part].kind() {
                // In the yard, so that the figure hides neither church nor spire.
                FeatureKind::Monastery => self.monastery.map(|it| it.at + pt(15.0, 7.0) * it.scale),
                FeatureKind::Garden => self.garden.map(|site| site.at),
                _ => None,
            };
            let spot = building.unwrap_or_else(|| claims.spot(&self.shapes[part], FIGURE_RADIUS));
            self.standing_spots[part] = spot;
            // Most spots stay empty, so each holds less room than a figure takes.
            claims.add(spot, 0.7 * FIGURE_RADIUS);
        }
        for shape in &self.shapes {
            let spot = claims.spot(shape, TOKEN_RADIUS);
            self.token_spots.push(spot);
            claims.add(spot, 0.3 * TOKEN_RADIUS);
        }
        self.monastery.inspect(|site| claims.add(site.at.moved(-6.0, -10.0), YARD.y * site.scale));
        let anywhere = DepthMap::from_fn(|at| at.rim_distance() - TOKEN_RADIUS);
        self.flea_spot = claims.spot(&anywhere, FIGURE_RADIUS);
        let by_flea = DepthMap::from_fn(|at| 2.0 * FIGURE_RADIUS - at.distance(self.flea_spot));
        self.courier_spot = claims.spot(&anywhere.without(&by_flea), FIGURE_RADIUS);
    }
}

/// A symbol's cost: it keeps out of the middle, which is the figures', and up above their heads.
fn aside(at: Point) -> f32 {
    0.012 * at.y + 0.004 * at.x - 0.03 * at.distance(CENTRE)
}

fn in_sides(point: Point) -> [f32; 2] {
    [point.x / SIDE, point.y / SIDE]
}

fn parts_of(face: &Face, kind: FeatureKind) -> impl Iterator<Item = (usize, &Part)> {
    face.parts.iter().enumerate().filter(move |(_, part)| part.kind() == kind)
}

/// The edges that a city, road or river reaches.
fn edges_of(part: &Part) -> impl Iterator<Item = usize> + use<> {
    part.ports().map(|port| port as usize / 3)
}

fn touches(part: &Part, other: usize) -> bool {
    part.touches().any(|neighbour| neighbour == other)
}
