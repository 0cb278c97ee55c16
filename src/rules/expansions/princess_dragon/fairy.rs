//! The fairy: she brings points to the follower by whom she stands, and keeps the dragon off her tile.

use crate::rules::{
    Event, Figure, FigureId, Game, Item, MAX_PLAYERS, Move, MoveError, Occasion, Points, Reason,
    Rule, Sink, Spot, Square, board::PartId, figures::Standing, moves::require, scoring::Strengths,
};

const POINTS_A_TURN: Points = 1;
const POINTS_AT_SCORING: Points = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fairy {
    square: Option<Square>,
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
        self.fairy.square
    }

    /// The follower by whom the fairy stands, unless he has left her alone.
    pub fn fairy_ward(&self) -> Option<Figure> {
        self.ward().map(|figure| self.describe(&figure))
    }

    #[inline(always)]
    fn ward(&self) -> Option<Standing> {
        self.figures.position(self.fairy.ward?).map(|index| self.figures.standing[index])
    }

    fn own_followers(&self) -> impl Iterator<Item = &Standing> {
        let figures = self.figures.standing.iter();
        figures.filter(|it| it.owner() == self.turn.seat && it.kind.is_follower())
    }

    /// Of the active player's followers on a part who lack the fairy, the one placed earliest.
    fn next_ward_on(&self, part: PartId) -> Option<&Standing> {
        self.own_followers().find(|it| it.part == part && Some(it.id) != self.fairy.ward)
    }

    pub(super) fn fairy_moves(&self) -> impl Iterator<Item = Move> {
        let wards = self.own_followers().filter(|&it| self.next_ward_on(it.part) == Some(it));
        wards.map(|ward| Move::Fairy(self.board.spot(ward.part)))
    }

    pub(in crate::rules) fn move_fairy(
        &mut self,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        require(self.rules.has(Rule::PrincessDragon), MoveError::NotInPlay)?;
        let part = self.board.find(spot)?;
        let refusal = match self.own_followers().any(|it| it.part == part) {
            true => MoveError::FairyAlreadyThere,
            false => MoveError::NoSuchFigure,
        };
        let ward = self.describe(self.next_ward_on(part).ok_or(refusal)?);
        events.emit(|| Event::FairyMoved { from: self.fairy.square, to: ward });
        self.fairy = Fairy { square: Some(spot.square), ward: Some(ward.id) };
        self.half.phantom_may_follow = true;
        self.next_stage();
        Ok(())
    }

    pub(in crate::rules) fn fairy_point_is_due(&self) -> bool {
        self.ward().is_some_and(|ward| ward.owner() == self.turn.seat)
    }

    pub(in crate::rules) fn give_fairy_point(&mut self, events: &mut impl Sink) {
        if let Some(ward) = self.ward() {
            self.bless(ward, POINTS_A_TURN, events);
        }
        self.next_stage();
    }

    /// Pays the fairy's follower, majority or not, if his feature is the one being scored.
    #[inline(always)]
    pub(in crate::rules) fn give_fairy_bonus(&mut self, scored: PartId, events: &mut impl Sink) {
        if let Some(ward) = self.ward().filter(|it| self.board.features.are_joined(it.part, scored))
        {
            self.bless(ward, POINTS_AT_SCORING, events);
        }
    }

    /// Adds what the fairy will pay in the final scoring, unless she has.
    pub(crate) fn project_fairy(&self, scores: &mut [Points; MAX_PLAYERS]) {
        if let Some(ward) = self.ward().filter(|ward| ward.uncounted) {
            scores[ward.owner()] += POINTS_AT_SCORING;
        }
    }

    #[inline(never)]
    fn bless(&mut self, ward: Standing, points: Points, events: &mut impl Sink) {
        self.scores[ward.owner()] += points;
        events.emit(|| Event::FairyBlessed(self.describe(&ward), points));
        let gift = |_| vec![Item { reason: Reason::Fairy, count: 1, each: points }];
        events.emit(|| {
            Event::Scored(self.scoring(Occasion::Fairy, None, Strengths::only(ward.owner()), gift))
        });
    }
}
