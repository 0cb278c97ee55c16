//! A landmark in the middle of a tile, at which its roads end.

use super::{City, DepthMap, Ornament, Site, Siting, Symbol, marks_of};
use crate::{
    rules::{
        FeatureKind, TileKind,
        tiles::{Face, Part},
    },
    view::art::geometry::{CENTRE, ORIGIN, Point, ellipse_depth, inward, pt},
};

/// The half width and half height of a hub's ground at scale 1.
pub const HUB: Point = pt(27.0, 23.0);

#[derive(Clone, Copy)]
pub struct Hub {
    pub symbol: Symbol,
    pub site: Site,
    /// The part that it is, unless it is a mark.
    pub part: Option<usize>,
}

impl Hub {
    /// A tile whose middle is town has none.
    pub fn of(kind: TileKind, face: &Face, cities: &[City]) -> Option<Self> {
        let own = |(index, part)| Some((hub_symbol(face, part)?, Some(index)));
        let marked = marks_of(kind).find(|it| it.siting == Siting::Hub).map(|it| (it, None));
        let (symbol, part) = face.parts.iter().enumerate().find_map(own).or(marked)?;
        if cities.iter().any(|city| city.ground.at(CENTRE) > 0.0) {
            return None;
        }
        let edges = cities.iter().flat_map(|city| &city.edges);
        let away = edges.fold(ORIGIN, |sum, &edge| sum + inward(edge));
        let has_signs = face.parts.iter().any(|it| it.kind().has_ports() && !it.signs.is_empty());
        let scale = if away != ORIGIN || has_signs { 0.84 } else { 1.0 };
        Some(Self { symbol, site: Site { at: CENTRE + away.unit() * 13.5, scale }, part })
    }

    pub fn depth(&self, at: Point) -> f32 {
        ellipse_depth(self.site.at, HUB * self.site.scale, at)
    }

    pub fn shape(&self) -> DepthMap {
        DepthMap::from_fn(|at| self.depth(at))
    }
}

/// Whether a part of the tile is a hub, for which its cities have to make room.
pub fn is_on(face: &Face) -> bool {
    face.parts.iter().any(|part| hub_symbol(face, part).is_some())
}

fn hub_symbol(face: &Face, part: &Part) -> Option<Symbol> {
    let is_crossed =
        face.parts.iter().any(|it| it.kind() == FeatureKind::Road && it.ports().count() > 1);
    let plot = symbol_of(part, Siting::Plot).filter(|_| !is_crossed);
    symbol_of(part, Siting::Hub).or(plot.map(|it| Symbol {
        radius: HUB.y,
        siting: Siting::Hub,
        ..it
    }))
}

/// How a part is painted, if it is sited so.
pub fn symbol_of(part: &Part, siting: Siting) -> Option<Symbol> {
    let ornaments = part.signs.iter().map(|&sign| Ornament::Sign(sign));
    let site = part.kind().is_listed().then_some(Ornament::Site(part.kind()));
    ornaments.chain(site).filter_map(Ornament::symbol).find(|it| it.siting == siting)
}
