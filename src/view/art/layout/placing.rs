//! Decides where gardens, symbols and pieces go, the most demanding first.

use super::{
    COURTYARD, GARDEN, HUB, Hub, Layout, Ornament, SQUARE_RADIUS, Site, Siting, Symbol, WALL_REACH,
    YARD, hubs, marks_of, parts_of,
    sites::{self, Claims},
    touches,
};
use crate::{
    rules::{
        FeatureKind, TileKind,
        tiles::{Part, Port},
    },
    view::art::{
        depth::{DepthMap, ROW},
        geometry::{CENTRE, Point, corner, ellipse_depth, pt},
    },
};

const FIGURE_RADIUS: f32 = 14.0;
const TOKEN_RADIUS: f32 = 11.0;
const CORNER_RADIUS: f32 = 19.0;
/// The samples of a field that holds both a symbol and a farmer: about a fifth of the tile.
const ROOMY_FIELD: usize = ROW * ROW / 5;

impl Layout {
    pub(super) fn place_everything(&mut self, kind: TileKind) {
        let mut claims = Claims::default();
        if let Some(Hub { symbol, site, .. }) = self.hub {
            claims.add(site.at, symbol.radius * site.scale);
            self.ornaments.push((symbol, site));
        }
        self.place_garden(&mut claims);
        let before_corners = claims.len();
        self.open_corners().for_each(|corner| claims.add(corner, CORNER_RADIUS));
        let corners = before_corners..claims.len();
        self.place_plots(&mut claims);
        let (mountains, others): (Vec<_>, _) =
            marks_of(kind).partition(|it| it.siting == Siting::Mountain);
        mountains.into_iter().for_each(|symbol| self.place_mountain(symbol, &mut claims));
        self.place_signs(&mut claims);
        others.into_iter().for_each(|symbol| self.place_mark(symbol, &mut claims));
        // Few games have a building on a corner, and figures need all the room that there is.
        claims.release(corners);
        self.place_spots(claims);
    }

    /// The corners with a field on both sides, on which a building may come to stand.
    fn open_corners(&self) -> impl Iterator<Item = Point> {
        let is_open = |&edge: &usize| {
            let [before, after] = [edge * 3 + 11, edge * 3].map(|it| Port::ALL[it % 12]);
            self.face.part_at(before).is_some_and(|it| self.face.part_at(after) == Some(it))
        };
        (0..4).filter(is_open).map(corner)
    }

    /// How far a building on any corner would reach over the nearest symbol. Below zero it hides none.
    pub fn corner_overlap(&self) -> f32 {
        let overlaps = self.open_corners().flat_map(|corner| {
            // A mountain's foot and a yard may be built on.
            let symbols = self.ornaments.iter().map(|(it, site)| (it.radius.min(12.5), site));
            symbols.map(move |(radius, site)| {
                CORNER_RADIUS + radius * site.scale - corner.distance(site.at)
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

    fn place_plots(&mut self, claims: &mut Claims) {
        for (index, part) in self.face.parts.iter().enumerate() {
            let is_hub = self.hub.is_some_and(|hub| hub.part == Some(index));
            let Some(symbol) = hubs::symbol_of(part, Siting::Plot).filter(|_| !is_hub) else {
                continue;
            };
            let Site { at, scale } =
                claims.site(&self.fields_beside(part), symbol.radius, |at| 0.01 * (at.x - at.y));
            let site = Site { at, scale: scale * symbol.radius / HUB.x };
            let shape = DepthMap::from_fn(|at| ellipse_depth(site.at, HUB * site.scale, at));
            self.shapes = self.shapes.iter().map(|other| other.without(&shape)).collect();
            self.shapes[index] = shape;
            self.plots.push((index, site));
            self.ornaments.push((Symbol { radius: HUB.y, siting: Siting::Field, ..symbol }, site));
        }
    }

    fn place_signs(&mut self, claims: &mut Claims) {
        for (index, part) in self.face.parts.iter().enumerate() {
            for symbol in part.signs.iter().filter_map(|&sign| Ornament::Sign(sign).symbol()) {
                let (shape, radius) = (&self.shapes[index], symbol.radius);
                let road = self.routes.roads.iter().find(|road| road.part == index);
                let site = match (symbol.siting, road) {
                    (Siting::Roadside, Some(road)) => {
                        claims.roadside(&self.fields_beside(part), road, radius)
                    }
                    (Siting::Hub | Siting::Plot, _) => continue,
                    (Siting::Close, _) => {
                        claims.site(shape, radius, |at| 0.1 * at.distance(CENTRE))
                    }
                    _ => claims.site(&shape.grown(-2.0 * WALL_REACH), radius, aside),
                };
                self.ornaments.push((symbol, site));
            }
        }
    }

    /// A road that leads to it runs under it.
    fn place_mountain(&mut self, symbol: Symbol, claims: &mut Claims) {
        let dead_ends = self.routes.roads.iter().filter(|road| !road.is_through());
        let dead_ends = dead_ends.filter(|_| self.routes.square.is_none());
        let obstacles = (0..self.shapes.len()).filter(|&part| {
            self.face.parts[part].kind() != FeatureKind::Field
                && dead_ends.clone().all(|road| road.part != part)
        });
        let open = self.union(obstacles).map(|_, depth| -depth);
        let site = claims.site(&open, symbol.radius, |at| 0.05 * at.distance(CENTRE));
        self.ornaments.push((symbol, site));
    }

    fn place_mark(&mut self, mut symbol: Symbol, claims: &mut Claims) {
        let site = match symbol.siting {
            Siting::Relief => Site { at: CENTRE, scale: 1.0 },
            Siting::Field => claims.site(&self.shape_of(FeatureKind::Field), symbol.radius, aside),
            Siting::Hub if self.hub.is_some() => return,
            Siting::Hub => {
                symbol.siting = Siting::Close;
                let town = self.shape_of(FeatureKind::City).grown(-2.0 * WALL_REACH);
                claims.site(&town, symbol.radius, |at| 0.1 * at.distance(CENTRE))
            }
            _ => self.site_aside(symbol, claims),
        };
        self.ornaments.push((symbol, site));
    }

    /// Where a mark hides the least: in the largest field, in another, or else in town.
    fn site_aside(&self, symbol: Symbol, claims: &mut Claims) -> Site {
        let fields = self.shape_of(FeatureKind::Field);
        let ground = fields.union(&self.shape_of(FeatureKind::City).grown(-2.0 * WALL_REACH));
        let each_field = parts_of(self.face, FeatureKind::Field).map(|(at, _)| &self.shapes[at]);
        let largest = each_field.max_by_key(|field| field.area()).unwrap_or(&fields);
        let outside = |shape: &DepthMap, at| if shape.at(at) < 0.0 { 2.0 } else { 0.0 };
        let cost = |at| aside(at) + outside(largest, at) + outside(&fields, at);
        // A farmer would cover it in so small a field.
        let is_cramped = largest.area() < ROOMY_FIELD;
        let cost = |at| if is_cramped { aside(at) - outside(&fields, at) } else { cost(at) };
        claims.site(&ground, symbol.radius, cost)
    }

    fn place_spots(&mut self, mut claims: Claims) {
        // A second, wider claim makes hiding a symbol worse than crowding another spot.
        for &(ornament, site) in &self.ornaments {
            claims.add(site.at, ornament.radius * site.scale + 2.0);
        }
        self.routes.square.inspect(|&square| claims.add(square, SQUARE_RADIUS));
        // Small parts have the least choice, so they choose first.
        let mut parts: Vec<usize> = (0..self.shapes.len()).collect();
        parts.sort_by_cached_key(|&part| self.shapes[part].area());
        for part in parts {
            let hub = self.hub.filter(|it| it.part == Some(part)).map(|it| it.site);
            let hub = hub.or(self.plots.iter().find(|it| it.0 == part).map(|it| it.1));
            let stand = self.window.and_then(|it| it.stand());
            let building = match self.face.parts[part].kind() {
                kind if kind.is_listed() && stand.is_some() => stand,
                FeatureKind::Monastery if self.is_walled => Some(COURTYARD),
                // In the yard, so that the figure hides neither church nor spire.
                FeatureKind::Monastery => {
                    self.monastery.or(hub).map(|it| it.at + pt(15.0, 7.0) * it.scale)
                }
                FeatureKind::Garden => self.garden.map(|site| site.at),
                kind if kind.is_building() => hub.map(|it| it.at + pt(12.0, 8.0) * it.scale),
                _ => hub.map(|it| it.at).or(self.quarter(part).map(|it| it.standing_spot)),
            };
            let spot = building.unwrap_or_else(|| claims.spot(&self.shapes[part], FIGURE_RADIUS));
            self.standing_spots[part] = spot;
            // Most spots stay empty, so each holds less room than a figure takes.
            claims.add(spot, 0.7 * FIGURE_RADIUS);
        }
        for (part, shape) in self.shapes.iter().enumerate() {
            let given = self.quarter(part).map(|it| it.token_spot);
            let spot = given.unwrap_or_else(|| claims.spot(shape, TOKEN_RADIUS));
            self.token_spots.push(spot);
            claims.add(spot, 0.3 * TOKEN_RADIUS);
        }
        self.monastery.inspect(|site| claims.add(site.at.moved(-6.0, -10.0), YARD.y * site.scale));
        let anywhere = DepthMap::from_fn(|at| at.rim_distance() - TOKEN_RADIUS);
        let outside = anywhere.without(&self.walled_ground());
        let anywhere = if outside.area() > 0 { outside } else { anywhere };
        self.marker_spot = claims.spot(&anywhere, FIGURE_RADIUS);
        let by_marker = DepthMap::from_fn(|at| 2.0 * FIGURE_RADIUS - at.distance(self.marker_spot));
        self.visitor_spot = claims.spot(&anywhere.without(&by_marker), FIGURE_RADIUS);
        let by_visitor =
            DepthMap::from_fn(|at| 2.0 * FIGURE_RADIUS - at.distance(self.visitor_spot));
        self.companion_spot =
            claims.spot(&anywhere.without(&by_marker).without(&by_visitor), TOKEN_RADIUS);
    }
}

/// A symbol's cost: it keeps out of the middle, which is the figures', and up above their heads.
fn aside(at: Point) -> f32 {
    0.012 * at.y + 0.004 * at.x - 0.03 * at.distance(CENTRE)
}
