//! The editions of the rules. `docs/rules.md` lists what each corrected.

use strum::FromRepr;

/// Which edition of the rules a game is played by. A game keeps the one that it began under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, FromRepr)]
#[repr(u32)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Revision {
    First = 1,
    Second,
}

impl Revision {
    /// The one that new games are played by.
    pub const LATEST: Self = Self::Second;

    /// Its number in saves and scenes.
    pub fn number(self) -> u32 {
        self as u32
    }
}
