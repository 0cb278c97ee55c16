//! The empty squares beside a tile, and the edges that each asks for.
//!
//! They are kept as bit sets, so that one face is tried on 64 squares at once.

use crate::rules::{
    Side, Square,
    bits::ones,
    tiles::{Face, Terrain},
};

/// An open square's place in the frontier. It is used again once that square is filled.
pub type Slot = u16;

const BLOCK: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Block {
    open: u64,
    /// By side and terrain: the squares on which that edge would clash with the neighbour.
    clashes: [[u64; 4]; 4],
    squares: [Square; BLOCK],
}

impl Block {
    fn fitting(&self, face: &Face) -> u64 {
        let clashing = |side: Side| self.clashes[side as usize][face.edge(side) as usize];
        Side::ALL.into_iter().fold(self.open, |set, side| set & !clashing(side))
    }

    fn squares_in(&self, set: u64) -> impl Iterator<Item = Square> {
        ones(set).map(|bit| self.squares[bit % BLOCK])
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Frontier {
    blocks: Vec<Block>,
}

clone_in_place!(Frontier { blocks });

impl Frontier {
    pub fn open(&mut self, square: Square) -> Slot {
        let roomy = self.blocks.iter().position(|block| block.open != u64::MAX);
        let index = roomy.unwrap_or_else(|| {
            self.blocks.push(Block { open: 0, clashes: [[0; 4]; 4], squares: [square; BLOCK] });
            self.blocks.len() - 1
        });
        let block = &mut self.blocks[index];
        let bit = block.open.trailing_ones() as usize % BLOCK;
        block.open |= 1 << bit;
        block.squares[bit] = square;
        (index * BLOCK + bit) as Slot
    }

    pub fn close(&mut self, slot: Slot) {
        let (index, bit) = locate(slot);
        let block = &mut self.blocks[index];
        block.open &= !bit;
        for set in block.clashes.as_flattened_mut() {
            *set &= !bit;
        }
    }

    /// Notes that a tile on this square must show `terrain` on `side`.
    pub fn require(&mut self, slot: Slot, side: Side, terrain: Terrain) {
        let (index, bit) = locate(slot);
        let clashes = &mut self.blocks[index].clashes[side as usize];
        for set in clashes.iter_mut() {
            *set |= bit;
        }
        clashes[terrain as usize] &= !bit;
    }

    pub fn fits(&self, slot: Slot, face: &Face) -> bool {
        let (index, bit) = locate(slot);
        self.blocks[index].fitting(face) & bit != 0
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.blocks.iter().flat_map(|block| block.squares_in(block.open))
    }

    pub fn squares_for(&self, face: &Face) -> impl Iterator<Item = Square> {
        self.blocks.iter().flat_map(|block| block.squares_in(block.fitting(face)))
    }
}

fn locate(slot: Slot) -> (usize, u64) {
    (usize::from(slot) / BLOCK, 1 << (usize::from(slot) % BLOCK))
}
