//! Working out the options on a thread, so that no frame waits for them.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use super::options::Options;
use crate::rules::Game;

/// After so long, the lesser options are no longer worked out to their end.
const LEISURE: Duration = Duration::from_secs(1);

pub struct Thought {
    work: Arc<Work>,
    started: Instant,
}

struct Work {
    game: Game,
    hurry: AtomicBool,
    options: Mutex<Option<Options>>,
}

impl Thought {
    pub fn about(game: &Game, now: Instant) -> Self {
        let work = Work { game: game.clone(), hurry: false.into(), options: None.into() };
        let work = Arc::new(work);
        let thought = Self { work: work.clone(), started: now };
        thread::spawn(move || {
            let options = Options::of(&work.game, &work.hurry);
            *work.options.lock().expect("no holder panics") = Some(options);
        });
        thought
    }

    pub fn is_about(&self, game: &Game) -> bool {
        self.work.game == *game
    }

    pub fn hurry_if_slow(&self, now: Instant) {
        self.work.hurry.fetch_or(now - self.started >= LEISURE, Ordering::Relaxed);
    }

    /// The options, if they are ready and wanted.
    pub fn take_if(&self, is_wanted: impl FnOnce(&Options) -> bool) -> Option<Options> {
        self.work.options.lock().expect("no holder panics").take_if(|options| is_wanted(options))
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.work.hurry.store(true, Ordering::Relaxed);
    }
}
