//! The Plague: outbreaks, the fleas that spread from them, and flight.

mod chains;
mod flight;
mod spread;

use arrayvec::ArrayVec;
use chains::{Chains, EVERY_FLEA, Tokens};
use rand::{Rng, seq::SliceRandom};

use crate::rules::{
    Event, FigureId, Game, Move, Rule, Sink, Square, TileKind, board::TileId, invariants::ensure,
    tiles::Mark,
};

const OUTBREAK_TOKENS: usize = 6;
const FLEAS: usize = 18;

/// So many tiles are drawn, the river's aside, before a source tile can come.
const CALM_TILES: usize = 17;

/// An outbreak token on its source tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outbreak {
    /// Its number, from 1, in the order of breaking out.
    pub number: u8,
    /// The source tile.
    pub square: Square,
    /// False once it has been eradicated.
    pub active: bool,
}

/// A flea on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Flea {
    /// Its tile.
    pub square: Square,
    /// Whether a chain of fleas links it to an active outbreak. If not, it is latent.
    pub active: bool,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Plague {
    outbreaks: ArrayVec<Outbreak, OUTBREAK_TOKENS>,
    fleas: ArrayVec<Flea, FLEAS>,
    chains: Chains,
}

clone_in_place!(Plague { outbreaks, fleas, chains });

/// The Plague's limits, which hold for a whole turn, double or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlagueTurn {
    /// The spread has been made, or a source tile has cancelled it.
    spread_settled: bool,
    has_fled: bool,
    /// The tile named by `flea`, while `lift` is asked.
    target: Option<TileId>,
    /// The figure named by `flee`, while `refuge` is asked.
    fugitive: Option<FigureId>,
}

impl Plague {
    pub fn has_begun(&self) -> bool {
        !self.outbreaks.is_empty()
    }

    /// Whether figures must keep off this tile.
    pub fn blocks(&self, tile: TileId) -> bool {
        self.chains.on(tile) & (EVERY_FLEA | self.chains.active()) != 0
    }

    fn latent_fleas(&self) -> Tokens {
        (chains::flea(self.fleas.len()) - 1) & !self.chains.active()
    }

    fn update_fleas(&mut self) {
        for (index, flea) in self.fleas.iter_mut().enumerate() {
            flea.active = self.chains.active() & chains::flea(index) != 0;
        }
    }
}

fn calm_tiles_left(game: &Game) -> usize {
    CALM_TILES.saturating_sub(game.pile.land_drawn())
}

/// Whether a tile may be drawn after so many others from now, the river's aside.
pub fn may_come(game: &Game, tile: TileKind, after: usize) -> bool {
    !tile.has_mark(Mark::Source) || after >= calm_tiles_left(game)
}

/// Moves the source tiles of a shuffled pile out of the opening.
pub fn stack(game: &Game, tiles: &mut [TileKind], rng: &mut impl Rng) {
    let calm = calm_tiles_left(game);
    if game.rules.has(Rule::Plague) && calm > 0 {
        tiles.sort_by_key(|tile| tile.has_mark(Mark::Source));
        if let Some(rest) = tiles.get_mut(calm..) {
            rest.shuffle(rng);
        }
    }
}

impl Game {
    /// The outbreak tokens on the board, lowest first.
    pub fn outbreaks(&self) -> &[Outbreak] {
        &self.plague.outbreaks
    }

    /// The fleas on the board.
    pub fn fleas(&self) -> &[Flea] {
        &self.plague.fleas
    }

    /// The fleas in supply.
    pub fn flea_supply(&self) -> usize {
        self.plague.fleas.remaining_capacity()
    }

    /// The outbreak that ends next: the lowest, while another is active too.
    pub fn next_eradication(&self) -> Option<Outbreak> {
        let mut active = self.plague.outbreaks.iter().filter(|outbreak| outbreak.active);
        active.next().copied().filter(|_| active.next().is_some())
    }

    /// Whether a flea or a flight could still change a scoring that is about to happen.
    pub(in crate::rules) fn has_last_word(&self) -> bool {
        self.next_to_score().is_some() && self.has_plague_move()
    }

    #[inline]
    pub(in crate::rules) fn has_plague_move(&self) -> bool {
        self.plague.has_begun() && (self.can_spread_flea() || self.can_flee())
    }

    pub(in crate::rules) fn list_plague_moves(&self, moves: &mut Vec<Move>) {
        if self.plague.has_begun() {
            self.list_flea_moves(moves);
            self.list_flee_moves(moves);
        }
    }

    pub(in crate::rules) fn tile_is_source(&self) -> bool {
        self.board.last().kind.has_mark(Mark::Source) && !self.plague.outbreaks.is_full()
    }

    pub(in crate::rules) fn begin_outbreak(&mut self, events: &mut impl Sink) {
        let number = self.plague.outbreaks.len() as u8 + 1;
        let outbreak = Outbreak { number, square: self.board.last().square, active: true };
        let token = chains::outbreak(self.plague.outbreaks.len());
        self.plague.outbreaks.push(outbreak);
        self.plague.chains.put(token, self.board.last_id(), &self.board);
        self.plague.update_fleas();
        self.turn.plague.spread_settled = true;
        events.emit(|| Event::OutbreakBegan(outbreak));
        self.next_stage();
    }

    pub(in crate::rules) fn eradication_is_due(&self) -> bool {
        self.plague.fleas.is_full()
            && self.plague.latent_fleas() == 0
            && self.next_eradication().is_some()
    }

    pub(in crate::rules) fn eradicate(&mut self, events: &mut impl Sink) {
        if let Some(Outbreak { number, .. }) = self.next_eradication() {
            let index = usize::from(number) - 1;
            let outbreak = &mut self.plague.outbreaks[index];
            outbreak.active = false;
            events.emit(|| Event::OutbreakEradicated(*outbreak));
            self.plague.chains.eradicate(chains::outbreak(index));
            self.plague.update_fleas();
        }
        self.next_stage();
    }

    pub(in crate::rules) fn check_plague_invariants(&self) -> Result<(), &'static str> {
        let chains = &self.plague.chains;
        let fleas = self.fleas().iter().enumerate();
        let fleas = fleas.map(|(index, it)| (chains::flea(index), it.square, it.active));
        let outbreaks = self.outbreaks().iter().enumerate();
        let outbreaks =
            outbreaks.map(|(index, it)| (chains::outbreak(index), it.square, it.active));
        for (token, square, is_active) in fleas.chain(outbreaks) {
            let tile = self.board.tile_at(square).ok_or("the Plague lies on tiles")?;
            ensure(chains.on(tile) == token, "a tile holds one flea or outbreak")?;
            let is_linked = chains.chain(token, 0).is_some();
            ensure(is_active == is_linked, "a flea is active exactly while it is linked")?;
        }
        let mut held = self.figures.standing.iter().map(|it| self.board.features.tile_of(it.part));
        let is_clear = held.all(|tile| !self.plague.blocks(tile));
        ensure(is_clear, "no figure stands on a flea or an active outbreak")
    }
}
