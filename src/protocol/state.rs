//! A game as the protocol shows it.

use std::iter::repeat_n;

use serde_json::{Value, json};

use super::events;
use crate::rules::{Event, Figure, FigureKind, Game, Good, Rule};

pub fn describe(game: &Game, events: &[Event]) -> Value {
    let mut state = json!({
        "ok": true,
        "over": game.is_over(),
        "player": game.decider(),
        "decision": game.decision().map(|decision| decision.name()),
        "tile": game.drawn_tile().map(|tile| tile.id()),
        "moves": words(game.moves()),
        "scores": game.scores(),
        "left": game.tiles_left(),
        "events": events.iter().map(events::describe).collect::<Vec<_>>(),
        "figures": words(game.figures().map(figure)),
    });
    let rules = game.rules();
    if rules.has_covid() {
        state["dead"] = words(each_seat(game, FigureKind::ALL, Game::dead, FigureKind::name));
        state["infection"] = words(game.infection_tokens().filter_map(|it| game.feature_name(it)));
    }
    if rules.has_courier() {
        state["courier"] = game.courier().map(|square| square.to_string()).into();
    }
    if rules.has(Rule::Plague) {
        state["outbreaks"] = words(game.outbreaks().iter().map(|it| {
            format!(
                "{} {} {}",
                it.number,
                it.square,
                if it.active { "active" } else { "eradicated" }
            )
        }));
        state["fleas"] =
            words(game.fleas().iter().map(|it| {
                format!("{} {}", it.square, if it.active { "active" } else { "latent" })
            }));
    }
    if rules.has(Rule::TradersBuilders) {
        state["goods"] = words(each_seat(game, Good::ALL, Game::goods, Good::name));
    }
    state
}

pub fn figure(figure: Figure) -> String {
    format!("{} {} {}", figure.owner, figure.kind, figure.spot)
}

fn words(items: impl IntoIterator<Item = impl ToString>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// `SEAT NAME` once for each piece of each kind that a seat has.
fn each_seat<T: Copy>(
    game: &Game,
    kinds: &[T],
    count: fn(&Game, usize, T) -> u8,
    name: fn(T) -> &'static str,
) -> Vec<String> {
    let pairs = (0..game.players()).flat_map(|seat| kinds.iter().map(move |&kind| (seat, kind)));
    let pieces =
        |(seat, kind)| repeat_n(format!("{seat} {}", name(kind)), count(game, seat, kind).into());
    pairs.flat_map(pieces).collect()
}
