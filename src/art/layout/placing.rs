//! Decides where gardens, inns, symbols and pieces go, the most demanding first.

use super::{
    CLOISTER, GARDEN, Layout, Ornament, SQUARE_RADIUS, WALL_REACH, YARD, parts_of,
    sites::{self, Claims},
    touches,
};
use crate::{
    art::{
        depth::{DepthMap, ROW},
        geometry::{CENTRE, Point, corner, pt},
    },
    rules::{
        FeatureKind, TileKind,
        tiles::{Mark, Part, Port, Sign},
    },
};

const FIGURE_RADIUS: f32 = 14.0;
const TOKEN_RADIUS: f32 = 11.0;
const BARN_RADIUS: f32 = 19.0;
/// The samples of a field that holds both a symbol and a farmer: about a fifth of the tile.
const ROOMY_FIELD: usize = ROW * ROW / 5;

impl Layout {
    pub(super) fn place_everything(&mut self, kind: TileKind) {
        let mut claims = Claims::default();
        self.place_garden(&mut claims);
        let before_barns = claims.len();
        self.barn_corners().for_each(|corner| claims.add(corner, BARN_RADIUS));
        let barn_sites = before_barns..claims.len();
        if kind.has_mark(Mark::Volcano) {
            self.place_volcano(&mut claims);
        }
        self.place_signs(&mut claims);
        let symbols = [Mark::Letter, Mark::Source, Mark::Dragon, Mark::Portal];
        for mark in symbols.into_iter().filter(|&mark| kind.has_mark(mark)) {
            self.place_mark(mark, &mut claims);
        }
        // Few games have a barn, and figures need all the room that there is.
        claims.release(barn_sites);
        self.place_spots(claims);
    }

    /// The corners with a field on both sides, on which a barn may come to stand.
    fn barn_corners(&self) -> impl Iterator<Item = Point> {
        let is_open = |&edge: &usize| {
            let [before, after] = [edge * 3 + 11, edge * 3].map(|it| Port::ALL[it % 12]);
            self.face.part_at(before).is_some_and(|it| self.face.part_at(after) == Some(it))
        };
        (0..4).filter(is_open).map(corner)
    }

    /// How far a barn on any corner would reach over the nearest symbol. Below zero it hides none.
    pub fn barn_overlap(&self) -> f32 {
        let overlaps = self.barn_corners().flat_map(|corner| {
            // A volcano's foot and an inn's yard may be built on.
            let symbols = self.ornaments.iter().map(|(it, site)| (it.radius().min(12.5), site));
            symbols.map(move |(radius, site)| {
                BARN_RADIUS + radius * site.scale - corner.distance(site.at)
            })
        });
        overlaps.fold(f32::NEG_INFINITY, f32::max)
    }

    fn fields_beside(&self, part: &Part) -> DepthMap {
        let fields = || parts_of(self.face, FeatureKind::Field).map(|(index, _)| index);
        let names_none = !fields().any(|field| touches(part, field));
        self.union(fields().filter(|&field| names_none || touches(part, field)))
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
            for &sign in part.signs {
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

    /// A volcano is as large as the open country allows. A road that leads to it runs under it.
    fn place_volcano(&mut self, claims: &mut Claims) {
        let dead_ends = self.routes.roads.iter().filter(|road| !road.is_through());
        let dead_ends = dead_ends.filter(|_| self.routes.square.is_none());
        let obstacles = (0..self.shapes.len()).filter(|&part| {
            self.face.parts[part].kind() != FeatureKind::Field
                && dead_ends.clone().all(|road| road.part != part)
        });
        let open = self.union(obstacles).map(|_, depth| -depth);
        let volcano = Ornament::Mark(Mark::Volcano);
        let site = claims.site(&open, volcano.radius(), |at| 0.05 * at.distance(CENTRE));
        self.ornaments.push((volcano, site));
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
        // A farmer would cover it in so small a field.
        let is_cramped = largest.area() < ROOMY_FIELD;
        let cost = |at| if is_cramped { aside(at) - outside(&fields, at) } else { cost(at) };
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
                FeatureKind::Monastery if self.is_abbey => Some(CLOISTER),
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
        let by_courier =
            DepthMap::from_fn(|at| 2.0 * FIGURE_RADIUS - at.distance(self.courier_spot));
        self.fairy_spot =
            claims.spot(&anywhere.without(&by_flea).without(&by_courier), TOKEN_RADIUS);
    }
}

/// A symbol's cost: it keeps out of the middle, which is the figures', and up above their heads.
fn aside(at: Point) -> f32 {
    0.012 * at.y + 0.004 * at.x - 0.03 * at.distance(CENTRE)
}
