//! What lies on each square.
//!
//! A hash table sized for the pile, so that the board has no edge and is still small to copy.

use super::{TileId, frontier::Slot};
use crate::rules::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Nothing,
    Open(Slot),
    Tile(TileId),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Squares {
    entries: Vec<(Square, Content)>,
}

clone_in_place!(Squares { entries });

impl Squares {
    pub fn new(tiles: usize) -> Self {
        // A straight row of tiles opens the most squares. Half the table stays free, for speed.
        let squares = 3 * tiles + 2;
        let vacant = (Square::default(), Content::Nothing);
        Self { entries: vec![vacant; (2 * squares).next_power_of_two()] }
    }

    pub fn get(&self, square: Square) -> Content {
        self.entries[self.position(square)].1
    }

    pub fn entry(&mut self, square: Square) -> &mut Content {
        let position = self.position(square);
        let entry = &mut self.entries[position];
        entry.0 = square;
        &mut entry.1
    }

    fn position(&self, square: Square) -> usize {
        // Rows of this odd length keep the squares of a compact board from colliding.
        const ROW: isize = 23;
        let mask = self.entries.len() - 1;
        let mut position = (isize::from(square.y) * ROW + isize::from(square.x)) as usize;
        loop {
            let (key, content) = self.entries[position & mask];
            if key == square || content == Content::Nothing {
                return position & mask;
            }
            // A long odd stride leaves the board's own cluster at once, and visits every entry.
            position = position.wrapping_add(mask >> 1);
        }
    }
}
