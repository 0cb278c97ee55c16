//! Ports, limits and headers.

use std::{
    io::BufRead,
    net::{TcpListener, TcpStream},
};

use lazaret::{
    broadcast::{Broadcast, OVERLAYS, Options, Snapshot, StartError},
    rules::RuleSet,
};

use super::rig::*;
use crate::common::large_boxes;

#[test]
fn a_port_in_use_is_named() {
    let squatter = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = squatter.local_addr().unwrap().port();
    for options in
        [Options { port, ..free_ports() }, Options { overlay_port: port, ..free_ports() }]
    {
        let error = Broadcast::start(&options).err().unwrap();
        assert!(matches!(error, StartError::PortInUse(named) if named == port));
        assert!(error.to_string().starts_with(&format!("port {port} is in use")));
    }
    let shared = Broadcast::start(&Options { port, overlay_port: port, ..free_ports() });
    assert!(matches!(shared, Err(StartError::SamePort(_))));
}

#[test]
fn a_restart_has_the_same_ports_and_no_stale_tag() {
    let first = start();
    let options = ports_of(&first);
    Match::new(2, RuleSet::default(), 1).show(&first, options.port);
    let (mut stream, _) = ask(options.port, "GET /events HTTP/1.1\r\nHost: localhost\r\n\r\n");
    let old = get(options.port, "/state.json", &[]);
    drop(first);
    std::io::copy(&mut stream, &mut std::io::sink()).expect("the stream ends with the broadcast");

    let second = restart(&options);
    Match::new(3, RuleSet::default(), 1).show(&second, options.port);
    let tag = old.headers()["etag"].to_str().unwrap();
    assert_eq!(get(options.port, "/state.json", &[("if-none-match", tag)]).status(), 200);
}

#[test]
fn viewers_can_only_read() {
    let broadcast = start();
    let Options { port, overlay_port, .. } = ports_of(&broadcast);
    for (port, path) in [(port, "/"), (port, "/events"), (overlay_port, "/state.json")] {
        for (method, status) in [("HEAD", 200), ("POST", 405), ("PUT", 405), ("DELETE", 405)] {
            let (_, line) =
                ask(port, &format!("{method} {path} HTTP/1.1\r\nHost: localhost\r\n\r\n"));
            assert!(line.starts_with(&format!("HTTP/1.1 {status}")), "{method} {path}: {line}");
        }
    }
}

#[test]
fn an_answer_that_leaves_a_body_unread_says_that_the_connection_closes() {
    let broadcast = start();
    let port = broadcast.addresses().port;
    for (method, length, closes) in [("POST", 2, true), ("GET", 2, true), ("POST", 0, false)] {
        let request =
            format!("{method} / HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n");
        let lines = ask(port, &request).0.lines().map(Result::unwrap);
        let mut head = lines.take_while(|it| !it.is_empty());
        assert_eq!(head.any(|it| it == "connection: close"), closes, "{method} of {length}");
    }
}

#[test]
fn each_port_serves_only_its_own_pages() {
    let broadcast = start();
    let Options { port, overlay_port, .. } = ports_of(&broadcast);
    for path in OVERLAYS.map(|name| format!("/overlay/{name}")) {
        assert_eq!(get(overlay_port, &path, &[]).status(), 200);
        assert_eq!(get(port, &path, &[]).status(), 404);
    }
    for path in ["/", "/events", "/overlay/other", "/web/overlay.html", "/art/65/wood.png"] {
        assert_eq!(get(overlay_port, path, &[]).status(), 404, "{path}");
    }
    let page = get(port, "/", &[]);
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none';") && !policy.contains("unsafe"));
    assert_eq!(broadcast.addresses().network, None);
}

#[test]
fn a_rebound_name_is_refused_and_a_proxy_is_not() {
    let broadcast = start();
    let Options { port, overlay_port, .. } = ports_of(&broadcast);
    let status = |port, host: &str| get(port, "/state.json", &[("host", host)]).status();
    for port in [port, overlay_port] {
        assert_eq!(status(port, &format!("other.example:{port}")), 421);
        assert_eq!(status(port, &format!("localhost:{port}")), 200);
    }
    assert_eq!(status(port, "games.example"), 200);
}

#[test]
fn the_state_and_the_art_can_be_cached() {
    let broadcast = start();
    let port = broadcast.addresses().port;
    for (path, age) in [("/state.json", 1), ("/art/64/tile-base-D-90.png", 86400)] {
        let first = get(port, path, &[]);
        assert_eq!(first.headers()["cache-control"], format!("public, max-age={age}"));
        let tag = first.headers()["etag"].to_str().unwrap();
        for known in [tag.to_owned(), format!("\"other\", W/{tag}")] {
            let again = get(port, path, &[("if-none-match", &known)]);
            assert_eq!((again.status().as_u16(), again.body().len()), (304, 0));
        }
    }
}

#[test]
fn streams_past_the_limit_are_refused_and_polling_goes_on() {
    let broadcast = Broadcast::start(&Options { max_viewers: 2, ..free_ports() }).unwrap();
    let port = broadcast.addresses().port;
    let viewers = [Viewer::new(port), Viewer::new(port)];
    assert_eq!(broadcast.viewers(), 2);
    assert_eq!(get(port, "/events", &[]).status(), 503);
    assert_eq!(get(port, "/state.json", &[]).status(), 200);
    drop(viewers);
    eventually("the seats to be free", || (broadcast.viewers() == 0).then_some(()));
    assert_eq!(Viewer::new(port).update().name, "state");
}

#[test]
fn connections_past_the_limit_are_refused_and_the_overlays_go_on() {
    let broadcast = Broadcast::start(&Options { max_viewers: 0, ..free_ports() }).unwrap();
    let Options { port, overlay_port, .. } = ports_of(&broadcast);
    let crowd: Vec<_> =
        (0..256).map(|_| TcpStream::connect(("127.0.0.1", port)).unwrap()).collect();
    assert!(ask(port, "").1.starts_with("HTTP/1.1 503"));
    assert_eq!(get(overlay_port, "/state.json", &[]).status(), 200);
    drop(crowd);
    let url = &broadcast.addresses().spectators;
    eventually("room", || agent().get(url).call().ok().filter(|it| it.status() == 200));
}

#[test]
fn a_viewer_who_stops_reading_holds_nobody_up_and_skips_to_the_newest_state() {
    const UPDATES: usize = 120;
    let broadcast = start();
    let port = broadcast.addresses().port;
    let (mut slow, mut quick) = (Viewer::new(port), Viewer::new(port));
    quick.update();
    // Long names make each update large, so that the sockets' buffers are soon full.
    let mut game = Match::new(2, large_boxes(), 1);
    for update in 0..UPDATES {
        game.record.players[0].name = format!("{update}-").repeat(20_000);
        broadcast.publish(game.snapshot());
        assert!(quick.update().data.contains(&game.record.players[0].name));
    }
    broadcast.publish(Snapshot::default());
    let last = quick.update();

    let received: Vec<_> = std::iter::repeat_with(|| slow.update())
        .skip(1)
        .take_while(|it| it.id != last.id)
        .collect();
    assert!(received.len() < UPDATES / 2, "{} updates were kept for it", received.len());
}

#[test]
fn a_head_of_more_than_32_kib_is_refused_however_it_arrives() {
    let broadcast = start();
    for (kibibytes, status) in [(31, "200"), (33, "431")] {
        let padding = "x".repeat(kibibytes << 10);
        let request =
            format!("GET /state.json HTTP/1.1\r\nHost: localhost\r\nX: {padding}\r\n\r\n");
        let (_, answer) = ask(ports_of(&broadcast).port, &request);
        assert!(answer.contains(status), "{kibibytes} KiB: {answer}");
    }
}
