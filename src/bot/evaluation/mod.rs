//! What a position between two turns is worth to each seat: its projected score, and a weighted sum
//! of [terms](terms::Term) for what is still to come.

mod claims;
mod features;
mod odds;
mod outlook;
mod seats;
mod terms;
mod weights;

pub use claims::Claim;
use claims::Claims;
use odds::Odds;
pub use seats::followers_in_hand;
pub use terms::{TERMS, Term};
pub use weights::{PHASES, Weights, phase_shares};

use crate::rules::{FigureKind, Game, MAX_PLAYERS, Seat};

/// Takes what is counted in a position: to add it up, or to learn from it.
pub trait Account {
    /// Points that the seat would have if the game ended now.
    fn points(&mut self, seat: Seat, points: f32);
    fn add(&mut self, seat: Seat, term: Term, amount: f32);

    /// Adds how many of a figure each seat has in hand.
    fn add_hands(&mut self, game: &Game, kind: FigureKind, term: Term) {
        (0..game.players()).for_each(|seat| self.add(seat, term, game.in_hand(seat, kind).into()));
    }
}

/// Counts the terms of positions.
#[derive(Default)]
pub struct Counter {
    odds: Odds,
    claims: Claims,
}

impl Counter {
    /// Must be called whenever the positions to come have another pile than those before.
    pub fn count_pile_of(&mut self, game: &Game) {
        self.odds.count_pile_of(game);
    }

    pub fn count(&mut self, game: &Game, account: &mut impl Account) {
        // With the pile empty, there is nothing to look forward to but tiles in hand.
        let is_settled = game.is_over() || game.tiles_left() == 0;
        let scores =
            if is_settled { game.projected_scores() } else { game.scores_without_features() };
        for (seat, &score) in scores[..game.players()].iter().enumerate() {
            account.points(seat, score as f32);
        }
        if !is_settled {
            each!(game.rules(), |S| S::count(game, account));
            let hopes = super::candidates::hopes(game);
            (0..game.players()).for_each(|seat| account.points(seat, hopes[seat]));
            seats::count(game, account);
            features::count(game, &mut self.odds, &mut self.claims, account);
        }
    }
}

/// Judges the positions that one turn can lead to.
pub struct Judge<'a> {
    counter: Counter,
    weights: &'a Weights,
    blended: [f32; TERMS],
}

impl<'a> Judge<'a> {
    pub fn new(weights: &'a Weights, game: &Game) -> Self {
        let mut judge = Self { counter: Counter::default(), weights, blended: [0.0; TERMS] };
        judge.turn_to(game);
        judge
    }

    /// Gets ready for the positions that `game` leads to before its next tile is drawn.
    pub fn turn_to(&mut self, game: &Game) {
        self.counter.count_pile_of(game);
        self.blended = self.weights.blended_for(game);
    }

    /// The margin that a seat can expect at the end. With several rivals, it is halfway between the
    /// margins over the best of them and over their mean.
    pub fn lead(&mut self, game: &Game, seat: Seat) -> f64 {
        let mut sums = Sums { weights: &self.blended, by_seat: [0.0; MAX_PLAYERS] };
        self.counter.count(game, &mut sums);
        let rivals = (0..game.players()).filter(|&it| it != seat).map(|it| sums.by_seat[it]);
        let mean = rivals.clone().sum::<f32>() / (game.players() - 1) as f32;
        f64::from(sums.by_seat[seat] - mean.midpoint(rivals.fold(f32::MIN, f32::max)))
    }
}

struct Sums<'a> {
    weights: &'a [f32; TERMS],
    by_seat: [f32; MAX_PLAYERS],
}

impl Account for Sums<'_> {
    #[inline(always)]
    fn points(&mut self, seat: Seat, points: f32) {
        self.by_seat[seat] += points;
    }

    #[inline(always)]
    fn add(&mut self, seat: Seat, term: Term, amount: f32) {
        self.by_seat[seat] += self.weights[term as usize] * amount;
    }
}

pub fn one_if(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}
