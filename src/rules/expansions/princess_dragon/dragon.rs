//! The dragon: a volcano brings it, and its tiles send it hunting, steered by each player in turn.

use rand::seq::IteratorRandom;

use crate::rules::expansion::prelude::*;

pub const STEPS: usize = 6;

impl Game {
    /// The dragon's square, once a volcano has brought it.
    pub fn dragon(&self) -> Option<Square> {
        self.states.princess_dragon.dragon.map(|tile| self.board.tile(tile).square)
    }

    /// The squares that the dragon has left in this hunt, in order, while a step is asked.
    pub fn dragon_trail(&self) -> &[Square] {
        if self.decision() == Some(Decision::Dragon) { trail(self) } else { &[] }
    }

    /// The steps that the dragon has yet to take, the one that is asked included. A dead end may
    /// cut them short.
    pub fn dragon_steps_left(&self) -> usize {
        if self.decision() == Some(Decision::Dragon) { STEPS - trail(self).len() } else { 0 }
    }
}

fn trail(game: &Game) -> &[Square] {
    &game.states.princess_dragon.trail
}

/// Moves the dragon's tiles in a shuffled pile to behind the first volcano, if that is yet to come.
///
/// Each gives its place to any later tile that may lie there, which leaves the rest of the pile as
/// random as if the dragon's tiles had been shuffled in after the volcano. One that might be buried
/// or set aside does not count.
pub(super) fn stack(game: &Game, tiles: &mut [TileKind], order: &mut Order) {
    let is_volcano = |tile: TileKind| tile.has_mark(Mark::Volcano);
    let river = game.pile().map(|(tile, _)| tile).filter(|tile| tile.has_river());
    if game.tiles().map(|tile| tile.kind).chain(game.drawn_tile()).chain(river).any(is_volcano) {
        return;
    }
    let mut shadow_end = 0;
    for place in 0..tiles.len() {
        let may_come = |tile: TileKind| !tile.has_mark(Mark::Dragon) && game.may_come(tile, place);
        if tiles[place].has_mark(Mark::Dragon)
            && let Some(later) =
                (place..tiles.len()).filter(|&it| may_come(tiles[it])).choose(order)
        {
            tiles.swap(place, later);
        }
        if is_volcano(tiles[place]) && place >= shadow_end {
            return;
        }
        shadow_end = shadow_end.max(place + 1 + game.shadow_of(tiles[place]));
    }
}

/// The active player takes the first step, and the others follow in their order.
pub(super) fn driver(game: &Game) -> Seat {
    (game.turn.seat + trail(game).len()) % game.players
}

pub fn is_summoned(game: &Game) -> bool {
    game.board.last().kind.has_mark(Mark::Volcano)
}

pub fn summon(game: &mut Game, events: &mut impl Sink) {
    let (from, to) = (game.dragon(), game.board.last().square);
    events.emit(|| Event::DragonSummoned { from, to });
    land(game, game.board.last_id(), events);
    game.next_stage();
}

pub fn is_woken(game: &Game) -> bool {
    game.states.princess_dragon.dragon.is_some() && game.board.last().kind.has_mark(Mark::Dragon)
}

/// Whether the moves that are offered beside decisions are offered before the hunt too. In
/// revision 1 they were not.
pub fn grants_a_word(game: &Game) -> bool {
    game.revision > Revision::First && is_woken(game) && game.has_move_beside()
}

pub fn wake(game: &mut Game, events: &mut impl Sink) {
    if let Some(square) = game.dragon() {
        events.emit(|| Event::DragonWoke(square));
    }
    game.next_stage();
}

pub fn hunts_on(game: &Game) -> bool {
    is_woken(game) && trail(game).len() < STEPS && moves(game).next().is_some()
}

pub(super) fn moves(game: &Game) -> impl Iterator<Item = Move> {
    game.dragon().into_iter().flat_map(|from| ways(game, from, trail(game))).map(Move::Dragon)
}

/// Where the dragon could step from a square, having left this trail.
pub fn ways(game: &Game, from: Square, trail: &[Square]) -> impl Iterator<Item = Square> {
    let beside = Side::ALL.into_iter().map(move |side| from.beside(side));
    beside.filter(|&square| check_entry(game, square, trail).is_ok())
}

fn check_entry(game: &Game, square: Square, trail: &[Square]) -> Result<TileId, MoveError> {
    let tile = game.board.tile_at(square).ok_or(MoveError::NoTile)?;
    require(!trail.contains(&square), MoveError::DragonTurnsBack)?;
    game.check_beast(tile)?;
    require(game.fairy() != Some(square), MoveError::FairyGuards).map(|()| tile)
}

pub(super) fn step(game: &mut Game, to: Square, events: &mut impl Sink) -> Verdict {
    let from = game.dragon().ok_or(MoveError::NotAsked)?;
    require(from.steps_to(to) == 1, MoveError::FarFromDragon)?;
    let tile = check_entry(game, to, trail(game))?;
    events.emit(|| Event::DragonMoved { seat: driver(game), from, to });
    game.states.princess_dragon.trail.push(from);
    land(game, tile, events);
    game.go_on_from(Stage::MoveDragon);
    Ok(())
}

fn land(game: &mut Game, tile: TileId, events: &mut impl Sink) {
    game.states.princess_dragon.dragon = Some(tile);
    game.ravage(tile, Homecoming::Dragon, events);
}
