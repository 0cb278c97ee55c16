//! The abbey: a tile in each player's hand, which fills a hole in place of a draw.

use std::sync::LazyLock;

use crate::rules::expansion::prelude::*;

impl TileKind {
    /// The abbey, which is in no pile: with Abbey & Mayor, each player holds one.
    pub fn abbey() -> Self {
        static ABBEY: LazyLock<Option<TileKind>> =
            LazyLock::new(|| TileKind::all().find(|it| it.is_walled()));
        ABBEY.expect("the abbey is among the tiles")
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
    // A turn that comes after the pile and before the last round is for another expansion's tile.
    let is_in_season = game.pile.left() > 0 || game.is_second_half() || game.is_last_round();
    is_in_season && can_be_laid_by(game, game.turn.seat)
}

pub(super) fn can_be_laid_by(game: &Game, seat: Seat) -> bool {
    game.has_abbey(seat) && sites(game).next().is_some()
}

fn on(square: Square) -> PlacedTile {
    PlacedTile { square, kind: TileKind::abbey(), rotation: Rotation::None }
}

pub(super) fn sites(game: &Game) -> impl Iterator<Item = Square> {
    game.board.holes().filter(|&hole| game.check_tile(on(hole)).is_ok())
}

pub(super) fn lay(game: &mut Game, square: Square, events: &mut impl Sink) -> Verdict {
    let (site, tile) = (game.board.check_hole(square)?, on(square));
    game.check_tile(tile)?;
    game.states.abbey_mayor.abbeys[game.turn.seat] = false;
    game.board.lay_walled(tile, site);
    game.announce(tile, events);
    game.go_on_after_tile();
    Ok(())
}

pub(super) fn decline(game: &mut Game, events: &mut impl Sink) -> Verdict {
    game.decline_offer(events);
    Ok(())
}
