//! The documented interface.

use std::{process::Command, thread};

use lazaret::{
    protocol::Engine,
    record::{Controller, Record},
};
use serde_json::{Value, json};

use super::rig::*;
use crate::broadcast::rig::{Viewer, eventually};

#[test]
fn two_guests_and_the_master_play_a_game_whose_save_the_engine_agrees_with() {
    let served = Served::new();
    let (status, made) = served
        .client
        .post("api/tables", &json!({"seats":["guest","guest","master"],"rules":["farmers"]}));
    assert_eq!((status, &made["tokens"][2], &made["links"][2]), (200, &Value::Null, &Value::Null));
    let guests = [0, 1].map(|seat| {
        served.client.guest(made["table"].as_str().unwrap(), made["tokens"][seat].as_str().unwrap())
    });
    assert_eq!(
        format!("{}{}", served.client.root, made["links"][1].as_str().unwrap()),
        guests[1].link()
    );
    let [first, second] = guests.each_ref().map(Guest::state);
    assert_eq!(
        (&first["decision"], &second["decision"], &second["moves"]),
        (&"tile".into(), &"tile".into(), &json!([]))
    );
    assert_eq!(guests[0].client.get(&guests[0].route("save")).0, 403);

    let end = play_to_the_end(&guests);
    let save = guests[1].get("save");
    let players = Record::from_text(save.as_str().unwrap()).unwrap().players;
    assert_eq!(players[0].controller, Controller::Human, "a save opens at one screen");
    let loaded =
        Engine::default().answer(json!({ "cmd": "load", "save": save }).to_string().as_bytes());
    for (key, value) in loaded.as_object().unwrap().iter().filter(|(key, _)| *key != "events") {
        assert_eq!(&end[key], value, "{key}");
    }
    assert_eq!(guests[0].play(&end["revision"], &"pass".into()).0, 403);
}

#[test]
fn each_wrong_move_has_its_status_and_changes_nothing() {
    let served = Served::new();
    let ([one, other], [stranger, _]) = (served.client.pair(), served.client.pair());
    let state = one.state();
    let (revision, legal) = (&state["revision"], &state["moves"][0]);
    let intruder = served.client.guest(&one.table, &stranger.token);
    let nameless = Guest { client: served.client.clone(), ..one.clone() };
    let lost = Guest { table: "abcdefghijkm".into(), ..one.clone() };
    for (guest, revision, choice, status, cause) in [
        (&intruder, revision, legal, 401, "wrong-token"),
        (&nameless, revision, legal, 401, "wrong-token"),
        (&lost, revision, legal, 404, "no-such-table"),
        (&other, revision, legal, 403, "out-of-turn"),
        (&one, &json!(7), legal, 409, "old-revision"),
        (&one, revision, &json!("tile 90,90 0"), 422, "illegal"),
        (&one, revision, &json!("dance"), 422, "invalid"),
        (&one, &json!("one"), legal, 400, "malformed"),
    ] {
        let (found, answer) = guest.play(revision, choice);
        assert_eq!(
            (found, &answer["cause"], &answer["ok"]),
            (status, &cause.into(), &false.into()),
            "{answer}"
        );
        assert!(
            answer["error"].as_str().is_some_and(|it| it.len() > 10 && !it.contains("??")),
            "{answer}"
        );
    }
    assert_eq!(intruder.client.get(&one.route("seat")).0, 401);
    assert_eq!(one.state()["revision"], *revision);
    let czech = other
        .client
        .post(&other.route("moves?language=cs"), &json!({ "revision": revision, "move": legal }));
    assert_eq!(czech.1["error"], "Teď nerozhodujete vy.");
}

#[test]
fn a_move_sent_many_times_at_once_is_played_once() {
    let served = Served::new();
    let [guest, _] = served.client.pair();
    let state = guest.state();
    let mut statuses: Vec<_> = thread::scope(|scope| {
        let sends =
            [(); 8].map(|()| scope.spawn(|| guest.play(&state["revision"], &state["moves"][0]).0));
        sends.map(|it| it.join().unwrap()).into()
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
    assert_eq!(guest.get("seat?history")["history"]["moves"], json!([state["moves"][0]]));
}

#[test]
fn a_wrong_order_names_its_fault_and_makes_no_table() {
    let served = Served::new();
    let pair = ["guest", "guest"];
    for (order, status, words) in [
        (json!({ "seats": ["guest"] }), 422, "2 to 6"),
        (json!({ "seats": vec!["guest"; 7] }), 422, "2 to 6"),
        (
            json!({ "seats": ["guest", "chat"] }),
            422,
            "one of random, novice, greedy, journeyman, veteran, expert, master, guest",
        ),
        (json!({ "seats": pair, "rules": ["farmer"] }), 422, "farmer"),
        (json!({ "seats": pair, "names": ["x".repeat(25)] }), 422, "24 characters"),
        (json!({ "seats": pair, "clock": { "seconds": u64::MAX } }), 422, "at most"),
        (json!({ "seats": pair, "together": [2] }), 422, "together"),
        (json!({ "seats": pair, "language": "xx" }), 422, "en, cs, ca"),
        (json!({ "seats": pair, "seed": 7 }), 400, "unknown field `seed`"),
        (json!({ "rules": [] }), 400, "missing field `seats`"),
    ] {
        let (found, answer) = served.client.post("api/tables", &order);
        assert!(
            found == status && answer["error"].as_str().unwrap().contains(words),
            "{order}: {found} {answer}"
        );
    }
    let foreign = served.client.with("sec-fetch-site", "cross-site");
    assert_eq!(foreign.post("api/tables", &json!({ "seats": pair })).0, 403);
    assert_eq!(served.server.counts(), [0, 0]);
}

#[test]
fn a_request_that_waits_is_answered_by_the_next_move() {
    let served = Served::new();
    let [one, other] = served.client.pair();
    let tag = (one.state(), other.state()).1["tag"].as_str().unwrap().to_owned();
    let waiting = thread::spawn(move || other.get(&format!("seat?after={tag}")));
    thread::sleep(std::time::Duration::from_millis(200));
    assert!(!waiting.is_finished());
    one.step();
    assert_eq!(waiting.join().unwrap()["revision"], 1);
}

#[test]
fn an_undo_a_resignation_and_a_rematch_go_through_the_routes() {
    let served = Served::new();
    let [one, other] = served.client.pair();
    one.step();
    assert_eq!(one.ask(json!({ "action": "undo" })).1["table"]["undo"], 0);
    assert_eq!(one.ask(json!({ "action": "agree" })).0, 409);
    assert_eq!(other.ask(json!({ "action": "agree" })).1["decision"], "tile");
    assert_eq!(one.ask(json!({ "action": "resign", "seat": 1 })).0, 409);
    assert_eq!(one.ask(json!({ "action": "say", "phrase": "you are rubbish" })).0, 400);
    assert_eq!(one.ask(json!({ "action": "resign" })).1["winners"], json!([1]));
    assert_eq!(
        Record::from_text(one.get("save").as_str().unwrap()).unwrap().resignations,
        [(0, 0)]
    );
    assert_eq!(one.ask(json!({ "action": "rematch" })).1["over"], true);
    let next = other.ask(json!({ "action": "rematch" })).1;
    assert_eq!(
        (&next["over"], &next["seats"], &one.state()["seats"]),
        (&false.into(), &json!([0]), &json!([1]))
    );
    assert!(other.step().is_some());
}

#[test]
fn the_server_s_clock_has_the_computer_finish_a_turn() {
    let served = Served::new();
    let guests =
        served.client.table(json!({ "seats": ["guest", "guest"], "clock": { "seconds": 1 } }));
    assert_eq!(guests[0].state()["clocks"][0]["running"], false, "a guest has yet to come");
    guests[1].until("the second turn", |state| state["active"] == 1);
    assert_eq!(guests[0].get("seat?history")["history"]["timeouts"][0], json!([0, 0]));
}

#[test]
fn each_table_has_the_spectators_page_its_feed_and_the_overlays() {
    let served = Served::new();
    let order = json!({ "seats": ["guest", "guest"], "names": ["Ann"], "language": "cs" });
    let (guests, [elsewhere, _]) = (served.client.table(order), served.client.pair());
    let at = |name: &str| served.client.get(&format!("t/{}/{name}", guests[0].table));
    for name in [
        "",
        "play",
        "overlay/scores",
        "web/play.js",
        "art/64/wood.png",
        "story/ca.json",
        "state/en.json",
    ] {
        assert_eq!(at(name).0, 200, "{name}");
    }
    assert_eq!(["overlay/secrets", "state/xx.json"].map(|name| at(name).0), [404; 2]);
    assert_eq!(at("state.json").1["game"]["headline"], "Na tahu: Ann");
    let mut viewer =
        Viewer::at(served.server.port(), &format!("/t/{}/events?language=en", guests[0].table));
    assert!(viewer.update().data.contains("Ann’s turn"));
    elsewhere.step();
    guests[0].step();
    assert!(viewer.update().id.starts_with("1-"));

    let follower =
        lazaret::broadcast::Follower::start(&guests[0].link().replace("play", ""), || {}).unwrap();
    eventually("the watched game", || {
        follower.latest().watched.filter(|it| it.record.moves.len() == 1)
    });
}

#[test]
fn the_command_binds_to_loopback_and_refuses_a_folder_that_is_in_use() {
    let data = tempfile::tempdir().unwrap();
    let first = crate::headless::process::Running::serve(data.path(), &["--shard", "Q"]);
    assert!(Client::at(first.port).pair()[0].table.starts_with('q'));
    #[cfg(target_os = "linux")]
    assert!(std::net::TcpStream::connect(("127.0.0.2", first.port)).is_err());
    let mut second = Command::new(env!("CARGO_BIN_EXE_lazaret"));
    let output = second.args(["serve", "--port", "0", "--data"]).arg(data.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("another server keeps its tables"));
}
