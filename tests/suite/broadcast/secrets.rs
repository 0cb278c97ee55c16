//! What must not leave the game, or not yet.

use std::time::{Duration, Instant};

use lazaret::rules::seen::Seen;
use lazaret::{
    broadcast::{Broadcast, MAX_DELAY, Options, Snapshot},
    record::{Position, Record},
};

use super::rig::*;
use crate::common::{everything, twin_of};

/// The same game so far, with another seed and everything undrawn in another order.
pub fn twin(game: &Match) -> Match {
    let Position { game: now, dealer, events, .. } = &game.position;
    let events: Vec<_> = events.iter().map(|(_, event)| event.clone()).collect();
    Match::of(Record {
        setup: twin_of(&game.record.setup, &events, now, dealer),
        ..game.record.clone()
    })
}

#[test]
fn games_that_differ_only_in_hidden_order_send_identical_feeds() {
    let mut game = game_with_secrets(12 * 45);
    let mut moments: Vec<_> = (0..12).map(|_| game.play(45).play_to_a_tile().clone()).collect();
    let twins: Vec<_> = moments.iter().map(twin).collect();
    let [one, other] = [moments.last_mut().unwrap().clone(), twins[11].clone()].map(|mut it| {
        it.position.dealer.next_card(&it.position.game);
        it.position.dealer
    });
    assert!(one.deck() != other.deck() && one.tests() != other.tests());

    let transcript = |moments: &[Match]| {
        let broadcast = start();
        let Options { port, overlay_port, .. } = ports_of(&broadcast);
        let mut viewer = Viewer::new(port);
        let mut sent = vec![format!("{:?}", viewer.update())];
        for moment in moments {
            broadcast
                .publish(Snapshot { vote: Some(moment.vote(&[1, 2, 3])), ..moment.snapshot() });
            sent.push(format!("{:?}", viewer.update()));
            let routes =
                [(port, "/state.json"), (overlay_port, "/state.json"), (port, "/story/en.json")];
            for response in routes.into_iter().rev().map(|(port, path)| get(port, path, &[])) {
                let body = String::from_utf8_lossy(response.body());
                sent.push(format!("{:?} {body}", response.headers()["etag"]));
            }
        }
        sent
    };
    let sent = transcript(&moments);
    assert!(sent == transcript(&twins));
    assert!(sent.last().unwrap().contains(r#""cards":[""#), "no card was drawn");
}

#[test]
fn no_spectator_route_gets_ahead_of_the_delay() {
    let broadcast = Broadcast::start(&Options { delay: MAX_DELAY, ..free_ports() }).unwrap();
    let Options { port, overlay_port, .. } = ports_of(&broadcast);
    let mut game = Match::new(2, everything(), 5);
    let drawn = game.play(40).play_to_a_tile().game().drawn_tile().unwrap().id();
    let picture = format!("/art/64/tile-{drawn}-0.png");
    let everything_served = || {
        let paths = [
            "/",
            "/state.json",
            "/overlay/board",
            "/web/feed.js",
            &picture,
            "/state/cs.json",
            "/story/cs.json",
        ];
        let answers = paths.map(|path| get(port, path, &[]));
        let answers =
            answers.map(|it| (it.status(), it.headers().get("etag").cloned(), it.into_body()));
        (answers, Viewer::new(port).update())
    };
    let before = everything_served();
    let mut viewer = Viewer::new(port);
    viewer.update();

    broadcast.publish(Snapshot { vote: Some(game.vote(&[4, 2])), ..game.snapshot() });
    state_where(overlay_port, |state| !state["vote"].is_null());
    game.play(1).show(&broadcast, overlay_port);
    assert!(everything_served() == before);

    broadcast.set_delay(MAX_DELAY / 2);
    assert_eq!(viewer.update().data, r#"[{"op":"replace","path":"/delay","value":1800000}]"#);
    broadcast.set_delay(Duration::ZERO);
    assert_eq!(state_where(port, |state| state["delay"] == 0), state(overlay_port));
    broadcast.set_delay(MAX_DELAY);
    state_where(port, |state| state["delay"] != 0);
    assert!(everything_served() == before);
}

#[test]
fn each_move_comes_out_of_the_delay_and_none_early() {
    let delay = Duration::from_millis(300);
    let broadcast = Broadcast::start(&Options { delay, ..free_ports() }).unwrap();
    let mut viewer = Viewer::new(broadcast.addresses().port);
    viewer.update();
    let mut game = Match::new(2, everything(), 5);
    for made in 1..=3 {
        let (snapshot, published) = (game.play(1).snapshot(), Instant::now());
        broadcast.publish(snapshot);
        assert!(viewer.update().id.starts_with(&format!("{made}-")));
        assert!(published.elapsed() >= delay);
    }
}

/// A game that has drawn a card and a token, and buried a tile, by the time it has so many moves.
pub fn game_with_secrets(moves: usize) -> Match {
    let has_secrets = |game: &Match| {
        let mut game = game.clone();
        let seen = Seen::of(game.play(moves).position.events.iter().map(|(_, event)| event));
        !(seen.cards.is_empty() || seen.tokens.is_empty() || seen.buried().is_empty())
    };
    (987_654_321..).map(|seed| Match::new(3, everything(), seed)).find(has_secrets).unwrap()
}
