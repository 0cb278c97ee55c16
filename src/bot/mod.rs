//! Computer players. They read a [`Game`], which holds no hidden order, and name a move.

use std::sync::atomic::AtomicBool;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::rules::{Game, Move};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bot {
    Random,
}

impl Bot {
    /// Weakest first.
    pub const ALL: &[Self] = &[Self::Random];

    /// Its name in the protocol, in saves and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|bot| bot.name() == name)
    }

    /// Answers the decision that is asked, if one is. Setting `stop` makes it answer at once.
    pub fn choose(self, game: &Game, seed: u64, _stop: &AtomicBool) -> Option<Move> {
        game.moves().choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).copied()
    }
}
