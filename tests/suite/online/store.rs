//! What a server keeps, and for how long.

use std::{fs, time::Duration};

use lazaret::online::{Limits, Server};
use rusqlite::Connection;
use serde_json::json;

use super::rig::*;
use crate::broadcast::rig::eventually;

#[test]
fn an_idle_table_leaves_memory_and_comes_back_whole_with_its_clock_run_on() {
    let served = Served::with(Limits { idle: Duration::from_millis(200), ..Limits::default() });
    let guests = served
        .client
        .table(json!({ "seats": ["guest", "guest"], "clock": { "seconds": 900, "increment": 5 } }));
    guests[1].state();
    guests[0].step();
    guests[0].ask(json!({ "action": "undo" }));
    let before = guests[0].state();
    eventually("an empty memory", || (served.server.counts() == [0, 1]).then_some(()));
    let after = guests[0].state();
    for key in ["revision", "moves", "events", "tile"] {
        assert_eq!(before[key], after[key]);
    }
    let seat = after["player"].as_u64().unwrap() as usize;
    let [then, now] = [&before, &after].map(|it| it["clocks"][seat]["remaining"].as_u64().unwrap());
    assert!(then >= now + 190, "{then} and then {now}");
    assert_eq!(after["table"]["undo"], 0);
}

#[test]
fn a_table_without_a_move_expires_first() {
    let served = Served::with(Limits {
        life_unplayed: Duration::from_secs(3),
        idle: Duration::from_millis(100),
        ..Limits::default()
    });
    let [played, _] = served.client.pair();
    played.step();
    let [unplayed, _] = served.client.pair();
    eventually("one table less", || (served.server.counts() == [0, 1]).then_some(()));
    assert_eq!([&played, &unplayed].map(|it| it.client.get(&it.route("seat")).0), [200, 404]);
}

#[test]
fn no_token_is_on_the_disk_and_a_newer_schema_is_left_alone() {
    let Served { server, client, data } = Served::new();
    let guests = client.pair();
    guests[0].step();
    let files = || {
        fs::read_dir(&data)
            .unwrap()
            .flat_map(|it| fs::read(it.unwrap().path()).unwrap())
            .collect::<Vec<u8>>()
    };
    let on_disk = String::from_utf8_lossy(&files()).into_owned();
    assert!(
        on_disk.contains(&guests[0].table) && guests.iter().all(|it| !on_disk.contains(&it.token))
    );

    drop(server);
    Connection::open(data.path().join("tables.sqlite"))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let before = files();
    let refusal = Server::start(options(data.path(), Limits::default())).err().unwrap().to_string();
    assert!(refusal.contains("needs a newer Lazaret") && files() == before, "{refusal}");
}

#[test]
fn a_move_that_the_disk_refuses_is_not_acknowledged_and_is_kept_once_it_can_be() {
    let served = Served::new();
    let [guest, _] = served.client.pair();
    let state = guest.state();
    let database = Connection::open(served.data.path().join("tables.sqlite")).unwrap();
    database.execute_batch("CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT RAISE(FAIL, 'disk full'); END").unwrap();
    let (status, answer) = guest.play(&state["revision"], &state["moves"][0]);
    assert_eq!((status, &answer["cause"]), (503, &"storage".into()));
    database.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(guest.state()["revision"], 1);
}

/// The sample's token is `sampletokensampletoken`.
#[test]
fn a_database_of_schema_1_opens_whole() {
    let data = tempfile::tempdir().unwrap();
    let database = Connection::open(data.path().join("tables.sqlite")).unwrap();
    database.execute_batch(include_str!("../../samples/tables-1.sql")).unwrap();
    let server = Server::start(options(data.path(), Limits::default())).unwrap();
    let state = Client::at(server.port())
        .guest("sampletable1", "sampletokensampletoken")
        .get("seat?history");
    assert_eq!(
        (&state["revision"], &state["seats"], &state["table"]["undo"]),
        (&5.into(), &json!([0]), &0.into())
    );
    assert_eq!(state["table"]["clock"], json!({ "seconds": 86_400, "increment": 60 }));
    assert_eq!(state["history"]["players"][0]["name"], "Žofie");
}
