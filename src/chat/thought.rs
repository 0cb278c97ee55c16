//! Working out the options on a thread, so that no frame waits for them.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use super::options::Options;
use crate::rules::Game;

/// Dropping it stops the work.
pub struct Thought(Arc<Work>);

struct Work {
    game: Game,
    stop: AtomicBool,
    options: Mutex<Option<Options>>,
}

impl Thought {
    pub fn about(game: &Game, seed: u64) -> Self {
        let work = Work { game: game.clone(), stop: false.into(), options: None.into() };
        let work = Arc::new(work);
        let thought = Self(work.clone());
        thread::spawn(move || {
            let options = Options::of(&work.game, seed, &work.stop);
            *work.options.lock().expect("no holder panics") = Some(options);
        });
        thought
    }

    pub fn is_about(&self, game: &Game) -> bool {
        self.0.game == *game
    }

    /// The options, if they are ready and wanted.
    pub fn take_if(&self, is_wanted: impl FnOnce(&Options) -> bool) -> Option<Options> {
        self.0.options.lock().expect("no holder panics").take_if(|options| is_wanted(options))
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.0.stop.store(true, Ordering::Relaxed);
    }
}
