//! The Courier: a neutral figure who brings letters of thanks to followers placed near him.

use crate::rules::{
    Event, FeatureKind, Game, Occasion, Rule, RuleSet, Sink, Square, figures::Standing,
    scoring::Strengths, tiles::Mark,
};

/// Where the courier stands, unless he is off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Courier(Option<Square>);

impl Courier {
    pub fn new(rules: RuleSet) -> Self {
        Self(rules.has(Rule::CourierNoTiles).then(Square::default))
    }
}

impl Game {
    /// The courier's square, unless he is off the board.
    pub fn courier(&self) -> Option<Square> {
        self.courier.0
    }

    /// Whether a follower placed on this square would be within the courier's reach.
    pub fn courier_reaches(&self, square: Square) -> bool {
        self.courier.0.is_some_and(|own| match self.rules.has(Rule::CourierLines) {
            true => own.x == square.x || own.y == square.y,
            false => own.steps_to(square) <= 1,
        })
    }

    /// A letter tile does. Without letter tiles, any tile brings him back from the dragon.
    pub(in crate::rules) fn tile_calls_courier(&self) -> bool {
        match self.rules.has(Rule::CourierNoTiles) {
            true => self.courier.0.is_none(),
            false => self.board.last().kind.has_mark(Mark::Letter),
        }
    }

    pub(in crate::rules) fn eat_courier_on(&mut self, square: Square, events: &mut impl Sink) {
        if self.courier.0.take_if(|own| *own == square).is_some() {
            events.emit(|| Event::CourierEaten(square));
        }
    }

    pub(in crate::rules) fn call_courier(&mut self, events: &mut impl Sink) {
        self.move_courier(self.board.last().square, events);
        self.next_stage();
    }

    /// The first follower placed or moved on in this half turn who qualifies for a letter.
    pub(in crate::rules) fn addressee(&self) -> Option<Standing> {
        let arrivals = self.half.arrivals.iter().filter_map(|&id| self.figures.position(id));
        arrivals.map(|index| self.figures.standing[index]).find(|figure| {
            figure.kind.is_follower()
                && figure.ground != FeatureKind::Field
                && !self.board.features.is_complete(figure.part)
                && self.courier_reaches(self.board.square_of(figure.part))
        })
    }

    pub(in crate::rules) fn deliver_letter(&mut self, events: &mut impl Sink) {
        if let Some(figure) = self.addressee() {
            let (part, owner) = (figure.part, figure.owner());
            self.move_courier(self.board.square_of(part), events);
            // A mayor without a pennant holds nothing.
            let holds = self.strength(&figure) > 0;
            let points = || if holds { self.worth(part, owner) } else { 0 };
            events.emit(|| Event::LetterDelivered(self.describe(&figure), points()));
            if holds {
                self.award(part, Strengths::only(owner), Occasion::Letter, events);
            }
        }
        self.next_stage();
    }

    fn move_courier(&mut self, square: Square, events: &mut impl Sink) {
        if self.courier.0.replace(square) != Some(square) {
            events.emit(|| Event::CourierMoved(square));
        }
    }
}
