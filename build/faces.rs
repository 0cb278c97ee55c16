//! Works out how a tile lies in each rotation.

use super::{
    schema::{Kind, Name, TileSpec},
    terrain::{Anchor, MAX_PARTS, Port, Terrain},
};

const _: () =
    assert!(MAX_PARTS < u16::BITS as usize, "a tile's parts and a span are sets of 16 bits");

/// The fields are those of `Part` in `src/rules/tiles/face.rs`.
pub struct Part<'a> {
    pub anchor: Anchor,
    pub kind: &'a Kind,
    pub signs: &'a [Name],
    pub ends: u16,
    pub touches: u16,
    pub ports: u16,
    pub exits: u16,
}

pub struct Face<'a> {
    pub parts: Vec<Part<'a>>,
    pub edges: [Terrain; 4],
}

impl<'a> Face<'a> {
    pub fn new(tile: &'a TileSpec, quarters: usize) -> Self {
        let mut written: Vec<_> =
            (0..tile.parts.len()).map(|at| (at, Part::new(tile, at, quarters))).collect();
        written.sort_by_key(|(_, part)| (part.anchor, part.kind));
        let (order, parts): (Vec<usize>, _) = written.into_iter().unzip();
        let mut face = Self { parts, edges: [Terrain::Field; 4] };
        for (one, &written_at) in order.iter().enumerate() {
            for name in &tile.parts[written_at].touches {
                let other = order.iter().position(|&at| Some(at) == tile.part_named(name));
                let other = other.expect("the schema checked the names");
                face.parts[one].touches |= 1 << other;
                face.parts[other].touches |= 1 << one;
            }
        }
        for (side, ports) in Port::ALL.chunks(3).enumerate() {
            match face.holder(ports[1]).map(|at| face.parts[at].kind) {
                Some(Kind::City) => face.edges[side] = Terrain::City,
                Some(Kind::Road) => face.edges[side] = Terrain::Road,
                Some(Kind::River) => face.edges[side] = Terrain::River,
                _ => face.parts.iter_mut().for_each(|it| it.exits &= !(1 << ports[2] as usize)),
            }
        }
        face
    }

    pub fn holder(&self, port: Port) -> Option<usize> {
        self.parts.iter().position(|part| part.ports >> port as usize & 1 == 1)
    }

    /// Its parts of some kinds, as a bit set.
    pub fn parts_that(&self, is_member: impl Fn(&Kind) -> bool) -> u16 {
        self.parts.iter().enumerate().map(|(at, part)| u16::from(is_member(part.kind)) << at).sum()
    }

    /// Whether laying one or the other makes no difference to the game.
    pub fn plays_like(&self, other: &Self, gardens: bool) -> bool {
        let scenery = self.parts_that(|kind| !gardens && *kind == Kind::Garden);
        self.parts.iter().zip(&other.parts).enumerate().all(|(at, (one, two))| {
            let same_neighbours =
                scenery >> at & 1 == 1 || (one.touches ^ two.touches) & !scenery == 0;
            let look = |it: &Part<'a>| (it.anchor, it.kind, it.ports, it.exits, it.signs);
            look(one) == look(two) && same_neighbours
        })
    }
}

impl<'a> Part<'a> {
    fn new(tile: &'a TileSpec, written_at: usize, quarters: usize) -> Self {
        const SQUARES_ROUND_A_BUILDING: u16 = 8;
        let spec = &tile.parts[written_at];
        let turn = |&port: &Port| Port::ALL[(port as usize + quarters * 3) % 12];
        let turned = || spec.ports.iter().map(turn);
        let ports = turned().fold(0, |set, port| set | 1 << port as usize);
        let shared = spec.shares.iter().map(turn).fold(0, |set, port| set | 1 << port as usize);
        Self {
            anchor: match turned().min() {
                Some(port) => Anchor::Port(port),
                None if tile.inner_twins_before(written_at) == 0 => Anchor::Inner,
                None => Anchor::SecondInner,
            },
            kind: &spec.kind,
            signs: &spec.signs,
            ends: match spec.kind {
                Kind::Monastery | Kind::Garden | Kind::Building(_) => SQUARES_ROUND_A_BUILDING,
                // No tile closes it.
                Kind::Site(_) => 1,
                _ => (turned().filter(|port| port.is_middle()).count() + spec.shares.len()) as u16,
            },
            touches: 0,
            ports,
            exits: ports | shared,
        }
    }
}
