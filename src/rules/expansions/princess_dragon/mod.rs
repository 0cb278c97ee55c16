//! The Princess & the Dragon, with the fairy and the magic portal.

mod dragon;
mod fairy;
mod portal;
mod princess;

pub use dragon::{Dragon, Trail, stack};
pub use fairy::Fairy;

use crate::rules::{Game, Move, invariants::ensure};

impl Game {
    /// What this expansion offers in place of a figure on the new tile.
    fn princess_dragon_moves(&self) -> impl Iterator<Item = Move> {
        let kinds = self.figures.kinds_in_hand(self.turn.seat);
        let portal = kinds.flat_map(|kind| self.portal_moves(kind));
        portal.chain(self.fairy_moves()).chain(self.princess_moves())
    }

    #[inline(never)]
    pub(in crate::rules) fn has_princess_dragon_move(&self) -> bool {
        self.princess_dragon_moves().next().is_some()
    }

    #[inline(never)]
    pub(in crate::rules) fn list_princess_dragon_moves(&self, moves: &mut Vec<Move>) {
        self.princess_dragon_moves().for_each(|it| moves.push(it));
    }

    pub(in crate::rules) fn check_dragon_invariants(&self) -> Result<(), &'static str> {
        if let Some(dragon) = self.dragon() {
            let figures = self.figures().map(|figure| figure.spot.square);
            let mut others = figures.chain(self.courier()).chain(self.fairy());
            ensure(others.all(|square| square != dragon), "the dragon has its tile to itself")?;
        }
        let is_beside = self.fairy_ward().is_none_or(|it| Some(it.spot.square) == self.fairy());
        ensure(is_beside, "the fairy stands on her follower's tile")
    }
}
