//! A game as the protocol shows it.

use serde_json::{Value, json};

use super::events;
use crate::{
    record::Pieces,
    rules::{Event, Game, Move, Rule, Square},
};

pub fn describe(game: &Game, events: &[Event]) -> Value {
    let pieces = Pieces(game);
    let mut state = json!({
        "ok": true,
        "over": game.is_over(),
        "player": game.decider(),
        "active": game.active_seat(),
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
    if rules.has(Rule::PrincessDragon) {
        state["dragon"] = pieces.dragon().into();
        state["trail"] = game.dragon_trail().iter().map(Square::to_string).collect();
        state["fairy"] = pieces.fairy().into();
    }
    if rules.has(Rule::AbbeyMayor) {
        state["abbeys"] = pieces.abbeys().into();
        state["barns"] = pieces.barns().into();
    }
    state
}
