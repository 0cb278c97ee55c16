//! A game as the protocol shows it.

use serde_json::{Value, json};

use super::events;
use crate::{
    record::Pieces,
    rules::{Event, Game, Move, Rule},
};

pub fn describe(game: &Game, events: &[Event]) -> Value {
    let pieces = Pieces(game);
    let mut state = json!({
        "ok": true,
        "over": game.is_over(),
        "player": game.decider(),
        "decision": game.decision().map(|decision| decision.name()),
        "tile": game.drawn_tile().map(|tile| tile.id()),
        "moves": game.moves().iter().map(Move::to_string).collect::<Vec<_>>(),
        "scores": game.scores(),
        "left": game.tiles_left(),
        "events": events.iter().map(events::describe).collect::<Vec<_>>(),
        "figures": pieces.figures(),
    });
    let rules = game.rules();
    if rules.has_covid() {
        state["dead"] = pieces.dead().into();
        state["infection"] = pieces.infection().into();
    }
    if rules.has_courier() {
        state["courier"] = pieces.courier().into();
    }
    if rules.has(Rule::Plague) {
        state["outbreaks"] = pieces.outbreaks().into();
        state["fleas"] = pieces.fleas().into();
    }
    if rules.has(Rule::TradersBuilders) {
        state["goods"] = pieces.goods().into();
    }
    state
}
