//! The Phantom: a second follower for the same tile.

use crate::rules::{Decision, FigureKind, Game, Move, MoveError, Sink, Spot, moves::require};

impl Game {
    pub(in crate::rules) fn phantom_moves(&self) -> impl Iterator<Item = Move> {
        self.placements_of(FigureKind::Phantom)
    }

    pub(in crate::rules) fn place_phantom(
        &mut self,
        kind: FigureKind,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        require(kind == FigureKind::Phantom, MoveError::WrongDecision(Decision::Phantom))?;
        self.place_figure(kind, spot, events)
    }
}
