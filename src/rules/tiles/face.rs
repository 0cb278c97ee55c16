//! A tile in one rotation, laid out for quick look-up.

use super::schema::{FeatureKind, Port, Sign, TileSpec};
use crate::rules::{Rotation, Side, bits::ones};

const NO_PART: u8 = u8::MAX;

/// What an edge shows. Tiles fit where their terrains are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    Field,
    Road,
    City,
    River,
}

/// Where a part meets its tile's rim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Anchor {
    /// At this port. The rules always give the first one, and accept any.
    Port(Port),
    /// Nowhere: a building, or a field that touches no edge.
    Inner,
    /// Nowhere either: the second such field of a tile.
    SecondInner,
}

/// Names one part of a tile, such as `city:N`, `field:inner` or `monastery`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PartName {
    /// Tells it from other parts of its kind on the tile.
    pub anchor: Anchor,
    /// What it is a part of.
    pub kind: FeatureKind,
}

/// The piece of a feature that lies on one tile.
#[derive(Debug, PartialEq, Eq)]
pub struct Part {
    pub name: PartName,
    pub signs: Vec<Sign>,
    /// The edges at which it has to be continued or, for a building, the squares round it.
    pub(crate) ends: u16,
    pub(crate) touches: u16,
    ports: u16,
    exits: u16,
}

impl Part {
    pub fn kind(&self) -> FeatureKind {
        self.name.kind
    }

    /// Its ports, clockwise from `NNW`.
    pub fn ports(&self) -> impl Iterator<Item = Port> + use<> {
        ones(self.ports).map(|port| Port::ALL[port])
    }

    /// One port for each place at which it leaves the tile: a plain edge's two are one.
    pub(crate) fn exits(&self) -> impl Iterator<Item = Port> + use<> {
        ones(self.exits).map(|port| Port::ALL[port])
    }

    /// The parts beside it, by their places in [`Face::parts`].
    pub fn touches(&self) -> impl Iterator<Item = usize> + use<> {
        ones(self.touches)
    }

    pub fn has(&self, sign: Sign) -> bool {
        self.signs.contains(&sign)
    }
}

/// A tile as it lies on the board.
#[derive(Debug, PartialEq, Eq)]
pub struct Face {
    /// Sorted by first port, so that a feature's first part is also the one that names it.
    pub parts: Vec<Part>,
    /// The parts that are cities, as a bit set.
    pub(crate) cities: u16,
    buildings: [u16; 2],
    edges: [Terrain; 4],
    holders: [u8; 12],
}

impl Face {
    pub(super) fn new(spec: &TileSpec, rotation: Rotation) -> Self {
        let mut parts: Vec<(usize, Part)> = (spec.parts.iter().enumerate())
            .map(|(written_at, part)| {
                let ports = || part.ports.iter().map(|port| port.turned(rotation));
                let anchor = match ports().min() {
                    Some(port) => Anchor::Port(port),
                    None if spec.inner_twins_before(written_at) == 0 => Anchor::Inner,
                    None => Anchor::SecondInner,
                };
                let part = Part {
                    name: PartName { anchor, kind: part.kind },
                    signs: part.signs.clone(),
                    ends: match part.kind.is_building() {
                        true => 8,
                        false => ports().filter(|port| port.is_middle()).count() as u16,
                    },
                    ports: ports().fold(0, |set, port| set | 1 << port as usize),
                    exits: 0,
                    touches: 0,
                };
                (written_at, part)
            })
            .collect();
        parts.sort_by_key(|(_, part)| part.name);
        let (order, mut parts): (Vec<usize>, Vec<Part>) = parts.into_iter().unzip();

        for (one, &written_at) in order.iter().enumerate() {
            for name in &spec.parts[written_at].touches {
                let named = spec.part_named(name);
                let other = order.iter().position(|&at| Some(at) == named);
                let other = other.expect("the schema checked the names");
                parts[one].touches |= 1 << other;
                parts[other].touches |= 1 << one;
            }
        }

        let holder = |port: Port| parts.iter().position(|part| part.ports().any(|own| own == port));
        let edges =
            Side::ALL.map(|side| match holder(side.ports()[1]).map(|at| parts[at].kind()) {
                Some(FeatureKind::City) => Terrain::City,
                Some(FeatureKind::Road) => Terrain::Road,
                Some(FeatureKind::River) => Terrain::River,
                _ => Terrain::Field,
            });
        let holders = Port::ALL.map(|port| holder(port).map_or(NO_PART, |at| at as u8));
        let plain = Side::ALL.into_iter().filter(|&side| edges[side as usize] == Terrain::Field);
        let second_ports: u16 = plain.map(|side| 1 << side.ports()[2] as usize).sum();
        parts.iter_mut().for_each(|part| part.exits = part.ports & !second_ports);
        let set_of = |is_member: fn(FeatureKind) -> bool| {
            parts.iter().enumerate().map(|(at, part)| u16::from(is_member(part.kind())) << at).sum()
        };
        let cities = set_of(|kind| kind == FeatureKind::City);
        let buildings =
            [set_of(|kind| kind == FeatureKind::Monastery), set_of(FeatureKind::is_building)];
        Self { parts, cities, buildings, edges, holders }
    }

    /// The parts that are buildings, as a bit set.
    pub(crate) fn buildings(&self, with_gardens: bool) -> u16 {
        self.buildings[usize::from(with_gardens)]
    }

    /// What an edge shows. The abbey's, which no part holds, count as fields.
    pub fn edge(&self, side: Side) -> Terrain {
        self.edges[side as usize]
    }

    /// The place in [`Face::parts`] of the part that holds this port.
    pub fn part_at(&self, port: Port) -> Option<usize> {
        Some(self.holder(port)).filter(|&at| at != NO_PART).map(usize::from)
    }

    /// Like [`Face::part_at`], for a port that is known to be held.
    pub(crate) fn holder(&self, port: Port) -> u8 {
        self.holders[port as usize]
    }

    /// The place in [`Face::parts`] of the part with this name.
    pub fn part_named(&self, name: PartName) -> Option<usize> {
        match name.anchor {
            Anchor::Port(port) => {
                self.part_at(port).filter(|&at| self.parts[at].kind() == name.kind)
            }
            Anchor::Inner | Anchor::SecondInner => {
                self.parts.iter().position(|part| part.name == name)
            }
        }
    }

    /// Whether laying one or the other makes no difference to the game.
    pub(super) fn plays_like(&self, other: &Self, gardens: bool) -> bool {
        let scenery = |(at, part): (usize, &Part)| {
            u16::from(!gardens && part.kind() == FeatureKind::Garden) << at
        };
        let scenery: u16 = self.parts.iter().enumerate().map(scenery).sum();
        self.parts.iter().zip(&other.parts).enumerate().all(|(at, (one, two))| {
            let same_neighbours =
                scenery >> at & 1 == 1 || (one.touches ^ two.touches) & !scenery == 0;
            (one.name, one.ports, &one.signs) == (two.name, two.ports, &two.signs)
                && same_neighbours
        })
    }
}
