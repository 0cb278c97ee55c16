//! Computer players. They read a [`Game`], which holds no hidden order, and name a move.
//!
//! `docs/computer-players.md` says how they think.

// These two define the macro through which the others ask the expansions.
#[macro_use]
mod list;
#[macro_use]
mod expansions;

mod budget;
mod candidates;
mod comparison;
mod errands;
mod evaluation;
mod fit;
mod greedy;
mod lookahead;
mod planner;
mod review;
mod search;
mod sense;
mod turns;

use std::{
    sync::{LazyLock, atomic::AtomicBool},
    thread,
    time::Duration,
};

use budget::Alarm;
pub use budget::{Budget, Limits};
pub use comparison::{Alternative, Comparison};
pub use evaluation::{Term, Weights};
pub use fit::Fit;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
pub use review::{Mistake, review};
use search::Level;
pub use turns::{Turn, turns};

pub use crate::record::Bot;
use crate::rules::{Game, Move};

/// How long a person waits for a computer's turn.
const TURN_AT_THE_TABLE: Budget = Budget::Time(Duration::from_secs(1));

/// The greedy player needs milliseconds, but a crowded board with many choices can take it many seconds.
const GREEDY_AT_THE_TABLE: Budget = Budget::Time(Duration::from_secs(2));

impl Bot {
    /// Answers the decision that is asked, if one is, in up to a second a turn on all cores but one.
    /// Setting `stop` makes it answer at once.
    pub fn choose(self, game: &Game, seed: u64, stop: &AtomicBool) -> Option<Move> {
        let share = TURN_AT_THE_TABLE.share_for(game);
        let budget = if self == Self::Greedy { GREEDY_AT_THE_TABLE } else { share };
        self.think_in_time(game, seed, &Limits { budget, threads: spare_cores(), stop })
    }

    /// Like [`Bot::choose`], in so long a turn and on this thread alone.
    pub fn choose_within(
        self,
        turn: Duration,
        game: &Game,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let whole = Budget::Time(turn);
        let budget = if self == Self::Greedy { whole } else { whole.share_for(game) };
        self.think_in_time(game, seed, &Limits { budget, threads: 1, stop })
    }

    /// Answers the decision that is asked, if one is, within so many milliseconds on this thread.
    pub fn suggest(self, game: &Game, millis: u64) -> Option<Move> {
        // Winding up takes a moment.
        let budget = Budget::Time(Duration::from_millis(millis) / 10 * 9);
        let seed = (game.draws() + game.figures().count()) as u64;
        self.think_in_time(
            game,
            seed,
            &Limits { budget, threads: 1, stop: &AtomicBool::new(false) },
        )
    }

    /// For somebody who waits: the greedy player heeds the budget too.
    fn think_in_time(self, game: &Game, seed: u64, limits: &Limits) -> Option<Move> {
        match self {
            Self::Greedy => greedy::choose(game, &mut seeded(seed), Alarm::set(limits)),
            _ => self.think(game, seed, limits),
        }
    }

    /// Answers the decision that is asked, if one is, within limits that are for it alone. The
    /// greedy player, being the yardstick, heeds only `stop`.
    pub fn think(self, game: &Game, seed: u64, limits: &Limits) -> Option<Move> {
        let mut rng = seeded(seed);
        match self {
            Self::Random => game.moves().choose(&mut rng).copied(),
            Self::Greedy => greedy::choose(game, &mut rng, Alarm::only_on(limits.stop)),
            Self::Journeyman => search::choose(game, Level::journeyman(), &mut rng, limits),
            Self::Master => search::choose(game, Level::master(game.rules()), &mut rng, limits),
        }
    }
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
