//! What the feed says.

use std::{collections::BTreeSet, time::Duration};

use super::rig::*;
use crate::common::everything;
use lazaret::{
    broadcast::Snapshot,
    host::Clock,
    rules::{Move, RuleSet},
    view::text::{BROKEN, Language},
};
use serde_json::{Value, json};
use tiny_skia::Pixmap;

#[test]
fn a_viewer_gets_the_whole_state_and_then_small_patches() {
    let broadcast = start();
    let port = broadcast.addresses().port;
    let mut game = Match::new(4, everything(), 3);
    let whole = game.play(200).show(&broadcast, port);
    let mut viewer = Viewer::new(port);
    let first = viewer.update();
    assert_eq!((&first.name[..], first.data.parse::<Value>().unwrap()), ("state", whole));

    broadcast.publish(game.snapshot());
    let after = game.play(1).show(&broadcast, port);
    let second = viewer.update();
    assert!(second.id.starts_with("201-"), "an identical snapshot sent {second:?}");
    assert!(second.name == "patch" && second.data.len() < first.data.len() / 5);
    assert_eq!(get(port, "/state.json", &[]).headers()["etag"], format!("\"{}\"", second.id));

    let (board, players) = (&after["game"]["board"], after["game"]["players"].as_array().unwrap());
    assert_eq!(board["tiles"].as_array().unwrap().len(), game.game().tiles().len());
    let scores: Value = players.iter().map(|player| player["score"].clone()).collect();
    assert_eq!(scores, json!(game.game().scores()));
}

fn collect_pictures(value: &Value, is_picture: bool, found: &mut BTreeSet<String>) {
    match value {
        Value::String(name) if is_picture => _ = found.insert(name.clone()),
        Value::Array(items) => items.iter().for_each(|it| collect_pictures(it, is_picture, found)),
        Value::Object(fields) => fields.iter().for_each(|(key, it)| {
            collect_pictures(
                it,
                ["picture", "pictures", "emblem", "hand"].contains(&&key[..]),
                found,
            );
        }),
        _ => {}
    }
}

#[test]
fn every_picture_that_a_game_names_is_served_and_every_sentence_is_whole() {
    let broadcast = start();
    let port = broadcast.addresses().port;
    let (mut game, mut pictures) = (Match::new(3, everything(), 2), BTreeSet::new());
    for language in Language::ALL.into_iter().cycle() {
        broadcast.publish(Snapshot { language, ..game.play(25).snapshot() });
        let state =
            state_where(port, |it| it["language"] == language.code() && it["game"].is_object());
        assert!(!state.to_string().contains(BROKEN), "{state}");
        collect_pictures(&state, false, &mut pictures);
        if game.game().is_over() {
            assert_eq!(state["game"]["winners"], json!(game.game().leaders().collect::<Vec<_>>()));
            break;
        }
    }
    for start in ["piece-dragon", "piece-fairy", "piece-abbey", "barn-", "flea-", "tint-", "card-"]
    {
        assert!(pictures.iter().any(|name| name.starts_with(start)), "no {start} was shown");
    }
    // The tiles and their tints share one way of naming, so a few of them will do.
    let is_landscape = |name: &&String| {
        ["tile-", "tint-", "highlight-"].iter().any(|start| name.starts_with(start))
    };
    let (landscape, pieces): (Vec<_>, Vec<_>) = pictures.iter().partition(is_landscape);
    for name in landscape.into_iter().step_by(10).chain(pieces) {
        let response = get(port, &format!("/art/64/{name}.png"), &[]);
        assert_eq!(
            Pixmap::decode_png(response.body()).map(|it| it.height()).ok(),
            Some(64),
            "{name}"
        );
    }
}

#[test]
fn an_option_shows_its_tile_and_its_figure() {
    let broadcast = start();
    let game = Match::new(2, RuleSet::default(), 1);
    let vote = game.vote(&[3]);
    let [Move::Tile(square, rotation), Move::Figure(..)] = vote.options[0].moves[..] else {
        panic!("{vote:?}");
    };
    broadcast.publish(Snapshot { vote: Some(vote), ..game.snapshot() });
    let state = state_where(broadcast.addresses().port, |state| state["vote"].is_object());
    let option = &state["vote"]["options"][0];
    let picture = format!("tile-{}-{rotation}", game.game().drawn_tile().unwrap().id());
    assert_eq!(option["square"], json!([square.x, square.y]));
    assert_eq!(
        option["sprites"][0],
        json!({"picture": picture, "x": square.x, "y": square.y, "size": 1})
    );
    assert!(option["sprites"][1]["picture"].as_str().unwrap().ends_with("meeple-red"));
}

#[test]
fn a_vote_for_a_seat_that_nobody_has_is_left_out() {
    let broadcast = start();
    let game = Match::new(2, RuleSet::default(), 1);
    let mut vote = game.vote(&[3]);
    vote.seat = 2;
    broadcast.publish(Snapshot { vote: Some(vote), ..game.snapshot() });
    let state = state_where(broadcast.addresses().port, |state| state["game"].is_object());
    assert_eq!(state["vote"], Value::Null);
}

#[test]
fn a_running_clock_goes_on_without_its_host() {
    let broadcast = start();
    let length = Duration::from_secs(3600);
    let clock = Some(Clock { seat: 1, remaining: length, length, is_running: true });
    broadcast.publish(Snapshot { clock, ..Match::new(2, RuleSet::default(), 1).snapshot() });
    let has_run =
        |state: &Value| state["clock"]["remaining"].as_u64().is_some_and(|it| it < 3_600_000);
    assert_eq!(state_where(broadcast.addresses().overlay_port, has_run)["clock"]["seat"], 1);
}
