//! The feed in one language, as the spectators get it.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{
    PublicGame, Snapshot,
    channel::{Channel, Frames},
    delay::DelayLine,
    feed,
};
use crate::view::text::{Language, Texts};

/// What the spectators' port serves of an edition.
#[derive(Clone)]
pub struct Issues {
    pub language: Language,
    pub state: Frames,
    pub story: Frames,
}

pub struct Edition {
    texts: &'static Texts,
    /// Kept, since most updates change only a vote or a clock.
    game: Value,
    state: Delayed,
    story: Delayed,
}

struct Delayed {
    line: DelayLine,
    channel: Channel,
}

impl Delayed {
    fn new(first: Value) -> (Self, Frames) {
        let (channel, frames) = Channel::new(first);
        (Self { line: DelayLine::default(), channel }, frames)
    }
}

impl Edition {
    pub fn new(texts: &'static Texts, delay: Duration) -> (Self, Issues) {
        let (state, states) = Delayed::new(feed::delayed(feed::idle(texts), delay));
        let (story, stories) = Delayed::new(json!([]));
        let issues = Issues { language: texts.language(), state: states, story: stories };
        (Self { texts, game: Value::Null, state, story }, issues)
    }

    pub fn language(&self) -> Language {
        self.texts.language()
    }

    pub fn take_game(&mut self, game: Option<&PublicGame>) {
        let described = game.map(|game| feed::describe_game(self.texts, game));
        let (game, story) = described.unwrap_or_default();
        self.game = game;
        self.story.line.push(story.into());
    }

    /// The snapshot's game must have been taken. Returns the state, without its delay.
    pub fn take_moment(&mut self, snapshot: &Snapshot) -> Value {
        let state = feed::describe(self.texts, snapshot, self.game.clone());
        self.state.line.push(state.clone());
        state
    }

    /// Shows what is old enough, and returns that state.
    pub fn release(&mut self, now: Instant, delay: Duration) -> Value {
        self.story.channel.show(self.story.line.advance(now, delay).unwrap_or(&json!([])));
        let due = self.state.line.advance(now, delay).cloned();
        let state = feed::delayed(due.unwrap_or_else(|| feed::idle(self.texts)), delay);
        self.state.channel.show(&state);
        state
    }

    pub fn next_change(&self, now: Instant, delay: Duration) -> Option<Instant> {
        [&self.state, &self.story].iter().filter_map(|it| it.line.next_change(now, delay)).min()
    }
}
