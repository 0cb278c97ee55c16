//! A tile in one rotation, laid out for quick look-up.

use super::{Anchor, Port, Sign, Terrain};
use crate::rules::{FeatureKind, Side, bits::ones};

pub(super) const NO_PART: u8 = u8::MAX;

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
    pub signs: &'static [Sign],
    /// The edges at which it has to be continued or, for a building, the squares round it.
    pub(crate) ends: u16,
    pub(crate) touches: u16,
    pub(super) ports: u16,
    pub(super) exits: u16,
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

    /// Its ports, and those that it shares with the part that holds them.
    pub(crate) fn reach(&self) -> impl Iterator<Item = Port> + use<> {
        ones(self.ports | self.exits).map(|port| Port::ALL[port])
    }

    #[doc(hidden)]
    pub fn reaches(&self, port: Port) -> bool {
        (self.ports | self.exits) >> port as usize & 1 == 1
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
    pub parts: &'static [Part],
    /// The parts that are cities, as a bit set.
    pub(crate) cities: u16,
    pub(super) buildings: [u16; 2],
    pub(super) edges: [Terrain; 4],
    pub(super) holders: [u8; 12],
}

impl Face {
    /// The parts that are buildings, as a bit set.
    pub(crate) fn buildings(&self, with_gardens: bool) -> u16 {
        self.buildings[usize::from(with_gardens)]
    }

    /// What an edge shows. A walled tile's, which no part holds, count as fields.
    pub fn edge(&self, side: Side) -> Terrain {
        self.edges[side as usize]
    }

    /// Whether neither a city nor any field holds an edge.
    pub fn is_bare(&self, side: Side) -> bool {
        let [left, _, right] = side.ports().map(|port| self.part_at(port));
        self.edge(side) != Terrain::City && left.or(right).is_none()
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
}
