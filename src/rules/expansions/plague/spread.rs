//! The flea that each turn owes.

use super::{
    Flea,
    chains::{self, EVERY_FLEA, Tokens},
};
use crate::rules::{
    Decision, Event, Game, Homecoming, Move, MoveError, Sink, Square,
    bits::ones,
    board::{TileId, TileSet},
    moves::require,
    turn::Stage,
};

impl Game {
    /// Whether this turn's flea has yet to be spread. There may be no tile for it.
    pub fn spread_is_owed(&self) -> bool {
        self.plague.has_begun() && !self.turn.plague.spread_settled
    }

    /// The tile that has been named for a flea, while `lift` is asked.
    pub(crate) fn flea_target(&self) -> Option<Square> {
        self.turn.plague.target.map(|tile| self.board.tile(tile).square)
    }

    /// The tiles that a flea could be spread to as the board stands, whoever's turn it is.
    fn flea_targets(&self) -> impl Iterator<Item = Square> {
        let mut found = TileSet::new();
        let targets = self.exposed_tiles().filter(move |&tile| found.insert(tile));
        targets.map(|tile| self.board.tile(tile).square)
    }

    /// The tiles that could take a flea, some of them more than once.
    fn exposed_tiles(&self) -> impl Iterator<Item = TileId> {
        let chains = &self.plague.chains;
        let beside = chains.active_tiles().flat_map(|tile| self.board.neighbours(tile));
        beside.filter(|&tile| chains.on(tile) == 0)
    }

    /// Whether a flea could be spread to this tile.
    pub(in crate::rules) fn check_flea_target(&self, tile: TileId) -> Result<(), MoveError> {
        let chains = &self.plague.chains;
        require(chains.on(tile) == 0, MoveError::NoRoomForFlea)?;
        require(chains.beside(tile, &self.board) & chains.active() != 0, MoveError::FarFromPlague)
    }

    /// The steps from a square to the nearest active outbreak or active flea, if there is one.
    pub(crate) fn steps_from_plague(&self, square: Square) -> Option<u32> {
        let sources = self.plague.chains.active_tiles().map(|tile| self.board.tile(tile).square);
        sources.map(|source| source.steps_to(square)).min()
    }

    /// Whether the next flea could be spread to the tile on this square.
    pub(crate) fn plague_threatens(&self, square: Square) -> bool {
        self.plague.has_begun()
            && self.board.tile_at(square).is_some_and(|tile| self.check_flea_target(tile).is_ok())
    }

    /// Whether this is the last moment of the half turn at which the Plague's moves are offered.
    pub(crate) fn is_last_chance(&self) -> bool {
        self.progress.stage == Stage::LastChance
    }

    pub(super) fn can_spread_flea(&self) -> bool {
        self.spread_is_owed() && self.exposed_tiles().next().is_some()
    }

    pub(super) fn list_flea_moves(&self, moves: &mut Vec<Move>) {
        if self.spread_is_owed() {
            self.flea_targets().for_each(|square| moves.push(Move::Flea(square)));
        }
    }

    /// At the turn's last chance, a spread that can be made must be.
    pub(in crate::rules) fn check_pass(&self) -> Result<(), MoveError> {
        let is_last = self.is_last_chance() && !self.second_half_follows();
        require(!is_last || !self.can_spread_flea(), MoveError::SpreadOwed)
    }

    pub(in crate::rules) fn spread_flea(
        &mut self,
        square: Square,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        require(self.plague.has_begun(), MoveError::NoOutbreak)?;
        require(self.spread_is_owed(), MoveError::NoSpreadOwed)?;
        let target = self.board.tile_at(square).ok_or(MoveError::NoTile)?;
        self.check_flea_target(target)?;
        if self.plague.fleas.is_full() {
            self.turn.plague.target = Some(target);
            self.ask(Decision::Lift);
        } else {
            self.plague.fleas.push(Flea { square, active: true });
            self.land_flea(self.plague.fleas.len() - 1, target, None, events);
        }
        Ok(())
    }

    /// Those of these fleas that may be taken for a spread to `target`.
    fn liftable(&self, fleas: Tokens, target: TileId) -> Tokens {
        let latent = self.plague.latent_fleas();
        if latent != 0 {
            return fleas & latent;
        }
        let chains = &self.plague.chains;
        let start = chains.beside(target, &self.board);
        let needed = |among: Tokens| -> Tokens {
            let suspects = among & chains.chain(start, 0).unwrap_or(0);
            ones(suspects).map(chains::flea).filter(|&it| chains.chain(start, it).is_none()).sum()
        };
        match fleas & !needed(fleas) {
            0 if needed(EVERY_FLEA) == EVERY_FLEA => fleas,
            spare => spare,
        }
    }

    pub(in crate::rules) fn list_lift_moves(&self, moves: &mut Vec<Move>) {
        let liftable = self.turn.plague.target.map_or(0, |it| self.liftable(EVERY_FLEA, it));
        moves.extend(ones(liftable).map(|index| Move::Lift(self.plague.fleas[index].square)));
    }

    pub(in crate::rules) fn lift_flea(
        &mut self,
        square: Square,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let target = self.turn.plague.target.ok_or(MoveError::NotAsked)?;
        let token = self.board.tile_at(square).map_or(0, |tile| self.plague.chains.on(tile));
        require(token & EVERY_FLEA != 0, MoveError::NoFlea)?;
        let refusal = match self.plague.latent_fleas() {
            0 => MoveError::LiftCutsOff,
            _ => MoveError::LatentFirst,
        };
        require(self.liftable(token, target) != 0, refusal)?;
        self.plague.chains.lift(token);
        self.turn.plague.target = None;
        self.land_flea(token.trailing_zeros() as usize, target, Some(square), events);
        Ok(())
    }

    fn land_flea(
        &mut self,
        flea: usize,
        tile: TileId,
        from: Option<Square>,
        events: &mut impl Sink,
    ) {
        let to = self.board.tile(tile).square;
        self.plague.fleas[flea].square = to;
        self.plague.chains.put(chains::flea(flea), tile, &self.board);
        self.plague.update_fleas();
        self.turn.plague.spread_settled = true;
        events.emit(|| Event::FleaSpread { to, from });
        self.clear_tile(tile, Homecoming::Flea, events);
        self.ask_again();
    }
}
