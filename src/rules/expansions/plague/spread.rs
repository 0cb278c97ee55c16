//! The flea that each turn owes.

use arrayvec::ArrayVec;

use super::{FLEAS, Flea, OUTBREAK_TOKENS, Plague};
use crate::rules::{
    Decision, Event, Game, Homecoming, Move, MoveError, Side, Sink, Square, bits::ones,
    moves::require, turn::Stage,
};

impl Plague {
    /// The squares from which the Plague spreads.
    fn sources(&self) -> impl Iterator<Item = Square> {
        let fleas = self.fleas.iter().filter(|flea| flea.active).map(|flea| flea.square);
        self.active_outbreaks().chain(fleas)
    }

    fn has_room(&self, square: Square) -> bool {
        !self.has_flea(square) && self.outbreaks.iter().all(|it| it.square != square)
    }

    /// Whether a flea on `target` would be active once the flea at `lifted` is gone.
    fn still_links(&self, target: Square, lifted: usize) -> bool {
        let linked = self.linked(self.every_flea() & !(1 << lifted));
        let fleas = ones(linked).map(|index| self.fleas[index].square);
        self.active_outbreaks().chain(fleas).any(|square| square.steps_to(target) == 1)
    }

    /// Whether the flea at `index` may be taken for a spread to `target`.
    fn check_lift(&self, target: Square, index: usize) -> Result<(), MoveError> {
        if self.has_latent_flea() {
            return require(!self.fleas[index].active, MoveError::LatentFirst);
        }
        let all_cut_off = || !(0..self.fleas.len()).any(|other| self.still_links(target, other));
        require(self.still_links(target, index) || all_cut_off(), MoveError::LiftCutsOff)
    }
}

impl Game {
    /// Whether this turn's flea has yet to be spread. There may be no tile for it.
    pub fn spread_is_owed(&self) -> bool {
        self.plague.has_begun() && !self.turn.plague.spread_settled
    }

    /// The tiles that a flea could be spread to as the board stands, whoever's turn it is.
    pub fn flea_targets(&self) -> impl Iterator<Item = Square> {
        let mut found = ArrayVec::<Square, { 4 * (FLEAS + OUTBREAK_TOKENS) }>::new();
        let beside = self.plague.sources().flat_map(|it| Side::ALL.map(|side| it.beside(side)));
        beside.filter(move |&square| {
            let is_new = self.board.tile_at(square).is_some()
                && self.plague.has_room(square)
                && !found.contains(&square);
            if is_new {
                found.push(square);
            }
            is_new
        })
    }

    /// The steps from a square to the nearest active outbreak or active flea, if there is one.
    pub(crate) fn steps_from_plague(&self, square: Square) -> Option<u32> {
        self.plague.sources().map(|source| source.steps_to(square)).min()
    }

    /// Whether the next flea could be spread to the tile on this square.
    pub(crate) fn plague_threatens(&self, square: Square) -> bool {
        self.steps_from_plague(square) == Some(1) && self.plague.has_room(square)
    }

    /// Whether this is the last moment of the half turn at which the Plague's moves are offered.
    pub(crate) fn is_last_chance(&self) -> bool {
        self.progress.stage == Stage::LastChance
    }

    pub(super) fn flea_moves(&self) -> impl Iterator<Item = Move> {
        self.spread_is_owed().then(|| self.flea_targets()).into_iter().flatten().map(Move::Flea)
    }

    /// At the turn's last chance, a spread that can be made must be.
    pub(in crate::rules) fn check_pass(&self) -> Result<(), MoveError> {
        let is_last = self.is_last_chance() && !self.second_half_follows();
        require(!is_last || self.flea_moves().next().is_none(), MoveError::SpreadOwed)
    }

    pub(in crate::rules) fn spread_flea(
        &mut self,
        square: Square,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        require(self.plague.has_begun(), MoveError::NoOutbreak)?;
        require(self.spread_is_owed(), MoveError::NoSpreadOwed)?;
        require(self.board.tile_at(square).is_some(), MoveError::NoTile)?;
        require(self.plague.has_room(square), MoveError::NoRoomForFlea)?;
        require(
            self.plague.sources().any(|it| it.steps_to(square) == 1),
            MoveError::FarFromPlague,
        )?;
        if self.plague.fleas.is_full() {
            self.turn.plague.target = Some(square);
            self.ask(Decision::Lift);
        } else {
            self.land_flea(square, None, events);
        }
        Ok(())
    }

    pub(in crate::rules) fn lift_moves(&self) -> impl Iterator<Item = Move> {
        let fleas = self.plague.fleas.iter().enumerate();
        fleas.filter_map(|(index, flea)| {
            self.plague.check_lift(self.turn.plague.target?, index).ok()?;
            Some(Move::Lift(flea.square))
        })
    }

    pub(in crate::rules) fn lift_flea(
        &mut self,
        square: Square,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let target = self.turn.plague.target.ok_or(MoveError::NotAsked)?;
        let index = self.plague.fleas.iter().position(|flea| flea.square == square);
        let index = index.ok_or(MoveError::NoFlea)?;
        self.plague.check_lift(target, index)?;
        self.plague.fleas.remove(index);
        self.turn.plague.target = None;
        self.land_flea(target, Some(square), events);
        Ok(())
    }

    fn land_flea(&mut self, to: Square, from: Option<Square>, events: &mut impl Sink) {
        self.plague.fleas.push(Flea { square: to, active: true });
        self.plague.update_fleas();
        self.turn.plague.spread_settled = true;
        events.emit(|| Event::FleaSpread { to, from });
        self.remove_figures(
            |game, it| game.board.square_of(it.part) == to,
            Homecoming::Flea,
            events,
        );
        self.send_home_stranded(events);
        self.ask_again();
    }
}
