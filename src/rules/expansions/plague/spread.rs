//! The flea that each turn owes.

use super::chains::{self, EVERY_FLEA, Tokens};
use crate::rules::{bits::ones, board::TileSet, expansion::prelude::*};

impl Game {
    /// Whether this turn's flea has yet to be spread. There may be no tile for it.
    pub fn spread_is_owed(&self) -> bool {
        self.states.plague.has_begun() && !self.states.plague.turn.spread_settled
    }
}

/// Offers the tiles that could take a flea, some of them more than once, until one is taken.
#[inline(always)]
fn find_exposed(game: &Game, mut takes: impl FnMut(TileId) -> bool) -> bool {
    let chains = &game.states.plague.chains;
    for source in chains.front() {
        for tile in game.board.sides_of(source) {
            if chains.is_free(tile) && game.check_marker(tile).is_ok() && takes(tile) {
                return true;
            }
        }
    }
    false
}

/// Whether a flea could be spread to this tile.
pub fn check_target(game: &Game, tile: TileId) -> Verdict {
    let chains = &game.states.plague.chains;
    require(chains.on(tile) == 0, MoveError::NoRoomForFlea)?;
    game.check_marker(tile)?;
    require(chains.beside(tile, &game.board) & chains.active() != 0, MoveError::FarFromPlague)
}

#[inline(always)]
pub fn is_possible(game: &Game) -> bool {
    game.spread_is_owed() && find_exposed(game, |_| true)
}

pub fn list_flea_moves(game: &Game, moves: &mut Vec<Move>) {
    if game.spread_is_owed() {
        let mut found = TileSet::new();
        find_exposed(game, |tile| {
            if found.insert(tile) {
                moves.push(Move::Flea(game.board.tile(tile).square));
            }
            false
        });
    }
}

pub fn spread(game: &mut Game, square: Square, events: &mut impl Sink) -> Verdict {
    require(game.states.plague.has_begun(), MoveError::NoOutbreak)?;
    require(game.spread_is_owed(), MoveError::NoSpreadOwed)?;
    let target = game.board.tile_at(square).ok_or(MoveError::NoTile)?;
    check_target(game, target)?;
    let plague = &mut game.states.plague;
    if plague.fleas.is_full() {
        plague.turn.target = Some(target);
        game.ask(Decision::Lift);
    } else {
        let flea = plague.fleas.len();
        plague.fleas.push(Flea { square, active: true });
        land(game, flea, target, None, events);
    }
    Ok(())
}

/// Those of these fleas that may be taken for a spread to `target`.
fn liftable(game: &Game, fleas: Tokens, target: TileId) -> Tokens {
    let latent = game.states.plague.latent_fleas();
    if latent != 0 {
        return fleas & latent;
    }
    let chains = &game.states.plague.chains;
    let start = chains.beside(target, &game.board);
    let needed = |among: Tokens| -> Tokens {
        let suspects = among & chains.chain(start, 0).unwrap_or(0);
        ones(suspects).map(chains::flea).filter(|&it| chains.chain(start, it).is_none()).sum()
    };
    match fleas & !needed(fleas) {
        0 if needed(EVERY_FLEA) == EVERY_FLEA => fleas,
        spare => spare,
    }
}

pub fn list_lift_moves(game: &Game, moves: &mut Vec<Move>) {
    let plague = &game.states.plague;
    let liftable = plague.turn.target.map_or(0, |it| liftable(game, EVERY_FLEA, it));
    moves.extend(ones(liftable).map(|index| Move::Lift(plague.fleas[index].square)));
}

pub fn lift(game: &mut Game, square: Square, events: &mut impl Sink) -> Verdict {
    let plague = &game.states.plague;
    let target = plague.turn.target.ok_or(MoveError::NotAsked)?;
    let token = game.board.tile_at(square).map_or(0, |tile| plague.chains.on(tile));
    require(token & EVERY_FLEA != 0, MoveError::NoFlea)?;
    let refusal = match plague.latent_fleas() {
        0 => MoveError::LiftCutsOff,
        _ => MoveError::LatentFirst,
    };
    require(liftable(game, token, target) != 0, refusal)?;
    game.states.plague.chains.lift(token);
    game.states.plague.turn.target = None;
    land(game, token.trailing_zeros() as usize, target, Some(square), events);
    Ok(())
}

fn land(game: &mut Game, flea: usize, tile: TileId, from: Option<Square>, events: &mut impl Sink) {
    let (plague, to) = (&mut game.states.plague, game.board.tile(tile).square);
    plague.fleas[flea].square = to;
    plague.chains.put(chains::flea(flea), tile, &game.board);
    plague.update_fleas();
    plague.turn.spread_settled = true;
    events.emit(|| Event::FleaSpread { to, from });
    game.clear_tile(tile, Homecoming::Flea, events);
    game.ask_again();
}
