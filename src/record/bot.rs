//! The computer players that a seat can be given to.

use strum::{IntoStaticStr, VariantArray};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Bot {
    /// Any legal move, each as likely as the next.
    Random,
    /// The best change in projected score over one turn.
    Greedy,
    /// A short search, which knows the worth of a follower in hand.
    Journeyman,
    /// The full search, which also counts the tiles left to block, join and farm.
    Master,
}

impl Bot {
    /// Weakest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in the protocol, in saves and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|bot| bot.name() == name)
    }
}
