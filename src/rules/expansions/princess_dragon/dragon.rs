//! The dragon: a volcano brings it, and its tiles send it hunting, steered by each player in turn.

use arrayvec::ArrayVec;
use rand::{Rng, seq::IteratorRandom};

use crate::rules::{
    Decision, Event, Game, Homecoming, Move, MoveError, Rule, Seat, Side, Sink, Square, TileKind,
    board::TileId, expansions::plague, moves::require, tiles::Mark, turn::Stage,
};

const STEPS: usize = 6;

/// The dragon's tile, once a volcano has brought it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dragon(Option<TileId>);

/// The squares that the dragon has left in one hunt.
pub type Trail = ArrayVec<Square, STEPS>;

impl Dragon {
    pub fn is_on(self, tile: TileId) -> bool {
        self.0 == Some(tile)
    }
}

/// Moves the dragon's tiles in a shuffled pile to behind the first volcano, if that is yet to come.
///
/// Each gives its place to any later tile that may lie there, which leaves the rest of the pile as
/// random as if the dragon's tiles had been shuffled in after the volcano.
pub fn stack(game: &Game, tiles: &mut [TileKind], rng: &mut impl Rng) {
    let is_volcano = |tile: TileKind| tile.has_mark(Mark::Volcano);
    let mut shown = game.tiles().map(|tile| tile.kind).chain(game.drawn_tile());
    if !game.rules.has(Rule::PrincessDragon) || shown.any(is_volcano) {
        return;
    }
    for place in 0..tiles.len() {
        let may_come =
            |tile: TileKind| !tile.has_mark(Mark::Dragon) && plague::may_come(game, tile, place);
        if tiles[place].has_mark(Mark::Dragon)
            && let Some(later) = (place..tiles.len()).filter(|&it| may_come(tiles[it])).choose(rng)
        {
            tiles.swap(place, later);
        }
        if is_volcano(tiles[place]) {
            return;
        }
    }
}

impl Game {
    /// The dragon's square, once a volcano has brought it.
    pub fn dragon(&self) -> Option<Square> {
        self.dragon.0.map(|tile| self.board.tile(tile).square)
    }

    /// The squares that the dragon has left in this hunt, in order, while a step is asked.
    pub fn dragon_trail(&self) -> &[Square] {
        if self.decision() == Some(Decision::Dragon) { &self.half.trail } else { &[] }
    }

    /// The steps that the dragon has yet to take, the one that is asked included. A dead end may
    /// cut them short.
    pub fn dragon_steps_left(&self) -> usize {
        if self.decision() == Some(Decision::Dragon) { STEPS - self.half.trail.len() } else { 0 }
    }

    /// The active player takes the first step, and the others follow in their order.
    pub(in crate::rules) fn dragon_driver(&self) -> Seat {
        (self.turn.seat + self.half.trail.len()) % self.players
    }

    pub(in crate::rules) fn tile_is_volcano(&self) -> bool {
        self.board.last().kind.has_mark(Mark::Volcano)
    }

    pub(in crate::rules) fn summon_dragon(&mut self, events: &mut impl Sink) {
        let (from, to) = (self.dragon(), self.board.last().square);
        events.emit(|| Event::DragonSummoned { from, to });
        self.land_dragon(self.board.last_id(), events);
        self.next_stage();
    }

    pub(in crate::rules) fn tile_wakes_dragon(&self) -> bool {
        self.dragon.0.is_some() && self.board.last().kind.has_mark(Mark::Dragon)
    }

    pub(in crate::rules) fn wake_dragon(&mut self, events: &mut impl Sink) {
        if let Some(square) = self.dragon() {
            events.emit(|| Event::DragonWoke(square));
        }
        self.next_stage();
    }

    pub(in crate::rules) fn dragon_hunts_on(&self) -> bool {
        self.tile_wakes_dragon()
            && !self.half.trail.is_full()
            && self.dragon_moves().next().is_some()
    }

    pub(in crate::rules) fn dragon_moves(&self) -> impl Iterator<Item = Move> {
        let ways = self.dragon().into_iter().flat_map(|it| self.dragon_ways(it, &self.half.trail));
        ways.map(Move::Dragon)
    }

    /// Where the dragon could step from a square, having left this trail.
    pub(crate) fn dragon_ways(
        &self,
        from: Square,
        trail: &[Square],
    ) -> impl Iterator<Item = Square> {
        let beside = Side::ALL.into_iter().map(move |side| from.beside(side));
        beside.filter(|&square| self.check_dragon_may_enter(square, trail).is_ok())
    }

    fn check_dragon_may_enter(
        &self,
        square: Square,
        trail: &[Square],
    ) -> Result<TileId, MoveError> {
        let tile = self.board.tile_at(square).ok_or(MoveError::NoTile)?;
        require(!trail.contains(&square), MoveError::DragonTurnsBack)?;
        require(self.fairy() != Some(square), MoveError::FairyGuards).map(|()| tile)
    }

    pub(in crate::rules) fn move_dragon(
        &mut self,
        to: Square,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let from = self.dragon().ok_or(MoveError::NotAsked)?;
        require(from.steps_to(to) == 1, MoveError::FarFromDragon)?;
        let tile = self.check_dragon_may_enter(to, &self.half.trail)?;
        events.emit(|| Event::DragonMoved { seat: self.dragon_driver(), from, to });
        self.half.trail.push(from);
        self.land_dragon(tile, events);
        self.go_on_from(Stage::MoveDragon);
        Ok(())
    }

    /// For a preview: goes on as if the rest of the hunt harmed nobody.
    pub(crate) fn skip_hunt(&mut self) {
        self.go_on_after(Stage::MoveDragon);
    }

    fn land_dragon(&mut self, tile: TileId, events: &mut impl Sink) {
        self.dragon.0 = Some(tile);
        self.clear_tile(tile, Homecoming::Dragon, events);
        self.eat_courier_on(self.board.tile(tile).square, events);
    }
}
