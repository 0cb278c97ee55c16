//! Which fleas and outbreaks lie side by side, and which of them are active.

use super::{FLEAS, OUTBREAK_TOKENS};
use crate::rules::{
    bits::ones,
    board::{Board, TileId},
};

/// A set of fleas and outbreak tokens, a bit each: the fleas first.
pub type Tokens = u32;

pub const EVERY_FLEA: Tokens = (1 << FLEAS) - 1;

pub fn flea(index: usize) -> Tokens {
    1 << index
}

pub fn outbreak(index: usize) -> Tokens {
    1 << (FLEAS + index)
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Chains {
    /// By tile.
    tokens: Vec<Tokens>,
    /// By token: its tile, and the tokens beside it.
    tiles: [TileId; FLEAS + OUTBREAK_TOKENS],
    links: [Tokens; FLEAS + OUTBREAK_TOKENS],
    active: Tokens,
    /// Those with a free tile beside them.
    outermost: Tokens,
    /// No chain can have broken since `active` was worked out.
    is_whole: bool,
}

clone_in_place!(Chains { tokens, tiles, links, active, outermost, is_whole });

impl Chains {
    pub fn on(&self, tile: TileId) -> Tokens {
        self.tokens.get(usize::from(tile)).copied().unwrap_or(0)
    }

    /// Whether there is such a tile, and no token on it.
    pub fn is_free(&self, tile: TileId) -> bool {
        self.tokens.get(usize::from(tile)) == Some(&0)
    }

    pub fn keep_up_with(&mut self, board: &Board) {
        while self.tokens.len() <= usize::from(board.last_id()) {
            self.outermost |= self.beside(self.tokens.len() as TileId, board);
            self.tokens.push(0);
        }
    }

    pub fn beside(&self, tile: TileId, board: &Board) -> Tokens {
        board.sides_of(tile).into_iter().fold(0, |found, neighbour| found | self.on(neighbour))
    }

    pub fn has_room_beside(&self, tile: TileId, board: &Board) -> bool {
        board.sides_of(tile).into_iter().any(|neighbour| self.is_free(neighbour))
    }

    pub fn active(&self) -> Tokens {
        self.active
    }

    pub fn active_tiles(&self) -> impl Iterator<Item = TileId> {
        ones(self.active).map(|token| self.tiles[token])
    }

    /// Those of them that have a free tile beside them.
    pub fn front(&self) -> impl Iterator<Item = TileId> {
        ones(self.active & self.outermost).map(|token| self.tiles[token])
    }

    /// An outbreak starts active. A flea is, if it has a link.
    pub fn put(&mut self, token: Tokens, tile: TileId, board: &Board) {
        self.tokens[usize::from(tile)] = token;
        let (index, links) = (token.trailing_zeros() as usize, self.beside(tile, board));
        (self.tiles[index], self.links[index]) = (tile, links);
        ones(links).for_each(|other| self.links[other] |= token);
        for near in ones(links | token) {
            let has_room = self.has_room_beside(self.tiles[near], board);
            self.outermost = self.outermost & !(1 << near) | Tokens::from(has_room) << near;
        }
        // Only a flea that has been lifted can have broken a chain.
        let is_linked = token & EVERY_FLEA == 0 || links & self.active != 0;
        match self.is_whole && is_linked {
            true => self.spread_from(token),
            false => self.activate(self.active | token),
        }
    }

    /// Takes a flea up, to be [put](Self::put) somewhere else.
    pub fn lift(&mut self, flea: Tokens) {
        let index = flea.trailing_zeros() as usize;
        self.tokens[usize::from(self.tiles[index])] = 0;
        ones(self.links[index]).for_each(|other| self.links[other] &= !flea);
        self.outermost |= self.links[index];
        self.is_whole &= self.active & flea == 0 || self.links[index].count_ones() <= 1;
        self.active &= !flea;
    }

    pub fn eradicate(&mut self, outbreak: Tokens) {
        self.activate(self.active & !outbreak);
    }

    /// Makes the outbreaks in `tokens` the active ones, with every flea that a chain links to them.
    fn activate(&mut self, tokens: Tokens) {
        (self.active, self.is_whole) = (0, true);
        self.spread_from(tokens & !EVERY_FLEA);
    }

    fn spread_from(&mut self, mut fresh: Tokens) {
        while fresh != 0 {
            self.active |= fresh;
            fresh = self.linked_to(fresh) & EVERY_FLEA & !self.active;
        }
    }

    /// Looks for a chain from one of `start` to an active outbreak that avoids the flea `without`.
    /// If there is one, it lies within the fleas returned.
    pub fn chain(&self, start: Tokens, without: Tokens) -> Option<Tokens> {
        let (mut passed, mut next) = (0, start);
        while next & self.active & !EVERY_FLEA == 0 {
            let fresh = next & EVERY_FLEA & !without & !passed;
            if fresh == 0 {
                return None;
            }
            passed |= fresh;
            next = self.linked_to(fresh);
        }
        Some(passed)
    }

    fn linked_to(&self, tokens: Tokens) -> Tokens {
        ones(tokens).fold(0, |found, token| found | self.links[token])
    }
}
