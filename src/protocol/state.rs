//! A game as the protocol shows it.

use serde_json::{Value, json};

use crate::rules::{Event, Game, Move};

pub fn describe(game: &Game, events: &[Event]) -> Value {
    let mut state = json!({
        "ok": true,
        "over": game.is_over(),
        "player": game.decider(),
        "active": game.active_seat(),
        "decision": game.decision().map(|decision| decision.name()),
        "tile": game.drawn_tile().map(|tile| tile.piece_id()),
        "moves": game.moves().iter().map(Move::to_string).collect::<Vec<_>>(),
        "scores": game.scores(),
        "left": game.tiles_left(),
        "events": events.iter().map(event).collect::<Vec<_>>(),
    });
    for listing in game.listings() {
        let entries = listing.entries(game);
        state[listing.key] =
            if listing.is_single { json!(entries.first()) } else { json!(entries) };
    }
    state
}

fn event(event: &Event) -> Value {
    let (name, mut details) = event.report();
    details["event"] = name.into();
    details
}
