//! Computer players. They read a [`Game`], which holds no hidden order, and name a move.
//!
//! `docs/computer-players.md` says how they think.

// These two define the macro through which the others ask the expansions.
#[macro_use]
mod list;
#[macro_use]
mod expansions;

mod advice;
mod budget;
mod facts;
mod forethought;
mod greedy;
mod judge;
mod learners;
mod luck;
mod network;
mod planner;
mod rule_of_thumb;
mod search;
mod sense;
mod sharing;
mod spares;
mod table;
#[cfg(feature = "train")]
mod training;
mod turns;
mod values;

use std::{
    sync::{LazyLock, atomic::AtomicBool},
    thread,
    time::Duration,
};

pub use advice::*;
use budget::Alarm;
pub use budget::{Budget, Limits};
pub use forethought::{Forethought, RIVALS_TIME};
use learners::Learner;
pub use luck::Luck;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use search::Search;
pub use table::{Fit, RETIRED_TERMS, Term, Weights};
pub use turns::{Turn, turns};
#[cfg(feature = "train")]
pub use {network::Stored, training::Trainer};

pub use crate::record::Bot;
use crate::rules::{Game, Move};

/// How long a person waits for a computer's turn.
const TURN_AT_THE_TABLE: Budget = Budget::Time(Duration::from_secs(1));

impl Bot {
    /// Answers the decision that is asked, if one is, in up to a second a turn on all cores but one.
    /// Setting `stop` makes it answer at once.
    pub fn choose(self, game: &Game, seed: u64, stop: &AtomicBool) -> Option<Move> {
        self.think(game, seed, &at_the_table(game, stop))
    }

    /// Like [`Bot::choose`], in so long a turn and on this thread alone.
    pub fn choose_within(
        self,
        turn: Duration,
        game: &Game,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let budget = Budget::Time(turn).share_for(game);
        self.think(game, seed, &Limits { budget, threads: 1, stop })
    }

    /// Answers the decision that is asked, if one is, within so many milliseconds on this thread.
    pub fn suggest(self, game: &Game, millis: u64) -> Option<Move> {
        // Winding up takes a moment.
        let budget = Budget::Time(Duration::from_millis(millis)).part(9, 10);
        let seed = (game.draws() + game.figures().count()) as u64;
        self.think(game, seed, &Limits { budget, threads: 1, stop: &AtomicBool::new(false) })
    }

    /// Answers the decision that is asked, if one is, within limits that are for it alone. Only
    /// the master counts iterations.
    pub fn think(self, game: &Game, seed: u64, limits: &Limits) -> Option<Move> {
        let mut rng = seeded(seed);
        game.decision()?;
        let learner = match self {
            Self::Random => return game.moves().choose(&mut rng).copied(),
            Self::Greedy => return greedy::choose(game, &mut rng, Alarm::set(limits)),
            _ if rule_of_thumb::decides(game) => {
                return Some(rule_of_thumb::answers(game, Alarm::set(limits))?[0].0);
            }
            Self::Novice => Learner::novice(),
            Self::Journeyman => Learner::journeyman(),
            Self::Veteran => Learner::veteran(),
            Self::Expert => Learner::expert(),
            Self::Master => {
                let mut search = Search::new(game, seed);
                search.run(limits);
                return search.answer();
            }
        };
        learner.choose(game, &mut rng, Alarm::set(limits))
    }
}

fn at_the_table<'a>(game: &Game, stop: &'a AtomicBool) -> Limits<'a> {
    Limits { budget: TURN_AT_THE_TABLE.share_for(game), threads: spare_cores(), stop }
}

fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// One core is left for the window.
fn spare_cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, Into::into));
    (*CORES - 1).max(1)
}
