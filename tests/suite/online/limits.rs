//! Each limit, met by a client on this machine that a header says is another.

use std::{
    io::{Read, Write},
    num::NonZeroU32,
};

use governor::Quota;
use lazaret::online::Limits;
use serde_json::json;

use super::rig::*;
use crate::broadcast::rig::{ask, eventually};

fn only(count: u32) -> Quota {
    Quota::per_hour(NonZeroU32::MIN).allow_burst(count.try_into().unwrap())
}

fn from(served: &Served, address: &str) -> Client {
    served.client.with("x-forwarded-for", address)
}

#[test]
fn a_client_s_tables_and_requests_are_counted_apart_from_another_s() {
    let served = Served::with(Limits {
        client_tables: only(2),
        client_requests: only(5),
        ..Limits::default()
    });
    let create =
        |client: &Client| client.post("api/tables", &json!({ "seats": ["guest", "guest"] }));
    let greedy = from(&served, "192.0.2.1");
    let causes = [(); 6]
        .map(|()| create(&greedy))
        .map(|(status, answer)| format!("{status} {}", answer["cause"]));
    assert_eq!(causes[1..3], ["200 null", "429 \"too-many-tables\""]);
    assert_eq!(causes[5], "429 \"too-many-requests\"");
    assert_eq!(create(&from(&served, "192.0.2.2")).0, 200);
    assert_eq!(
        [(); 6].map(|()| create(&served.client).0),
        [200; 6],
        "the operator has no limits of their own"
    );
}

/// `expect` holds the body back until the server asks for it, so no timing decides the order.
#[test]
fn a_connection_outlives_a_refusal_however_late_the_body_comes() {
    let served = Served::with(Limits { client_requests: only(1), ..Limits::default() });
    let [guest, _] = served.client.pair();
    assert_eq!(from(&served, "192.0.2.1").get("api/catalogue").0, 200);
    for (path, header, status) in [
        ("api/tables", "x-forwarded-for: 192.0.2.1", 429),
        ("api/tables", "sec-fetch-site: cross-site", 403),
        ("api/tables?language=xx", "accept: */*", 422),
        (&guest.route("moves"), "accept: */*", 401),
        (&guest.route("seat"), "accept: */*", 405),
        ("api/tables/none/moves", "accept: */*", 404),
        ("nowhere", "accept: */*", 404),
    ] {
        let head = format!(
            "POST /{path} HTTP/1.1\r\nhost: localhost\r\n{header}\r\n\
            content-length: 2\r\nexpect: 100-continue\r\n\r\n"
        );
        let (mut socket, line) = ask(served.server.port(), &head);
        assert_eq!(line, "HTTP/1.1 100 Continue\r\n", "{path}");
        let next = "GET /api/catalogue HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n";
        write!(socket.get_mut(), "{{}}{next}").unwrap();
        let mut answers = String::new();
        socket.read_to_string(&mut answers).unwrap();
        let statuses = Vec::from_iter(answers.split("HTTP/1.1 ").skip(1).map(|it| &it[..3]));
        assert_eq!(statuses, [&status.to_string(), "200"], "{path}");
    }
}

#[test]
fn a_client_can_only_wait_so_many_times_at_once() {
    let served = Served::with(Limits { client_waits: 1, ..Limits::default() });
    let [guest, _] = from(&served, "192.0.2.1").pair();
    let request = format!(
        "GET /t/{}/events HTTP/1.1\r\nhost: localhost\r\nx-forwarded-for: 192.0.2.1\r\n\r\n",
        guest.table
    );
    let (stream, status) = ask(served.server.port(), &request);
    assert!(status.contains("200"));
    let wait = || guest.client.get(&guest.route("seat?after=0")).0;
    assert_eq!((wait(), guest.client.get(&guest.route("seat")).0), (429, 200));
    drop(stream);
    eventually("room", || (wait() == 200).then_some(()));
}

#[test]
fn a_full_server_refuses_what_is_new_and_goes_on_with_the_rest() {
    let served = Served::with(Limits {
        stored_tables: 3,
        live_tables: 2,
        watched_tables: 1,
        ..Limits::default()
    });
    let guests = [(); 3].map(|()| served.client.pair()[0].clone());
    assert_eq!(served.client.post("api/tables", &json!({ "seats": ["guest", "guest"] })).0, 503);
    assert_eq!(guests.each_ref().map(|it| it.client.get(&it.route("seat")).0), [200, 200, 503]);
    assert_eq!(
        [0, 1, 0].map(|it| served.client.get(&format!("t/{}/state.json", guests[it].table)).0),
        [200, 503, 200]
    );
    assert!(guests[1].step().is_some());
}

#[test]
fn a_connection_past_the_limit_and_a_body_too_large_are_refused_unread() {
    let served = Served::with(Limits { connections: 2, ..Limits::default() });
    let port = served.server.port();
    let (mut socket, status) = ask(
        port,
        "POST /api/tables HTTP/1.1\r\nhost: localhost\r\ncontent-length: 999999999\r\n\r\n",
    );
    let mut rest = String::new();
    _ = socket.read_to_string(&mut rest);
    assert!(
        status.contains("413")
            && rest.contains("128 KiB")
            && rest.contains("connection: close")
            && rest.contains("referrer-policy: no-referrer"),
        "{rest}"
    );
    drop(socket);
    let open = || {
        Some(ask(port, "GET / HTTP/1.1\r\nhost: localhost\r\n\r\n"))
            .filter(|it| it.1.contains("200"))
    };
    let _held = [(); 2].map(|()| eventually("a place", open));
    assert!(ask(port, "").1.contains("503"));
}
