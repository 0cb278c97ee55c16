//! Turns a tile's data into shapes. Paint, hit areas, tints and spots all come from these.

mod cities;
mod curves;
mod fields;
mod gaps;
mod hubs;
mod partition;
mod placing;
mod rivers;
mod routes;
mod sites;
mod tunnels;
mod veils;

use std::sync::{LazyLock, OnceLock};

pub(in crate::view) use cities::{City, WALL_REACH, Wall};
pub(in crate::view) use hubs::{HUB, Hub};
pub(in crate::view) use rivers::TARN;
pub(in crate::view) use routes::{ROAD_HALF_WIDTH, Route, Routes, SQUARE_RADIUS};
pub(in crate::view) use sites::{COURTYARD, GARDEN, Site, YARD};
pub(in crate::view) use tunnels::Tunnel;

use super::{
    depth::DepthMap,
    geometry::{CENTRE, ORIGIN, Point, SIDE, fractions, pt},
    panorama::{Quarter, Window},
    span,
    symbols::{Ornament, Siting, Symbol, Veil},
};
use crate::rules::{
    FeatureKind, Rotation, TileKind,
    tiles::{Axis, Face, Part, PartName},
};

/// How far beside its paint a road still takes a click.
const ROAD_GRACE: f32 = 1.5;

/// Where everything lies on one tile in one rotation.
///
/// Its methods speak in tile sides, from 0 to 1 with `y` down, and name a part by its place in
/// [`Face::parts`]. They panic if the tile has no such part.
pub struct Layout {
    pub(in crate::view) face: &'static Face,
    /// One that is raised over another comes last.
    pub(in crate::view) cities: Vec<City>,
    pub(in crate::view) routes: Routes,
    pub(in crate::view) is_walled: bool,
    /// Unless it is a walled one, which fills its tile.
    pub(in crate::view) monastery: Option<Site>,
    pub(in crate::view) hub: Option<Hub>,
    pub(in crate::view) window: Option<Window>,
    pub(in crate::view) veil: Option<(Veil, DepthMap)>,
    pub(in crate::view) garden: Option<Site>,
    /// Each part that has a plot in a field, with its site.
    plots: Vec<(usize, Site)>,
    pub(in crate::view) ornaments: Vec<(Symbol, Site)>,
    /// What shows of each part. No two overlap.
    pub(in crate::view) shapes: Vec<DepthMap>,
    standing_spots: Vec<Point>,
    token_spots: Vec<Point>,
    marker_spot: Point,
    visitor_spot: Point,
    companion_spot: Point,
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
            if let Some(quarter) = self.quarter(part) {
                return (quarter.depth)(pt(x, y) * SIDE);
            }
            // Twice the grace, since the field's depth rises as the road's falls.
            self.shapes[part].at(pt(x, y) * SIDE) + if is_road { 2.0 * ROAD_GRACE } else { 0.0 }
        };
        (0..self.shapes.len()).max_by(|&a, &b| pull(a).total_cmp(&pull(b))).unwrap_or(0)
    }

    /// Where a figure stands on a part.
    pub fn standing_spot(&self, part: usize) -> [f32; 2] {
        in_sides(self.standing_spots[part])
    }

    /// Where a token lies on a part.
    pub fn token_spot(&self, part: usize) -> [f32; 2] {
        in_sides(self.token_spots[part])
    }

    /// Whether this point lies in a veil, or within the walls of a picture that runs over several tiles.
    pub fn is_off_the_land(&self, [x, y]: [f32; 2]) -> bool {
        let at = pt(x, y) * SIDE;
        self.window.is_some_and(|it| it.depth(at) > 0.0)
            || self.veil.as_ref().is_some_and(|it| it.1.at(at) > 0.0)
    }

    /// Whether a click at this point means a span along `axis`, and not what lies under it.
    pub fn is_on_span(&self, axis: Axis, [x, y]: [f32; 2]) -> bool {
        const AT_A_SPOT: f32 = 5.0;
        let at = pt(x, y) * SIDE;
        span::depth(axis, at) > 0.0
            && self.standing_spots.iter().all(|spot| spot.distance(at) > AT_A_SPOT)
    }

    /// Where a figure stands on a span, and where a token lies on it: as clear of the others as can be.
    pub fn span_spots(&self, axis: Axis) -> [[f32; 2]; 2] {
        const CLEAR: f32 = 30.0;
        let clearest = |taken: &[Point]| {
            let worth = |at: &Point| {
                let gap = taken.iter().map(|it| it.distance(*at)).fold(CLEAR, f32::min);
                gap - 0.1 * at.distance(CENTRE)
            };
            let places = fractions(20).map(|t| span::deck(axis, 0.15 + 0.7 * t));
            places.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(CENTRE)
        };
        let figure = clearest(&self.standing_spots);
        [figure, clearest(&[&self.standing_spots[..], &[figure]].concat())].map(in_sides)
    }

    /// Where something lies that marks the whole tile.
    pub fn marker_spot(&self) -> [f32; 2] {
        in_sides(self.marker_spot)
    }

    /// Where a neutral figure stands who is on no part.
    pub fn visitor_spot(&self) -> [f32; 2] {
        in_sides(self.visitor_spot)
    }

    /// Where a follower's companion stands: beside the follower on the part with this name, or alone.
    pub fn companion_spot(&self, beside: Option<PartName>) -> [f32; 2] {
        const AT_HAND: Point = pt(21.0, 5.0);
        let part = beside.and_then(|name| self.face.part_named(name));
        let Some(follower) = part.map(|part| self.standing_spots[part]) else {
            return in_sides(self.companion_spot);
        };
        // On the side toward the middle, since it matters which tile it is on.
        let side = if follower.x > CENTRE.x { -1.0 } else { 1.0 };
        let y = (follower.y + AT_HAND.y).min(SIDE - 2.0 * AT_HAND.y);
        in_sides(pt(follower.x + side * AT_HAND.x, y))
    }

    /// The corner for a player's badge: the lower left, unless a symbol lies there.
    pub fn badge_spot(&self) -> [f32; 2] {
        const RADIUS: f32 = 7.5;
        const CORNERS: [Point; 4] = [pt(9.0, 91.0), pt(91.0, 91.0), pt(9.0, 9.0), pt(91.0, 9.0)];
        let is_clear = |corner: &Point| {
            self.ornaments.iter().all(|(ornament, site)| {
                corner.distance(site.at) > ornament.radius * site.scale + RADIUS
            })
        };
        in_sides(CORNERS.into_iter().find(is_clear).unwrap_or(CORNERS[0]))
    }

    /// The part as a quarter of a panorama. Its spots may lie on other tiles.
    pub(in crate::view) fn quarter(&self, part: usize) -> Option<Quarter> {
        self.window?.quarter(self.face.parts[part].kind())
    }

    /// What a panorama's walls take of the tile.
    fn walled_ground(&self) -> DepthMap {
        self.window.map_or_else(DepthMap::empty, |it| DepthMap::from_fn(|at| it.depth(at)))
    }

    /// The monastery, if it stands outside the walls.
    pub(in crate::view) fn country_monastery(&self) -> Option<Site> {
        self.monastery.filter(|_| !sites::is_in_town(self.face))
    }

    /// The monastery, if it stands inside the walls.
    pub(in crate::view) fn town_monastery(&self) -> Option<Site> {
        self.monastery.filter(|_| sites::is_in_town(self.face))
    }

    pub(in crate::view) fn sited(&self, siting: Siting) -> impl Iterator<Item = (Symbol, Site)> {
        self.ornaments.iter().copied().filter(move |(symbol, _)| symbol.siting == siting)
    }

    /// All the parts of one kind as one shape.
    pub(in crate::view) fn shape_of(&self, kind: FeatureKind) -> DepthMap {
        self.union(parts_of(self.face, kind).map(|(index, _)| index))
    }

    fn union(&self, parts: impl Iterator<Item = usize>) -> DepthMap {
        parts.fold(DepthMap::empty(), |all, part| all.union(&self.shapes[part]))
    }

    fn new(kind: TileKind, rotation: Rotation) -> Self {
        let face = kind.face(rotation);
        let mut cities = City::all(face);
        let is_walled = kind.is_walled();
        let hub = Hub::of(kind, face, &cities);
        let has_plot = face.parts.iter().any(|it| hubs::symbol_of(it, Siting::Plot).is_some());
        let monastery = sites::monastery(face).filter(|_| !is_walled && hub.is_none() && !has_plot);
        let window = Window::of(kind, rotation);
        let routes = Routes::new(kind, face, &mut cities, monastery, hub, window);
        let mut layout = Self {
            face,
            cities,
            routes,
            is_walled,
            monastery,
            hub,
            window,
            veil: marks_of(kind).find_map(|it| it.veil).map(|it| (it, veils::shape(face))),
            plots: Vec::new(),
            garden: None,
            ornaments: Vec::new(),
            shapes: vec![DepthMap::empty(); face.parts.len()],
            standing_spots: vec![ORIGIN; face.parts.len()],
            token_spots: Vec::new(),
            marker_spot: CENTRE,
            visitor_spot: CENTRE,
            companion_spot: CENTRE,
        };
        layout.cut_shapes();
        layout.place_everything(kind);
        layout
    }

    /// Goes from the topmost part down: each keeps what those above it leave.
    fn cut_shapes(&mut self) {
        if self.is_walled {
            self.shapes.fill(DepthMap::from_fn(Point::rim_distance));
            return;
        }
        let monastery = parts_of(self.face, FeatureKind::Monastery).zip(self.monastery);
        let monastery = monastery.map(|((part, _), site)| (part, sites::monastery_shape(site)));
        let (low, raised) = City::levels(&self.cities);
        let cities = raised.iter().chain(low).map(|it| (it.part, it.ground.grown(WALL_REACH)));
        let routes = self.routes.roads.iter().rev().chain(&self.routes.rivers);
        let routes = routes.map(|route| (route.part, route.depth.clone()));

        let mut solid = self.walled_ground();
        if let Some((window, stand)) = self.window.and_then(|it| Some((it, it.stand()?)))
            && let Some(part) = self.face.parts.iter().position(|it| it.kind().is_listed())
        {
            self.shapes[part] =
                solid.map_at(|at, depth| depth.min(window.panorama.stands.1 - at.distance(stand)));
        }
        let mut cut = |(part, whole): (usize, DepthMap), solid: &mut DepthMap| {
            self.shapes[part] = self.shapes[part].union(&whole.without(solid));
            *solid = solid.union(&whole);
        };
        monastery.chain(cities).for_each(|layer| cut(layer, &mut solid));
        if let Some(hub) = self.hub {
            let ground = hub.shape().union(&self.routes.lane_ground());
            hub.part.inspect(|&part| cut((part, ground.clone()), &mut solid));
            solid = solid.union(&ground);
        }
        solid = solid.union(&self.routes.common_ground());
        let banks = self.routes.tunnels.iter().map(|tunnel| (tunnel.part, tunnel.banks()));
        routes.chain(banks).for_each(|layer| cut(layer, &mut solid));
        solid = self.veil.iter().fold(solid, |solid, (_, shape)| solid.union(shape));
        for (part, shape) in fields::divide(self.face, &self.cities, &solid) {
            self.shapes[part] = shape;
        }
    }
}

/// What is painted for a tile's marks.
fn marks_of(kind: TileKind) -> impl Iterator<Item = Symbol> {
    kind.marks().iter().filter_map(|mark| Ornament::Mark(mark).symbol())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::art::Motif;

    #[test]
    fn a_badge_hides_no_symbol() {
        let radius = 0.3 * Motif::Emblem(crate::view::art::PlayerColour::Red).side() * SIDE;
        for (kind, rotation) in TileKind::all().flat_map(|it| Rotation::ALL.map(|by| (it, by))) {
            let layout = Layout::of(kind, rotation);
            let [x, y] = layout.badge_spot();
            for (ornament, site) in &layout.ornaments {
                let gap = site.at.distance(pt(x, y) * SIDE) - ornament.radius * site.scale;
                assert!(gap > radius, "{kind:?} {rotation:?}");
            }
        }
    }
}
