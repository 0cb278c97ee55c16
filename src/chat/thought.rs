//! Working out the options on a thread, so that no frame waits for them.

use std::time::{Duration, Instant};

use super::options::Options;
use crate::{job::Job, rules::Game};

/// After so long, the lesser options are no longer worked out to their end.
const LEISURE: Duration = Duration::from_secs(1);

pub struct Thought {
    game: Box<Game>,
    options: Job<Options>,
    started: Instant,
}

impl Thought {
    pub fn about(game: &Game, now: Instant) -> Self {
        let copy = game.clone();
        // The seat is polled for as long as it is asked, so nobody has to be woken.
        let options = Job::start(move |hurry| Options::of(&copy, hurry), || {});
        Self { game: game.clone().into(), options, started: now }
    }

    pub fn is_about(&self, game: &Game) -> bool {
        *self.game == *game
    }

    /// The options, if they are ready.
    pub fn options(&self, now: Instant) -> Option<&Options> {
        if now - self.started >= LEISURE {
            self.options.hurry();
        }
        self.options.result()
    }
}
