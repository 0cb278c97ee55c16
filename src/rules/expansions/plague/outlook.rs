//! Where the Plague may go next. Nothing here is a rule.

use super::spread::check_target;
use crate::rules::expansion::prelude::*;

/// The steps from a square to the nearest active outbreak or active flea, if there is one.
pub fn steps_from(game: &Game, square: Square) -> Option<u32> {
    let sources = game.states.plague.chains.active_tiles().map(|tile| game.board.tile(tile).square);
    sources.map(|source| source.steps_to(square)).min()
}

/// Whether the next flea could be spread to the tile on this square.
pub fn threatens(game: &Game, square: Square) -> bool {
    game.states.plague.has_begun()
        && game.board.tile_at(square).is_some_and(|tile| check_target(game, tile).is_ok())
}

/// Whether the feature at `spot` has a part on such a tile.
pub fn meets_feature(game: &Game, spot: Spot) -> bool {
    let features = &game.board.features;
    let mut parts = game.board.find(spot).into_iter().flat_map(|part| features.parts(part));
    parts.any(|part| check_target(game, features.tile_of(part)).is_ok())
}

/// Whether this is the last moment of the half turn at which the Plague's moves are offered.
pub fn is_last_chance(game: &Game) -> bool {
    game.progress.stage == Stage::LastChance
}
