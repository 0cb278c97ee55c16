//! The Plague: outbreaks, the fleas that spread from them, and flight.

mod flight;
mod spread;

use arrayvec::ArrayVec;
use rand::{Rng, seq::SliceRandom};

use crate::rules::{
    Event, FigureId, Game, Move, Rule, Sink, Square, TileKind, bits::ones, invariants::ensure,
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plague {
    outbreaks: ArrayVec<Outbreak, OUTBREAK_TOKENS>,
    fleas: ArrayVec<Flea, FLEAS>,
}

/// The Plague's limits, which hold for a whole turn, double or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlagueTurn {
    /// The spread has been made, or a source tile has cancelled it.
    spread_settled: bool,
    has_fled: bool,
    /// The tile named by `flea`, while `lift` is asked.
    target: Option<Square>,
    /// The figure named by `flee`, while `refuge` is asked.
    fugitive: Option<FigureId>,
}

impl Plague {
    pub fn has_begun(&self) -> bool {
        !self.outbreaks.is_empty()
    }

    /// Whether figures must keep off this tile.
    pub fn blocks(&self, square: Square) -> bool {
        self.has_flea(square) || self.active_outbreaks().any(|own| own == square)
    }

    fn has_flea(&self, square: Square) -> bool {
        self.fleas.iter().any(|flea| flea.square == square)
    }

    fn has_latent_flea(&self) -> bool {
        self.fleas.iter().any(|flea| !flea.active)
    }

    fn active_outbreaks(&self) -> impl Iterator<Item = Square> {
        self.outbreaks.iter().filter(|it| it.active).map(|it| it.square)
    }

    /// The fleas that a chain within `among` links to an active outbreak. Both are bit sets.
    fn linked(&self, among: u32) -> u32 {
        let beside = |square: Square, set: u32| {
            let near = ones(set).filter(|&index| self.fleas[index].square.steps_to(square) == 1);
            near.fold(0, |found, index| found | 1 << index)
        };
        let mut fresh: u32 = self.active_outbreaks().fold(0, |set, it| set | beside(it, among));
        let mut linked = fresh;
        while fresh != 0 {
            let reached =
                beside(self.fleas[fresh.trailing_zeros() as usize].square, among & !linked);
            linked |= reached;
            fresh = fresh & (fresh - 1) | reached;
        }
        linked
    }

    fn every_flea(&self) -> u32 {
        (1 << self.fleas.len()) - 1
    }

    fn update_fleas(&mut self) {
        let linked = self.linked(self.every_flea());
        for (index, flea) in self.fleas.iter_mut().enumerate() {
            flea.active = linked >> index & 1 == 1;
        }
    }
}

/// Moves the source tiles of a shuffled pile out of the opening.
pub fn stack(game: &Game, tiles: &mut [TileKind], rng: &mut impl Rng) {
    let calm = CALM_TILES.saturating_sub(game.pile.land_drawn());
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

    pub(in crate::rules) fn plague_moves(&self) -> impl Iterator<Item = Move> {
        self.flea_moves().chain(self.flee_moves())
    }

    pub(in crate::rules) fn tile_is_source(&self) -> bool {
        self.board.last().kind.has_mark(Mark::Source) && !self.plague.outbreaks.is_full()
    }

    pub(in crate::rules) fn begin_outbreak(&mut self, events: &mut impl Sink) {
        let number = self.plague.outbreaks.len() as u8 + 1;
        let outbreak = Outbreak { number, square: self.board.last().square, active: true };
        self.plague.outbreaks.push(outbreak);
        self.plague.update_fleas();
        self.turn.plague.spread_settled = true;
        events.emit(|| Event::OutbreakBegan(outbreak));
        self.next_stage();
    }

    pub(in crate::rules) fn eradication_is_due(&self) -> bool {
        self.plague.fleas.is_full()
            && !self.plague.has_latent_flea()
            && self.next_eradication().is_some()
    }

    pub(in crate::rules) fn eradicate(&mut self, events: &mut impl Sink) {
        if let Some(Outbreak { number, .. }) = self.next_eradication() {
            let outbreak = &mut self.plague.outbreaks[usize::from(number) - 1];
            outbreak.active = false;
            events.emit(|| Event::OutbreakEradicated(*outbreak));
            self.plague.update_fleas();
        }
        self.next_stage();
    }

    pub(in crate::rules) fn check_plague_invariants(&self) -> Result<(), &'static str> {
        let mut current = self.plague.clone();
        current.update_fleas();
        ensure(current == self.plague, "a flea is active exactly while it is linked")?;
        let fleas = self.plague.fleas.iter().map(|flea| flea.square);
        let tokens: Vec<_> = fleas.chain(self.outbreaks().iter().map(|it| it.square)).collect();
        for (index, square) in tokens.iter().enumerate() {
            ensure(self.board.tile_at(*square).is_some(), "the Plague lies on tiles")?;
            ensure(!tokens[..index].contains(square), "a tile holds one flea or outbreak")?;
        }
        let is_clear = self.figures().all(|figure| !self.plague.blocks(figure.spot.square));
        ensure(is_clear, "no figure stands on a flea or an active outbreak")
    }
}
