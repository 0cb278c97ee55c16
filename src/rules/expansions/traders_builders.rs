//! Traders & Builders: goods, the builder's double turn, and the pig.

use crate::rules::{
    Event, FigureKind, Game, Item, MAX_PLAYERS, MoveError, Occasion, Points, Reason, Seat, Sink,
    board::PartId, moves::require, scoring::Strengths, tiles::Sign,
};

const MAJORITY_POINTS: Points = 10;

/// What a city trades in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Good {
    Wine,
    Grain,
    Cloth,
}

impl Good {
    /// Every good.
    pub const ALL: &[Self] = &[Self::Wine, Self::Grain, Self::Cloth];

    /// Its name in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wine => "wine",
            Self::Grain => "grain",
            Self::Cloth => "cloth",
        }
    }

    fn sign(self) -> Sign {
        match self {
            Self::Wine => Sign::Wine,
            Self::Grain => Sign::Grain,
            Self::Cloth => Sign::Cloth,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goods {
    /// By good and seat.
    held: [[u8; MAX_PLAYERS]; Good::ALL.len()],
    scored: bool,
}

/// How far a turn is on its way to being a double one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DoubleTurn {
    #[default]
    NotEarned,
    Earned,
    SecondHalf,
}

impl Game {
    /// How many of a good a player holds.
    ///
    /// # Panics
    /// If the seat is not below [`MAX_PLAYERS`].
    pub fn goods(&self, seat: Seat, good: Good) -> u8 {
        self.goods.held[good as usize][seat]
    }

    /// Whether the builder has earned another tile this turn, and there is one to play.
    pub fn second_half_follows(&self) -> bool {
        self.turn.double == DoubleTurn::Earned && self.has_another_tile()
    }

    /// The abbey will do when the pile is empty.
    fn has_another_tile(&self) -> bool {
        self.pile.left() > 0 || self.can_play_abbey(self.turn.seat)
    }

    /// Whether the builder's extra tile is being played.
    pub fn is_second_half(&self) -> bool {
        self.turn.double == DoubleTurn::SecondHalf
    }

    /// Whether the builder or the pig may join this part's feature.
    #[inline(never)]
    pub(in crate::rules) fn check_helper(&self, part: PartId) -> Result<(), MoveError> {
        require(self.has_follower_in(self.turn.seat, part), MoveError::NoOwnFollower)?;
        require(!self.board.features.is_complete(part), MoveError::AlreadyComplete)
    }

    pub(in crate::rules) fn has_pig_in(&self, seat: Seat, field: PartId) -> bool {
        FigureKind::Pig.supply(self.rules) > 0 && self.has_in(seat, FigureKind::Pig, field)
    }

    fn has_in(&self, seat: Seat, kind: FigureKind, part: PartId) -> bool {
        self.figures_in(part).any(|figure| figure.kind == kind && figure.owner() == seat)
    }

    pub(in crate::rules) fn tile_extends_builder(&self) -> bool {
        let mut parts = self.board.parts_on(self.board.last_id());
        self.turn.double == DoubleTurn::NotEarned
            && self.has_another_tile()
            && self.in_hand(self.turn.seat, FigureKind::Builder) == 0
            && parts.any(|part| self.has_in(self.turn.seat, FigureKind::Builder, part))
    }

    pub(in crate::rules) fn earn_second_half(&mut self, events: &mut impl Sink) {
        self.turn.double = DoubleTurn::Earned;
        events.emit(|| Event::SecondHalfEarned);
        self.next_stage();
    }

    /// How many of a good lie in the cities that the tile completed.
    fn completed_goods(&self, good: Good) -> usize {
        let parts = self.board.completed().iter().flat_map(|&it| self.board.features.parts(it));
        parts.filter(|&part| self.board.part(part).has(good.sign())).count()
    }

    pub(in crate::rules) fn tile_completes_goods(&self) -> bool {
        Good::ALL.iter().any(|&good| self.completed_goods(good) > 0)
    }

    pub(in crate::rules) fn take_goods(&mut self, events: &mut impl Sink) {
        for &good in Good::ALL {
            let count = self.completed_goods(good);
            if count > 0 {
                let held = &mut self.goods.held[good as usize][self.turn.seat];
                *held = held.saturating_add(count as u8);
                events.emit(|| Event::GoodsTaken(good, count));
            }
        }
        self.next_stage();
    }

    /// Adds the majorities in goods, unless they have been scored.
    pub(crate) fn project_goods(&self, scores: &mut [Points; MAX_PLAYERS]) {
        if !self.goods.scored && self.goods != Goods::default() {
            for seat in self.goods.held.into_iter().flat_map(|held| Strengths(held).winners()) {
                scores[seat] += MAJORITY_POINTS;
            }
        }
    }

    pub(in crate::rules) fn score_goods(&mut self, events: &mut impl Sink) {
        let mut scores = self.scores;
        self.project_goods(&mut scores);
        self.scores = scores;
        self.goods.scored = true;
        for (&good, held) in Good::ALL.iter().zip(self.goods.held) {
            if held.iter().any(|&count| count > 0) {
                let most =
                    |_| vec![Item { reason: Reason::Most(good), count: 1, each: MAJORITY_POINTS }];
                events.emit(|| {
                    Event::Scored(self.scoring(Occasion::Final, None, Strengths(held), most))
                });
            }
        }
        self.next_stage();
    }
}
