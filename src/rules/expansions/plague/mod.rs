//! The Plague: outbreaks, the fleas that spread from them, and flight.

mod chains;
mod flight;
mod outlook;
mod spread;

use chains::{Chains, EVERY_FLEA, Tokens};
pub use outlook::{is_last_chance, meets_feature, steps_from, threatens};
use rand::seq::SliceRandom;

use crate::rules::expansion::prelude::*;

const OUTBREAK_TOKENS: usize = 6;
pub const FLEAS: usize = 18;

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
    turn: PlagueTurn,
    /// Where the fugitive can get to, while `refuge` is asked.
    refuges: Vec<PartId>,
}

clone_in_place!(Plague { outbreaks, fleas, chains, turn, refuges });

/// The Plague's limits, which hold for a whole turn, double or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct PlagueTurn {
    /// The spread has been made, or a source tile has cancelled it.
    spread_settled: bool,
    has_fled: bool,
    /// The tile named by `flea`, while `lift` is asked.
    target: Option<TileId>,
    /// The figure named by `flee`, while `refuge` is asked.
    fugitive: Option<FigureId>,
}

impl Plague {
    fn has_begun(&self) -> bool {
        !self.outbreaks.is_empty()
    }

    /// Whether figures must keep off this tile.
    fn blocks(&self, tile: TileId) -> bool {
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

impl Expansion for Plague {
    const VERBS: &[Verb] = &[
        Verb("flea", Form::Square(Move::Flea)),
        Verb("lift", Form::Square(Move::Lift)),
        Verb("flee", Form::Figure(Move::Flee)),
        Verb("refuge", Form::Spot(Move::Refuge)),
    ];
    const LISTINGS: &[Listing] = &[
        Listing::many("outbreaks", |_, piece| {
            let square = piece.place.square().filter(|_| piece.kind == PieceKind::Outbreak)?;
            let state = if piece.is_active { "active" } else { "eradicated" };
            Some(Entry::Text(format!("{} {square} {state}", piece.number)))
        }),
        Listing::many("fleas", |_, piece| {
            let square = piece.place.square().filter(|_| piece.kind == PieceKind::Flea)?;
            Some(Entry::Text(format!(
                "{square} {}",
                if piece.is_active { "active" } else { "latent" }
            )))
        }),
    ];

    /// Moves the source tiles out of the opening.
    fn stack(game: &Game, tiles: &mut [TileKind], order: &mut Order) {
        let calm = calm_tiles_left(game);
        if calm > 0 {
            tiles.sort_by_key(|tile| tile.has_mark(Mark::Source));
            if let Some(rest) = tiles.get_mut(calm..) {
                rest.shuffle(order);
            }
        }
    }

    fn holds_back(game: &Game, tile: TileKind, place: usize) -> bool {
        tile.has_mark(Mark::Source) && place < calm_tiles_left(game)
    }

    fn tile_laid(game: &mut Game, _: PlacedTile) {
        game.states.plague.chains.keep_up_with(&game.board);
    }

    #[inline(always)]
    fn check_passage(game: &Game, tile: TileId) -> Verdict {
        require(!game.states.plague.blocks(tile), MoveError::Plagued)
    }

    #[inline(always)]
    fn figures_offered(decision: Decision) -> Option<EnumSet<FigureKind>> {
        (decision == Decision::Plague).then(EnumSet::new)
    }

    #[inline(always)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        match decision {
            Decision::Lift => spread::list_lift_moves(game, moves),
            Decision::Refuge => flight::list_refuge_moves(game, moves),
            _ => {}
        }
    }

    fn list_moves_beside(game: &Game, moves: &mut Vec<Move>) {
        if game.states.plague.has_begun() {
            spread::list_flea_moves(game, moves);
            flight::list_flee_moves(game, moves);
        }
    }

    #[inline(always)]
    fn has_move_beside(game: &Game) -> bool {
        game.states.plague.has_begun() && can_spread_or_flee(game)
    }

    /// At the turn's last chance, a spread that can be made must be.
    #[inline(always)]
    fn check_pass(game: &Game) -> Verdict {
        let is_last = is_last_chance(game) && !game.second_half_follows();
        require(!is_last || !spread::is_possible(game), MoveError::SpreadOwed)
    }

    #[inline(always)]
    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        Some(match (decision, answer) {
            (_, Move::Flea(square)) if decision.is_open() => spread::spread(game, square, events),
            (Decision::Lift, Move::Lift(square)) => spread::lift(game, square, events),
            (_, Move::Flee(kind, spot)) if decision.is_open() => flight::flee(game, kind, spot),
            (Decision::Refuge, Move::Refuge(spot)) => flight::take_refuge(game, spot, events),
            _ => return None,
        })
    }

    fn turn_ended(game: &mut Game) {
        game.states.plague.turn = PlagueTurn::default();
    }

    #[inline]
    fn phrase(answer: Move) -> Option<Phrase> {
        Some(match answer {
            Move::Flea(square) => Phrase::at("flea", Target::Tile(square)),
            Move::Lift(square) => Phrase::at("lift", Target::Tile(square)),
            Move::Flee(kind, spot) => Phrase::of("flee", kind, spot),
            Move::Refuge(spot) => Phrase::at("refuge", Target::Part(spot)),
            _ => return None,
        })
    }

    fn report(event: &Event) -> Option<Report> {
        let outbreak =
            |it: &Outbreak| json!({ "number": it.number, "square": it.square.to_string() });
        Some(match event {
            Event::OutbreakBegan(it) => ("outbreak", outbreak(it)),
            Event::OutbreakEradicated(it) => ("eradicated", outbreak(it)),
            Event::FleaSpread { to, from } => {
                ("flea", json!({ "square": to.to_string(), "from": from.map(|it| it.to_string()) }))
            }
            Event::FigureFled(who, from) => {
                ("fled", json!({ "figure": who.to_string(), "from": from.to_string() }))
            }
            _ => return None,
        })
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        let piece = |kind, square, number, is_active| Piece {
            is_active,
            ..Piece::new(kind, Place::Tile(square)).numbered(number)
        };
        let (fleas, outbreaks) = (game.fleas().iter().enumerate(), game.outbreaks().iter());
        pieces.extend(fleas.map(|(index, it)| piece(PieceKind::Flea, it.square, index, it.active)));
        pieces.extend(
            outbreaks.map(|it| piece(PieceKind::Outbreak, it.square, it.number.into(), it.active)),
        );
    }

    fn begun(game: &Game) -> Option<Target> {
        let tile =
            game.states.plague.turn.target.map(|it| Target::Tile(game.board.tile(it).square));
        tile.or_else(|| Some(Target::Part(game.fugitive()?.spot)))
    }

    fn check_invariants(game: &Game) -> Result<(), &'static str> {
        let plague = &game.states.plague;
        let fleas = plague.fleas.iter().enumerate();
        let fleas = fleas.map(|(index, it)| (chains::flea(index), it.square, it.active));
        let outbreaks = plague.outbreaks.iter().enumerate();
        let outbreaks =
            outbreaks.map(|(index, it)| (chains::outbreak(index), it.square, it.active));
        for (token, square, is_active) in fleas.chain(outbreaks) {
            let tile = game.board.tile_at(square).ok_or("the Plague lies on tiles")?;
            ensure(plague.chains.on(tile) == token, "a tile holds one flea or outbreak")?;
            let is_linked = plague.chains.chain(token, 0).is_some();
            ensure(is_active == is_linked, "a flea is active exactly while it is linked")?;
        }
        let chains = &plague.chains;
        let front = chains.active_tiles().filter(|&it| chains.has_room_beside(it, &game.board));
        ensure(chains.front().eq(front), "the front is where the Plague has room")?;
        let exposed = game.figures.standing.iter().filter(|it| !it.is_sheltered());
        let mut held = exposed.map(|it| game.board.features.tile_of(it.part));
        ensure(
            held.all(|tile| !plague.blocks(tile)),
            "no figure stands on a flea or an active outbreak",
        )
    }
}

impl Game {
    /// The outbreak tokens on the board, lowest first.
    pub fn outbreaks(&self) -> &[Outbreak] {
        &self.states.plague.outbreaks
    }

    /// The fleas on the board.
    pub fn fleas(&self) -> &[Flea] {
        &self.states.plague.fleas
    }

    /// The fleas in supply.
    pub fn flea_supply(&self) -> usize {
        self.states.plague.fleas.remaining_capacity()
    }

    /// The outbreak that ends next: the lowest, while another is active too.
    pub fn next_eradication(&self) -> Option<Outbreak> {
        let mut active = self.states.plague.outbreaks.iter().filter(|outbreak| outbreak.active);
        active.next().copied().filter(|_| active.next().is_some())
    }
}

/// Whether a flea or a flight could still change a scoring that is about to happen.
pub fn has_last_word(game: &Game) -> bool {
    game.has_completed() && game.has_move_beside()
}

#[inline(never)]
fn can_spread_or_flee(game: &Game) -> bool {
    spread::is_possible(game) || flight::is_possible(game)
}

pub fn tile_is_source(game: &Game) -> bool {
    game.board.last().kind.has_mark(Mark::Source) && !game.states.plague.outbreaks.is_full()
}

pub fn begin_outbreak(game: &mut Game, events: &mut impl Sink) {
    let plague = &mut game.states.plague;
    let index = plague.outbreaks.len();
    let outbreak =
        Outbreak { number: index as u8 + 1, square: game.board.last().square, active: true };
    plague.outbreaks.push(outbreak);
    plague.chains.put(chains::outbreak(index), game.board.last_id(), &game.board);
    plague.update_fleas();
    plague.turn.spread_settled = true;
    events.emit(|| Event::OutbreakBegan(outbreak));
    game.next_stage();
}

pub fn eradication_is_due(game: &Game) -> bool {
    let plague = &game.states.plague;
    plague.fleas.is_full() && plague.latent_fleas() == 0 && game.next_eradication().is_some()
}

pub fn eradicate(game: &mut Game, events: &mut impl Sink) {
    if let Some(Outbreak { number, .. }) = game.next_eradication() {
        let (plague, index) = (&mut game.states.plague, usize::from(number) - 1);
        plague.outbreaks[index].active = false;
        events.emit(|| Event::OutbreakEradicated(plague.outbreaks[index]));
        plague.chains.eradicate(chains::outbreak(index));
        plague.update_fleas();
    }
    game.next_stage();
}
