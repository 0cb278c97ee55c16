//! The abbey: a tile in each player's hand, which fills a hole in place of a draw.

use crate::rules::expansion::prelude::*;

impl TileKind {
    /// The abbey, which is in no pile: with Abbey & Mayor, each player holds one.
    pub fn abbey() -> Self {
        Self::all().find(|kind| kind.is_walled()).expect("the abbey is among the tiles")
    }
}

impl Game {
    /// Whether a player's abbey is still in hand.
    ///
    /// # Panics
    /// If the seat is not below [`MAX_PLAYERS`].
    pub fn has_abbey(&self, seat: Seat) -> bool {
        self.states.abbey_mayor.abbeys[seat]
    }
}

pub fn is_offered(game: &Game) -> bool {
    can_be_laid_by(game, game.turn.seat)
}

pub(super) fn can_be_laid_by(game: &Game, seat: Seat) -> bool {
    game.has_abbey(seat) && game.board.holes().next().is_some()
}

pub(super) fn lay(game: &mut Game, square: Square, events: &mut impl Sink) -> Verdict {
    let site = game.board.check_hole(square)?;
    let tile = PlacedTile { square, kind: TileKind::abbey(), rotation: Rotation::None };
    game.states.abbey_mayor.abbeys[game.turn.seat] = false;
    game.board.lay_walled(tile, site);
    game.announce(tile, events);
    game.go_on_after_tile();
    Ok(())
}

pub(super) fn decline(game: &mut Game, events: &mut impl Sink) -> Verdict {
    game.half.has_declined_tile = true;
    game.draw_or_finish(events);
    Ok(())
}
