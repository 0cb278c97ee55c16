//! Shepherds, and the flocks that they gather from a bag with wolves in it.

use crate::rules::expansion::prelude::*;

/// A token of sheep is named after their number, which is one more than its place here.
pub const SHEEP: Bag = Bag {
    key: "sheep",
    rule: Rule::HillsSheep,
    draw: Draw::Sheep,
    tokens: &[("1", 4), ("2", 5), ("3", 5), ("4", 2), ("wolf", 2)],
    is_refilled: true,
    follows_deck: false,
};
pub const WOLF: usize = 4;

/// What a player does with a flock whose field has grown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Tending {
    /// Draws another token.
    Grow,
    /// Scores the flock.
    Stable,
}

/// A token that was drawn for a shepherd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grazing {
    /// For whom.
    pub shepherd: Figure,
    /// How many sheep it shows. A wolf shows none.
    pub sheep: u8,
}

impl Grazing {
    pub(super) fn token(self) -> usize {
        usize::from(self.sheep).checked_sub(1).unwrap_or(WOLF)
    }
}

/// No id is used twice, so the tokens of a shepherd who has gone home are back in the bag by themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flock {
    shepherd: Option<FigureId>,
    /// By kind.
    tokens: [u8; WOLF],
}

impl Game {
    /// Each shepherd on the board, with the sheep that were drawn for him.
    pub fn flocks(&self) -> impl Iterator<Item = (Figure, u8)> {
        shepherds(self).map(|shepherd| (self.describe(shepherd), sheep_of(self, shepherd)))
    }
}

fn shepherds(game: &Game) -> impl Iterator<Item = &Standing> {
    game.figures.standing.iter().filter(|figure| figure.kind == FigureKind::Shepherd)
}

fn shepherds_in(game: &Game, field: PartId) -> impl Iterator<Item = &Standing> {
    shepherds(game).filter(move |it| game.board.features.are_joined(it.part, field))
}

fn own_shepherd(game: &Game) -> Option<Standing> {
    shepherds(game).find(|shepherd| shepherd.owner() == game.turn.seat).copied()
}

/// A shepherd who has just been placed has none yet.
fn flock_of(game: &Game, shepherd: &Standing) -> Option<Flock> {
    Some(game.states.hills_sheep.flocks[shepherd.owner()])
        .filter(|it| it.shepherd == Some(shepherd.id))
}

fn sheep_of(game: &Game, shepherd: &Standing) -> u8 {
    let tokens = flock_of(game, shepherd).unwrap_or_default().tokens;
    (1..).zip(tokens).map(|(sheep, tokens)| sheep * tokens).sum()
}

/// What each shepherd in the field at `spot` would earn if the flock were scored.
pub fn sheep_at(game: &Game, spot: Spot) -> Points {
    game.board.find(spot).map_or(0, |field| sheep_in(game, field))
}

fn sheep_in(game: &Game, field: PartId) -> Points {
    shepherds_in(game, field).map(|it| Points::from(sheep_of(game, it))).sum()
}

/// The share of wolves in the bag.
pub fn chance_of_wolf(game: &Game) -> f32 {
    let all: u8 = game.tokens_in(&SHEEP).map(|(_, copies)| copies).sum();
    f32::from(tokens_left(game, WOLF)) / f32::from(all)
}

pub(super) fn tokens_left(game: &Game, kind: usize) -> u8 {
    let held = shepherds(game).filter_map(|it| flock_of(game, it)?.tokens.get(kind).copied());
    SHEEP.tokens[kind].1 - held.sum::<u8>()
}

pub fn token_is_due(game: &Game) -> bool {
    game.states.hills_sheep.is_growing
        || own_shepherd(game).is_some_and(|it| flock_of(game, &it).is_none())
}

pub(super) fn take_token(game: &mut Game, kind: usize, events: &mut impl Sink) {
    let shepherd = own_shepherd(game).expect("tokens are drawn for the player's shepherd");
    let mut flock =
        Flock { shepherd: Some(shepherd.id), ..flock_of(game, &shepherd).unwrap_or_default() };
    let sheep = if kind == WOLF { 0 } else { kind as u8 + 1 };
    events.emit(|| Event::HillsSheep(Grazing { shepherd: game.describe(&shepherd), sheep }));
    match flock.tokens.get_mut(kind) {
        Some(tokens) => *tokens += 1,
        None => send_home(game, shepherd.part, Homecoming::Wolf, events),
    }
    let state = &mut game.states.hills_sheep;
    state.flocks[shepherd.owner()] = flock;
    state.tokens_drawn += 1;
    (state.is_tended, state.is_growing) = (true, false);
    game.next_stage();
}

/// The field of the player's shepherd, if the new tile is part of it and he has yet to answer.
fn extended_field(game: &Game) -> Option<PartId> {
    let field = own_shepherd(game).filter(|_| !game.states.hills_sheep.is_tended)?.part;
    game.board.new_parts().any(|id| game.board.features.are_joined(id, field)).then_some(field)
}

pub fn is_extended(game: &Game) -> bool {
    extended_field(game).is_some()
}

/// Whether the player's flock is scored now, even if it grows first.
pub fn field_is_closed(game: &Game) -> bool {
    own_shepherd(game).is_some_and(|shepherd| game.board.is_enclosed(shepherd.part))
}

pub(super) fn tend(game: &mut Game, tending: Tending, events: &mut impl Sink) {
    match (tending, extended_field(game)) {
        (Tending::Stable, Some(field)) => score(game, field, events),
        _ => game.states.hills_sheep.is_growing = true,
    }
    game.go_on_from(Stage::DrawSheep);
}

pub(super) fn stands_in_closed_field(game: &Game) -> bool {
    shepherds(game).any(|shepherd| game.board.is_enclosed(shepherd.part))
}

/// One that has a flock, unless the player is about to be asked for it.
fn closed_field(game: &Game) -> Option<PartId> {
    let is_asked =
        |field| extended_field(game).is_some_and(|it| game.board.features.are_joined(it, field));
    shepherds(game)
        .map(|it| it.part)
        .find(|&field| game.board.is_enclosed(field) && !is_asked(field))
}

pub fn has_closed_field(game: &Game) -> bool {
    closed_field(game).is_some()
}

pub fn score_closed_field(game: &mut Game, events: &mut impl Sink) {
    if let Some(field) = closed_field(game) {
        score(game, field, events);
    }
    game.go_on_from(Stage::ScoreFlock);
}

fn score(game: &mut Game, field: PartId, events: &mut impl Sink) {
    let mut counts = [0; MAX_PLAYERS];
    shepherds_in(game, field).for_each(|it| counts[it.owner()] = sheep_in(game, field));
    let item = |seat: Seat| Item { reason: Reason::Sheep, count: counts[seat], each: 1 };
    game.pay_each(Occasion::Flock, Some(game.board.feature_spot(field)), item, events);
    send_home(game, field, Homecoming::Scored, events);
}

fn send_home(game: &mut Game, field: PartId, cause: Homecoming, events: &mut impl Sink) {
    let leaves = |game: &Game, it: &Standing| {
        it.kind == FigureKind::Shepherd && game.board.features.are_joined(it.part, field)
    };
    game.remove_figures(leaves, cause, events);
}
