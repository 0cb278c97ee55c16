//! What stands beside the board: players, supplies and the log.

use serde_json::{Value, json};

use super::{board::coordinates, css_colour};
use crate::{
    broadcast::PublicGame,
    record::{Controller, Player},
    rules::{Game, Rotation, Seat},
    view::{
        art::{Hand, Motif, Picture, Slot},
        room::{Supply, rooms},
        text::{Line, Texts, chronicle_lines, t},
    },
};

/// How many of the log's last lines are sent.
const LOG_LINES: usize = 40;

pub fn status(texts: &Texts, public: &PublicGame, winners: &[Seat]) -> String {
    match winners.first() {
        Some(&seat) => {
            let player = texts.player(&public.players[seat]);
            t!(texts, "results-winners", count = winners.len(), player = player)
        }
        None if public.game.is_ending() => t!(texts, "prompt-final-scoring"),
        None => t!(texts, "turn-number", number = public.game.turn_number()),
    }
}

pub fn players(texts: &Texts, public: &PublicGame) -> Vec<Value> {
    let game = &public.game;
    let describe = |(seat, player): (Seat, &Player)| {
        let score = game.scores()[seat];
        let is_person = player.controller == Controller::Human;
        let own = game.pieces().into_iter().filter(|piece| piece.owner == Some(seat));
        let Hand { slots, counters } = Hand::of(game.rules(), player.colour, own);
        let picture = |slot: Slot| Picture::from(slot.motif);
        let counter = |(slot, count)| json!({ "picture": picture(slot), "count": count });
        json!({
            "name": texts.player(player),
            "level": (!is_person).then(|| texts.controller(player.controller)),
            "colour": css_colour(player.colour.on_panel()),
            "emblem": Picture::from(Motif::Emblem(player.colour)),
            "score": score,
            "rank": 1 + game.scores().iter().filter(|&&other| other > score).count(),
            "hand": slots.into_iter().map(picture).collect::<Vec<_>>(),
            "goods": counters.into_iter().map(counter).collect::<Vec<_>>(),
        })
    };
    public.players.iter().enumerate().map(describe).collect()
}

pub fn pile(texts: &Texts, game: &Game) -> Value {
    let drawn = game.drawn_tile();
    json!({
        "drawn": drawn.map(|tile| tile.id()),
        "picture": drawn.map_or(Motif::TileBack.into(), |it| Picture::Tile(it, Rotation::None)),
        "title": t!(texts, if drawn.is_some() { "tile-drawn" } else { "tile-pile" }),
        "left": game.tiles_left(),
        "text": t!(texts, "tiles-left", count = game.tiles_left()),
    })
}

pub fn supplies(texts: &Texts, game: &Game) -> Vec<Value> {
    let describe = |Supply { motif, count, message }| json!({ "picture": Picture::from(motif), "count": count, "text": t!(texts, message, count = count) });
    rooms().filter_map(|room| room.supply(game)).map(describe).collect()
}

/// Oldest first. A line's key stays the same for as long as the line does.
pub fn log(texts: &Texts, PublicGame { players, events, .. }: &PublicGame) -> Vec<Value> {
    let newest_first = events.iter().enumerate().rev().flat_map(|(number, event)| {
        let earlier = events[..number].iter().rev();
        let lines = chronicle_lines(texts, players, earlier, event).into_iter().enumerate().rev();
        lines.map(move |(index, Line { seat, text, points, place })| {
            let (key, square) =
                (format!("{number}.{index}"), place.map(|it| coordinates(it.square())));
            json!({ "key": key, "seat": seat, "text": text, "points": points, "square": square })
        })
    });
    let mut lines: Vec<_> = newest_first.take(LOG_LINES).collect();
    lines.reverse();
    lines
}
