//! The magic portal: one follower may go to any tile.

use crate::rules::{
    Event, FigureKind, Game, Move, MoveError, Sink, board::PartId, moves::require, tiles::Mark,
};

impl Game {
    fn check_portal(&self, kind: FigureKind) -> Result<(), MoveError> {
        let has_portal = self.board.last().kind.has_mark(Mark::Portal);
        require(has_portal && kind.is_follower(), MoveError::NotOnNewTile)?;
        require(!self.half.portal_is_used, MoveError::PortalUsed)
    }

    /// The places for a figure on all tiles but the new one.
    pub(in crate::rules) fn portal_moves(&self, kind: FigureKind) -> impl Iterator<Item = Move> {
        let is_open = self.check_portal(kind).is_ok() && self.in_hand(self.turn.seat, kind) > 0;
        let older = if is_open { self.board.parts_on(self.board.last_id()).start } else { 0 };
        let free = (0..older).filter(move |&part| self.check_distant_ground(kind, part).is_ok());
        free.map(move |part| Move::Figure(kind, self.board.spot(part)))
    }

    #[inline(never)]
    pub(in crate::rules) fn deploy_through_portal(
        &mut self,
        kind: FigureKind,
        part: PartId,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        self.check_portal(kind)?;
        require(self.in_hand(self.turn.seat, kind) > 0, MoveError::NotInHand)?;
        self.check_distant_ground(kind, part)?;
        self.half.portal_is_used = true;
        let (from, to) = (self.board.last().square, self.board.spot(part));
        events.emit(|| Event::PortalUsed { from, to });
        self.stand(self.turn.seat, kind, part, events);
        Ok(())
    }
}
