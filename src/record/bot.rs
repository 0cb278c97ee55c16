//! The computer players that a seat can be given to.

use strum::{IntoStaticStr, VariantArray};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Bot {
    /// Any legal move, each as likely as the next.
    Random,
    /// Goes by rules of thumb, minds its own features, and overlooks much.
    Novice,
    /// The best change in projected score over one turn.
    Greedy,
    /// Judges one turn as the master does, but overlooks and misjudges some moves.
    Journeyman,
    /// The same, with fewer mistakes.
    Veteran,
    /// Judges one turn as the master does, and looks no further.
    Expert,
    /// Searches for as long as it is allowed.
    Master,
}

impl Bot {
    /// Weakest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in the protocol, in saves and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// All those names, between commas.
    pub(crate) fn every_name() -> String {
        Vec::from_iter(Self::ALL.iter().map(|bot| bot.name())).join(", ")
    }

    /// By that name or the one that players see, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        let is = |known: &str| known.eq_ignore_ascii_case(name.trim());
        Self::ALL
            .iter()
            .copied()
            .find(|bot| is(bot.name()))
            .or(is("apprentice").then_some(Self::Greedy))
    }
}
