//! Computer players. They read a [`Game`], which holds no hidden order, and name a move.

mod candidates;
mod greedy;
mod lookahead;

use std::sync::atomic::AtomicBool;

pub use candidates::sensible;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::rules::{Game, Move};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bot {
    /// Any legal move, each as likely as the next.
    Random,
    /// The best change in projected score over one turn.
    Greedy,
}

impl Bot {
    /// Weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Greedy];

    /// Its name in the protocol, in saves and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|bot| bot.name() == name)
    }

    /// Answers the decision that is asked, if one is. Setting `stop` makes it answer at once.
    pub fn choose(self, game: &Game, seed: u64, stop: &AtomicBool) -> Option<Move> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        match self {
            Self::Random => game.moves().choose(&mut rng).copied(),
            Self::Greedy => greedy::choose(game, &mut rng, stop),
        }
    }
}
