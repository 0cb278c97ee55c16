//! The fairy: she brings points to the follower by whom she stands, and keeps the dragon off her tile.

use crate::rules::expansion::prelude::*;

pub const POINTS_A_TURN: Points = 1;
const POINTS_AT_SCORING: Points = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fairy {
    /// Where her follower stood when she came to him.
    part: Option<PartId>,
    /// The follower to whom she came. No id is used twice, so he need not be forgotten when he goes home.
    ward: Option<FigureId>,
}

impl Fairy {
    /// She stays on her tile when her follower moves away.
    pub fn let_go(&mut self, figure: FigureId) {
        self.ward.take_if(|ward| *ward == figure);
    }
}

impl Game {
    /// The fairy's square, unless she is off the board.
    pub fn fairy(&self) -> Option<Square> {
        part(self).map(|part| self.board.square_of(part))
    }

    /// The follower by whom the fairy stands, unless he has left her alone.
    pub fn fairy_ward(&self) -> Option<Figure> {
        ward(self).map(|figure| self.describe(&figure))
    }
}

pub fn part(game: &Game) -> Option<PartId> {
    game.states.princess_dragon.fairy.part
}

fn ward(game: &Game) -> Option<Standing> {
    let index = game.figures.position(game.states.princess_dragon.fairy.ward?)?;
    Some(game.figures.standing[index])
}

fn own_followers(game: &Game) -> impl Iterator<Item = &Standing> {
    game.figures.standing.iter().filter(|it| it.owner() == game.turn.seat && it.kind.is_follower())
}

/// Of the active player's followers on a part who lack the fairy, the one placed earliest.
fn next_ward_on(game: &Game, part: PartId) -> Option<&Standing> {
    let present = game.states.princess_dragon.fairy.ward;
    own_followers(game).find(|it| it.part == part && Some(it.id) != present)
}

pub(super) fn moves(game: &Game) -> impl Iterator<Item = Move> {
    let wards = own_followers(game).filter(|&it| next_ward_on(game, it.part) == Some(it));
    wards.map(|ward| Move::Fairy(game.board.spot(ward.part)))
}

pub(super) fn go_to(game: &mut Game, spot: Spot, events: &mut impl Sink) -> Verdict {
    require(game.rules.has(Rule::PrincessDragon), MoveError::NotInPlay)?;
    let part = game.board.find(spot)?;
    let refusal = match own_followers(game).any(|it| it.part == part) {
        true => MoveError::FairyAlreadyThere,
        false => MoveError::NoSuchFigure,
    };
    let ward = game.describe(next_ward_on(game, part).ok_or(refusal)?);
    events.emit(|| Event::FairyMoved { from: game.fairy(), to: ward });
    game.states.princess_dragon.fairy = Fairy { part: Some(part), ward: Some(ward.id) };
    game.go_on_after_deed();
    Ok(())
}

pub fn point_is_due(game: &Game) -> bool {
    ward(game).is_some_and(|ward| ward.owner() == game.turn.seat)
}

pub fn give_point(game: &mut Game, events: &mut impl Sink) {
    if let Some(ward) = ward(game) {
        bless(game, ward, POINTS_A_TURN, events);
    }
    game.next_stage();
}

/// Pays the fairy's follower, majority or not, if his feature is the one being scored.
#[inline(never)]
pub(super) fn give_bonus(game: &mut Game, scored: PartId, events: &mut impl Sink) {
    if let Some(ward) = ward(game).filter(|it| game.board.features.are_joined(it.part, scored)) {
        bless(game, ward, POINTS_AT_SCORING, events);
    }
}

/// Adds what the fairy will pay in the final scoring, unless she has.
pub fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
    if let Some(ward) = ward(game).filter(|ward| ward.uncounted) {
        scores[ward.owner()] += POINTS_AT_SCORING;
    }
}

pub fn bless(game: &mut Game, ward: Standing, points: Points, events: &mut impl Sink) {
    events.emit(|| Event::FairyBlessed(game.describe(&ward), points));
    let gift = Item { reason: Reason::Fairy, count: 1, each: points };
    game.pay(gift, Strengths::only(ward.owner()), Occasion::Fairy, events);
}
