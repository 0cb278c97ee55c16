//! How many of the tiles left would fit a gap, and what they would do there.

use crate::rules::{
    Game, Port, Rotation, Side, TileKind,
    survey::Gap,
    tiles::{Face, Terrain},
};

/// What is wanted of a tile, besides fitting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Nothing,
    /// It leaves the road or city at this port no new open end.
    Closes(Port),
    /// It has both ports in one feature.
    Joins(Port, Port),
}

/// A gap's edges and a wish, as one number. None of them is 0.
fn key(edges: [Option<Terrain>; 4], wish: Wish) -> u32 {
    let wish = match wish {
        Wish::Nothing => 1,
        Wish::Closes(port) => 2 + port as u32,
        Wish::Joins(one, other) => 16 * (1 + one as u32) + other as u32,
    };
    edges.into_iter().fold(wish, |key, edge| key << 3 | edge.map_or(4, |it| it as u32))
}

/// Counts tiles in one pile. A turn's many positions ask the same few questions, so it remembers.
pub struct Odds {
    pile: Vec<(TileKind, u16)>,
    answers: [(u32, u16); 1 << Self::BITS],
}

impl Default for Odds {
    fn default() -> Self {
        Self { pile: Vec::new(), answers: [(0, 0); _] }
    }
}

impl Odds {
    const BITS: u32 = 9;

    pub fn count_pile_of(&mut self, game: &Game) {
        self.pile.clear();
        self.pile.extend(game.pile().map(|(tile, copies)| (tile, copies as u16)));
        self.answers.fill((0, 0));
    }

    #[inline]
    pub fn tiles_for(&mut self, gap: Gap, wish: Wish) -> u16 {
        // Multiplying by 2³² over the golden ratio spreads like keys far apart.
        const SCATTER: u32 = 0x9e37_79b9;
        let key = key(gap.edges, wish);
        let place = (key.wrapping_mul(SCATTER) >> (u32::BITS - Self::BITS)) as usize;
        if self.answers[place].0 != key {
            self.answers[place] = (key, self.count(gap.edges, wish));
        }
        self.answers[place].1
    }

    fn count(&self, edges: [Option<Terrain>; 4], wish: Wish) -> u16 {
        let asked = u32::from_le_bytes(edges.map(|edge| edge.map_or(0, |_| u8::MAX)));
        let wanted = u32::from_le_bytes(edges.map(|edge| edge.map_or(0, |it| it as u8)));
        let grants = |face: &Face| {
            u32::from_le_bytes(Side::ALL.map(|side| face.edge(side) as u8)) & asked == wanted
                && match wish {
                    Wish::Nothing => true,
                    Wish::Closes(port) => face.part_at(port).is_some_and(|part| {
                        face.parts[part].ports().all(|end| edges[end.side() as usize].is_some())
                    }),
                    Wish::Joins(one, other) => face.part_at(one) == face.part_at(other),
                }
        };
        let suits = |tile: TileKind| Rotation::ALL.into_iter().any(|it| grants(tile.face(it)));
        self.pile.iter().filter(|(tile, _)| suits(*tile)).map(|(_, copies)| copies).sum()
    }
}
