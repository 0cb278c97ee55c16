//! The Phantom: a second follower for the same tile.

use crate::rules::{Decision, FigureKind, Game, Move, MoveError, Sink, Spot, moves::require};

impl Game {
    pub(in crate::rules) fn phantom_is_offered(&self) -> bool {
        self.half.phantom_may_follow && self.has_choice(Decision::Phantom)
    }

    pub(in crate::rules) fn has_phantom_move(&self) -> bool {
        self.has_room_for(FigureKind::Phantom)
            || self.portal_moves(FigureKind::Phantom).next().is_some()
    }

    pub(in crate::rules) fn list_phantom_moves(&self, moves: &mut Vec<Move>) {
        self.list_placements(FigureKind::Phantom, moves);
        moves.extend(self.portal_moves(FigureKind::Phantom));
    }

    pub(in crate::rules) fn place_phantom(
        &mut self,
        kind: FigureKind,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        require(kind == FigureKind::Phantom, MoveError::WrongDecision(Decision::Phantom))?;
        self.deploy(kind, spot, events)?;
        self.next_stage();
        Ok(())
    }
}
