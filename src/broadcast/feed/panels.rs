//! What stands beside the board: players, supplies and the log.

use serde_json::{Value, json};

use super::{board::coordinates, css_colour};
use crate::{
    art::{Picture, Piece, arrange_hand},
    broadcast::PublicGame,
    record::{Controller, Player},
    rules::{Event, Game, Good, Rotation, Rule, Seat, TestCard},
    text::{Line, Texts, chronicle_lines, t},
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
        json!({
            "name": texts.player(player),
            "level": (!is_person).then(|| texts.controller(player.controller)),
            "colour": css_colour(player.colour.on_panel()),
            "emblem": Picture::from(Piece::Emblem(player.colour)),
            "score": score,
            "rank": 1 + game.scores().iter().filter(|&&other| other > score).count(),
            "hand": hand(game, seat, player),
            "goods": goods(game, seat),
        })
    };
    public.players.iter().enumerate().map(describe).collect()
}

fn hand(game: &Game, seat: Seat, player: &Player) -> Vec<Picture> {
    let count = |kind| (game.in_hand(seat, kind), game.dead(seat, kind));
    arrange_hand(game, seat, player.colour, count).into_iter().map(Picture::from).collect()
}

fn goods(game: &Game, seat: Seat) -> Vec<Value> {
    let goods = Good::ALL.iter().filter(|_| game.rules().has(Rule::TradersBuilders));
    let counted = goods.map(|&good| (Picture::from(Piece::Good(good)), game.goods(seat, good)));
    counted.map(|(picture, count)| json!({ "picture": picture, "count": count })).collect()
}

pub fn pile(texts: &Texts, game: &Game) -> Value {
    let drawn = game.drawn_tile();
    json!({
        "drawn": drawn.map(|tile| tile.id()),
        "picture": drawn.map_or(Piece::TileBack.into(), |it| Picture::Tile(it, Rotation::None)),
        "title": t!(texts, if drawn.is_some() { "tile-drawn" } else { "tile-pile" }),
        "left": game.tiles_left(),
        "text": t!(texts, "tiles-left", count = game.tiles_left()),
    })
}

pub fn tests(texts: &Texts, public: &PublicGame) -> Option<Value> {
    let game = &public.game;
    let left: [u8; 3] = std::array::from_fn(|kind| game.test_cards_left(TestCard::ALL[kind]));
    let [negative, positive, death] = left;
    let last = public.events.iter().rev().find_map(|event| match *event {
        Event::FigureTested(figure, card) => Some(json!({
            "picture": Picture::Card(Some(card)),
            "title": t!(texts, format!("card-{card}")),
            "seat": figure.owner,
            "figure": texts.role(figure.kind, figure.spot.part.kind),
            "fate": t!(texts, format!("fate-{card}")),
        })),
        _ => None,
    });
    let text =
        t!(texts, "cards-left-by-kind", negative = negative, positive = positive, death = death);
    game.rules().has_covid().then(|| json!({ "left": left, "text": text, "last": last }))
}

/// The tokens that are still beside the board, and the steps that a hunting dragon has left.
pub fn supplies(texts: &Texts, game: &Game) -> Vec<Value> {
    let supply = |piece: Piece, count: usize, text: String| json!({ "picture": Picture::from(piece), "count": count, "text": text });
    let mut supplies = Vec::new();
    if game.rules().has_covid() {
        let count = game.infection_supply();
        supplies.push(supply(Piece::InfectionToken, count, t!(texts, "web-tokens", count = count)));
    }
    if game.rules().has(Rule::Plague) {
        let count = game.flea_supply();
        let flea = Piece::Flea { active: true };
        supplies.push(supply(flea, count, t!(texts, "web-fleas", count = count)));
    }
    if let count @ 1.. = game.dragon_steps_left() {
        supplies.push(supply(Piece::Dragon, count, t!(texts, "web-steps", count = count)));
    }
    supplies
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
