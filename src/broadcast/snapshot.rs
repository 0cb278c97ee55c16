//! What a host hands to a broadcast.

use std::time::Duration;

use crate::{
    chat::{Outcome, Vote, VotePhase},
    host::Clock,
    record::Record,
    rules::{Event, Game, Move},
    view::text::{Company, Language},
};

/// One moment. The default says that nothing is being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub game: Option<PublicGame>,
    /// The host's. Spectators may ask for another.
    pub language: Language,
    pub vote: Option<Vote>,
    /// Of the last vote.
    pub outcome: Option<Outcome>,
    pub clock: Option<Clock>,
    pub halt: Option<Halt>,
}

/// Why a game that is not over stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Halt {
    Paused,
    /// A save ends here, and nobody is there to play on.
    Unfinished,
}

/// What anyone at the table knows of a game. It has no room for a seed, a deck or a dealer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicGame {
    pub(super) company: Company,
    pub(super) game: Game,
    pub(super) moves: Vec<Move>,
    /// Each with the number of moves made by then.
    pub(super) events: Vec<(usize, Event)>,
    /// How many tiles the pile began with. A scene's has fewer than its rules give.
    pub(super) pile: usize,
    pub(super) is_concluded: bool,
}

impl Default for Snapshot {
    fn default() -> Self {
        let language = Language::English;
        Self { game: None, language, vote: None, outcome: None, clock: None, halt: None }
    }
}

impl Snapshot {
    /// A game in English, with no vote and no clock.
    ///
    /// `game` is where the record's moves lead, or on the way there from the last one. `events`
    /// are those told so far, from the first on.
    pub fn of(record: &Record, game: &Game, events: &[(usize, Event)]) -> Self {
        let setup = &record.setup;
        let game = PublicGame {
            company: record.into(),
            game: game.clone(),
            moves: record.moves.clone(),
            events: events.into(),
            pile: setup.deck.as_ref().map_or_else(|| setup.pile().len(), Vec::len),
            is_concluded: record.concluded,
        };
        Self { game: Some(game), ..Self::default() }
    }
}

/// Lets time pass on whichever of the two is running, and says whether one still is.
pub(super) fn count_down(
    vote: &mut Option<Vote>,
    clock: &mut Option<Clock>,
    time: Duration,
) -> bool {
    let vote = vote.as_mut().filter(|it| it.phase == VotePhase::Open).map(|it| &mut it.remaining);
    let clock = clock.as_mut().filter(|it| it.is_running).map(|it| &mut it.remaining);
    let mut is_running = false;
    for remaining in vote.into_iter().chain(clock) {
        *remaining = remaining.saturating_sub(time);
        is_running |= !remaining.is_zero();
    }
    is_running
}
