//! A road that is built across a tile, from one plain field edge to the opposite one.

use std::sync::OnceLock;

use super::{Anchor, DESIGNS, Face, Part, PartName, Terrain, TileKind};
use crate::rules::{FeatureKind, Port, Rotation, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    NorthSouth,
    EastWest,
}

/// Keeps a span's place among the parts on the table. No figure can stand on a river.
pub static UNBUILT: Part = Part {
    name: PartName { anchor: Anchor::Inner, kind: FeatureKind::River },
    signs: &[],
    ends: 1,
    touches: 0,
    ports: 0,
    exits: 0,
};

impl Axis {
    pub const ALL: [Self; 2] = [Self::NorthSouth, Self::EastWest];

    pub fn of(side: Side) -> Self {
        Self::ALL[side as usize % 2]
    }

    /// The axis of a straight road with this port.
    pub fn through(name: PartName) -> Option<Self> {
        let Anchor::Port(port) = name.anchor else { return None };
        (name.kind == FeatureKind::Road && port.is_middle()).then(|| Self::of(port.side()))
    }

    pub fn sides(self) -> [Side; 2] {
        [Side::ALL[self as usize], Side::ALL[self as usize + 2]]
    }

    fn ports(self) -> [Port; 2] {
        self.sides().map(|side| side.ports()[1])
    }

    /// The name of a span along it.
    pub fn road(self) -> PartName {
        PartName { anchor: Anchor::Port(self.ports()[0]), kind: FeatureKind::Road }
    }
}

impl Face {
    pub(crate) fn can_be_spanned(&self, axis: Axis) -> bool {
        axis.sides().iter().all(|&side| self.edge(side) == Terrain::Field)
    }

    /// The span comes last, so that the other parts keep their places. It touches them all.
    fn spanned(&self, axis: Axis) -> Self {
        let (own, mut face) = (self.parts.len(), Self { ..*self });
        let mut ports = 0;
        for port in axis.ports() {
            face.edges[port.side() as usize] = Terrain::Road;
            face.holders[port as usize] = own as u8;
            ports |= 1 << port as usize;
        }
        let touches = (1 << own) - 1;
        let span = Part { name: axis.road(), signs: &[], ends: 2, touches, ports, exits: ports };
        let under =
            self.parts.iter().map(|part| Part { touches: part.touches | 1 << own, ..*part });
        Self { parts: under.chain([span]).collect::<Vec<_>>().leak(), ..face }
    }
}

impl TileKind {
    /// The tile as it lies with a span. Few are ever built, so each is worked out when first needed.
    pub(crate) fn spanned_face(self, rotation: Rotation, axis: Axis) -> &'static Face {
        static FACES: [[[OnceLock<Face>; 2]; 4]; DESIGNS] =
            [const { [const { [const { OnceLock::new() }; 2] }; 4] }; DESIGNS];
        let face = &FACES[self.index()][rotation as usize][axis as usize];
        face.get_or_init(|| self.face(rotation).spanned(axis))
    }
}
