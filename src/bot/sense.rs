//! The hooks through which a computer player notices an expansion.
//!
//! One without a room here is still played: every move is tried, and judged by the projected scores.

use prelude::*;

/// What a room is written with.
pub mod prelude {
    pub use super::{RuleOfThumb, Sense, share_of_turns};
    pub use crate::{
        bot::{
            candidates::{loss, most_sensible},
            evaluation::{Account, Claim, Term, Weights, followers_in_hand, one_if},
        },
        rules::{survey::Holding, *},
    };
}

pub type RuleOfThumb = fn(&Game, &[Move]) -> Vec<f64>;

/// How much of so many turns each player still has, from 0 to 1.
pub fn share_of_turns(game: &Game, turns: f32) -> f32 {
    (game.tiles_left() as f32 / game.players() as f32 / turns).min(1.0)
}

#[allow(unused_variables, reason = "the defaults ignore their arguments")]
pub trait Sense {
    fn is_in_play(rules: RuleSet) -> bool;

    // Judging a position.

    /// Its followers that can go wherever the ordinary one can.
    const ALL_ROUNDERS: &[FigureKind] = &[];

    /// The master's table, if the expansion changes the worth of everything.
    fn weights() -> Option<&'static Weights> {
        None
    }

    fn count(game: &Game, account: &mut impl Account) {}

    /// Counts its terms for one feature that somebody holds.
    fn count_holding(holding: Holding, claim: &Claim, account: &mut impl Account) {}

    /// Adds what each seat can expect of its pieces, in points, where no weight has been fitted.
    fn add_hopes(game: &Game, hopes: &mut [f32; MAX_PLAYERS]) {}

    /// For a decision of its own whose worth lies beyond the turn: what values its answers, in points.
    fn rule_of_thumb(decision: Decision) -> Option<RuleOfThumb> {
        None
    }

    /// For the greedy player: the points that a seat gives up by using what it holds.
    fn reserve(game: &Game, seat: Seat) -> f64 {
        0.0
    }

    /// For the greedy player's ties: what a seat has to play on with, roughly in points.
    fn prospects(game: &Game, seat: Seat) -> f64 {
        0.0
    }

    // Choosing what to look at.

    /// Drops moves that are no better than one that it keeps.
    fn prune(game: &Game, decision: Decision, moves: &mut Vec<Move>) {}

    /// Drops all but the likeliest of the moves that it offers in place of a figure or beside it.
    fn prune_hard(game: &Game, moves: &mut Vec<Move>) {}

    /// The likeliest answer to a decision of its own.
    fn likeliest(game: &Game, decision: Decision, moves: &[Move]) -> Option<Move> {
        None
    }

    /// Ranks moves that change no score: the more the better.
    fn appeal(game: &Game, candidate: Move) -> Option<i32> {
        None
    }

    /// How much better than another a tile is to stand on.
    fn merit(game: &Game, square: Square) -> i32 {
        0
    }

    /// Whether even the player's own answer is taken to be the likeliest, when looking ahead.
    fn is_foregone(decision: Decision) -> bool {
        false
    }

    /// Whether a move may serve another that [`Sense::prune_hard`] drops.
    fn needs_full_sequel(answer: Move) -> bool {
        false
    }

    /// The expected value of a draw of its own, from the value after each outcome. Of a longer run
    /// than `weighed`, the first draws may be taken to be the usual one.
    fn expect(
        game: &Game,
        seat: Seat,
        weighed: usize,
        value_after: &mut impl FnMut(&dyn Fn(&mut Game)) -> f64,
    ) -> Option<f64> {
        None
    }
}
