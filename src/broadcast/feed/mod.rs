//! A snapshot as the JSON of `docs/feed.md`. Every position and sentence is worked out here, so
//! that a page needs no rule.

mod board;
mod countdowns;
mod history;
mod panels;

use std::time::Duration;

pub use countdowns::{ClockFacts, VoteFacts};
pub use history::{History, Seated};
use serde_json::{Map, Value, json};

use super::{Clock, PublicGame};
use crate::{
    chat::Vote,
    view::{
        art::Rgb,
        text::{Texts, t},
    },
};

/// Rises when a field goes or changes its meaning, and not when one is added.
pub const VERSION: u64 = 1;

/// The messages that the pages show as they are.
const WORDS: [&str; 14] = [
    "bar-fit",
    "chronicle",
    "tests",
    "web-behind",
    "web-board",
    "web-idle",
    "web-idle-delayed",
    "web-lost",
    "web-nominated",
    "web-vote",
    "web-vote-grace",
    "web-vote-paused",
    "web-zoom-in",
    "web-zoom-out",
];

/// The state while nothing is being played.
pub fn idle(texts: &Texts) -> Value {
    let words: Map<_, _> = WORDS.iter().map(|&id| (id.into(), t!(texts, id).into())).collect();
    json!({
        "feed": "lazaret",
        "version": VERSION,
        "language": texts.language().code(),
        "words": words,
        "delay": 0,
        "game": null,
        "vote": null,
        "clock": null,
    })
}

pub fn describe(
    texts: &Texts,
    public: &PublicGame,
    vote: Option<&Vote>,
    clock: Option<Clock>,
) -> Value {
    let game = &public.game;
    let winners: Vec<_> = game.leaders().filter(|_| game.is_over()).collect();
    // One left over from a larger game has nobody to show.
    let vote = vote.filter(|vote| vote.seat < game.players());
    let clock = clock.filter(|clock| clock.seat < game.players());
    let mut state = idle(texts);
    state["game"] = json!({
        "turn": game.turn_number(),
        "seat": (!game.is_ending()).then(|| game.decider().unwrap_or(game.active_seat())),
        "over": game.is_over(),
        "winners": winners,
        "status": panels::status(texts, public, &winners),
        "rules": texts.rules(game.rules()),
        "players": panels::players(texts, public),
        "board": board::describe(game, &public.players),
        "pile": panels::pile(texts, game),
        "supplies": panels::supplies(texts, game),
        "log": panels::log(texts, public),
        "history": History::of(public),
    });
    for (key, value) in
        crate::view::room::rooms().filter_map(|room| room.feed(texts, game, &public.events))
    {
        state["game"][key] = value;
    }
    state["vote"] = vote.map(|vote| countdowns::describe_vote(texts, public, vote)).into();
    state["clock"] = json!(clock.map(ClockFacts::from));
    state
}

/// The state with a note of how far behind the game it is.
pub fn delayed(mut state: Value, delay: Duration) -> Value {
    state["delay"] = milliseconds(delay).into();
    state
}

pub fn moves_made(state: &Value) -> usize {
    state["game"]["history"]["moves"].as_array().map_or(0, Vec::len)
}

pub fn css_colour(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// The fields of `facts`, which a follower reads back, with those that only pages need.
fn with(facts: impl serde::Serialize, display: Value) -> Value {
    let mut all = json!(facts);
    if let (Value::Object(all), Value::Object(display)) = (&mut all, display) {
        all.extend(display);
    }
    all
}
