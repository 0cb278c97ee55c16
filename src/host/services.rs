//! What a host needs of the place where it runs.

use std::sync::Arc;

use super::Ledger;
use crate::{
    job::Job,
    record::{Autosaver, Bot, Home, Position, Record},
    rules::{Game, Move},
};

/// A computer's search. Dropping it ends the search.
pub type Thought = Job<Option<Move>>;

pub trait Services: Send {
    /// Starts on the decision that is asked after `made` moves.
    fn think(&self, bot: Bot, game: Game, made: u64) -> Thought;

    /// Returns at once, and [`Services::is_behind`] until it is done.
    fn save(&mut self, record: &Record, end: &Position, ledger: &Ledger);

    fn is_behind(&self) -> bool;

    fn problem(&self) -> Option<String> {
        None
    }

    /// What is saved from now on is another game.
    fn begin_next_game(&mut self) {}
}

/// One table on somebody's own computer, which has the cores to itself.
pub struct Desk {
    /// For the computers. It must not be the seed that dealt the pile.
    seed: u64,
    /// Is called when a thought has ended.
    wake: Arc<dyn Fn() + Send + Sync>,
    saving: Option<Saving>,
}

struct Saving {
    home: Home,
    saver: Autosaver,
    last: Record,
}

impl Desk {
    pub fn new(seed: u64, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { seed, wake: Arc::new(wake), saving: None }
    }

    /// Nothing is written until the record changes, so a game that is only looked at leaves no file.
    pub fn saving(self, home: Home, saver: Autosaver, record: &Record) -> Self {
        Self { saving: Some(Saving { home, saver, last: record.clone() }), ..self }
    }
}

impl Services for Desk {
    fn think(&self, bot: Bot, game: Game, made: u64) -> Thought {
        let (seed, wake) = (self.seed.wrapping_add(made), self.wake.clone());
        Job::start(move |stop| bot.choose(&game, seed, stop), move || wake())
    }

    fn save(&mut self, record: &Record, _: &Position, _: &Ledger) {
        if let Some(saving) = self.saving.as_mut().filter(|it| it.last != *record) {
            saving.last.clone_from(record);
            saving.saver.save(record);
        }
    }

    fn is_behind(&self) -> bool {
        self.saving.as_ref().is_some_and(|it| it.saver.is_behind())
    }

    fn problem(&self) -> Option<String> {
        self.saving.as_ref()?.saver.problem()
    }

    fn begin_next_game(&mut self) {
        if let Some(Saving { home, saver, .. }) = &mut self.saving {
            *saver = Autosaver::start(home);
        }
    }
}
