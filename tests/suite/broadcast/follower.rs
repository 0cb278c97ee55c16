//! Following a broadcast, and what is said of one that cannot be followed.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc,
    thread,
    time::Duration,
};

use lazaret::{
    broadcast::{Broadcast, Connection, FollowError, Follower, Options, Snapshot, Watched},
    host::Clock,
    record::Undo,
    rules::{RuleSet, Waiting},
};
use serde_json::{Value, json};

use super::rig::*;
use crate::common::everything;

fn follow(broadcast: &Broadcast) -> Follower {
    Follower::start(&broadcast.addresses().spectators, || {}).unwrap()
}

/// Waits until the follower's record leads to this very game.
#[track_caller]
fn caught_up(follower: &Follower, game: &Match) -> Watched {
    let is_current = |Watched { record, .. }: &Watched| {
        (&record.moves, record.concluded) == (&game.record.moves, game.record.concluded)
    };
    let watched = eventually("the follower", || follower.latest().watched.filter(is_current));
    assert!(watched.record.position(usize::MAX).game == *game.game());
    assert_eq!(
        (watched.draws, &watched.record.players),
        (game.game().draws(), &game.record.players)
    );
    watched
}

#[test]
fn it_follows_a_game_an_undo_a_conclusion_and_the_next_game() {
    let broadcast = start();
    let (wake, woken) = mpsc::channel();
    let follower =
        Follower::start(&broadcast.addresses().spectators, move || _ = wake.send(())).unwrap();
    woken.recv_timeout(PATIENCE).unwrap();
    let latest = follower.latest();
    assert_eq!((latest.connection, latest.watched), (Connection::Streaming, None));

    let show = |game: &Match| {
        broadcast.publish(game.snapshot());
        caught_up(&follower, game)
    };
    let mut game = Match::new(3, everything(), 8);
    while !game.game().is_over() {
        show(game.play(13));
    }
    game.record.take_back(Undo { keep: 50, is_takeback: true });
    show(&Match::of(game.record.clone()));
    game.record.concluded = true;
    show(&Match::of(game.record));
    show(Match::new(2, RuleSet::default(), 9).play(3));
    let mut short = Match::new(2, RuleSet::default(), 9);
    short.record.setup.deck = Some(short.position.dealer.deck()[..3].into());
    assert!(Match::of(show(Match::of(short.record).play(99)).record).game().is_over());
    broadcast.publish(Snapshot::default());
    eventually("the table to be cleared", || follower.latest().watched.is_none().then_some(()));
}

#[test]
fn it_is_told_of_no_draw_before_the_host_makes_it() {
    let broadcast = start();
    let follower = follow(&broadcast);
    let Match { mut record, mut position } = Match::new(2, RuleSet::default(), 4);
    while let Some(&last) = position.game.moves().last() {
        position.game.apply(last, &mut ()).unwrap();
        position.game.run_steps(&mut ());
        record.moves.push(last);
    }
    assert!(matches!(position.game.waiting(), Waiting::Draw(_)));
    broadcast.publish(Snapshot::of(&record, &position.game, &position.events));
    let watched = eventually("the game", || follower.latest().watched);
    assert_eq!((watched.draws, watched.record.moves), (1, record.moves));
}

#[test]
fn it_polls_when_the_streams_are_full_and_gets_the_vote_and_the_clock() {
    let broadcast = Broadcast::start(&Options { max_viewers: 0, ..free_ports() }).unwrap();
    let game = Match::new(2, everything(), 1);
    let length = Duration::from_secs(60);
    let clock = Some(Clock { seat: 1, remaining: length / 2, length, is_running: false });
    let vote = Some(game.vote(&[5, 0, 7]));
    broadcast.publish(Snapshot { vote: vote.clone(), clock, ..game.snapshot() });
    let follower = follow(&broadcast);
    let watched = caught_up(&follower, &game);
    assert_eq!((watched.vote, watched.clock), (vote, clock));
    assert_eq!(follower.latest().connection, Connection::Polling);
}

#[test]
fn it_keeps_only_the_board_while_the_host_is_gone_and_comes_back_after_a_restart() {
    let broadcast = start();
    let (follower, options) = (follow(&broadcast), ports_of(&broadcast));
    let mut game = Match::new(2, RuleSet::default(), 1);
    let length = Duration::from_secs(60);
    let clock = Some(Clock { seat: 0, remaining: length, length, is_running: true });
    let vote = Some(game.play(4).play_to_a_tile().vote(&[1, 2]));
    broadcast.publish(Snapshot { vote, clock, ..game.snapshot() });
    let watched = caught_up(&follower, &game);
    assert!(watched.vote.is_some() && watched.clock.is_some());
    drop(broadcast);
    eventually("the loss", || {
        matches!(follower.latest().connection, Connection::Lost(_)).then_some(())
    });
    assert_eq!(caught_up(&follower, &game), Watched { vote: None, clock: None, ..watched });
    let broadcast = restart(&options);
    broadcast.publish(game.play(4).snapshot());
    caught_up(&follower, &game);
}

/// What a follower makes of a server that has only this file, as `/live/state.json`.
fn verdict_on(file: String) -> Connection {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let follower =
        Follower::start(&format!("{}/live", listener.local_addr().unwrap()), || {}).unwrap();
    thread::spawn(move || {
        for mut socket in listener.incoming().flatten().take(2) {
            let lines = BufReader::new(&socket).lines().map(Result::unwrap);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            _ = match head[0].starts_with("GET /live/state.json ") {
                true => write!(socket, "HTTP/1.0 200 OK\r\n\r\n{file}"),
                false => write!(socket, "HTTP/1.0 404 Not Found\r\n\r\n"),
            };
        }
        // Left open, so that the verdict stands while the follower waits for its next answer.
        thread::sleep(PATIENCE);
    });
    eventually("a verdict", || {
        Some(follower.latest().connection).filter(|it| *it != Connection::Connecting)
    })
}

#[test]
fn what_cannot_be_followed_gets_its_reason() {
    use FollowError::*;
    assert!(matches!(Follower::start("ftp://localhost", || {}), Err(BadUrl(_))));
    let broadcast = start();
    let sound =
        Match::new(2, RuleSet::default(), 1).play(6).show(&broadcast, broadcast.addresses().port);
    let with = |path: &str, value: Value| {
        let mut state = sound.clone();
        *state.pointer_mut(path).unwrap() = value;
        verdict_on(state.to_string())
    };
    assert_eq!(verdict_on(sound.to_string()), Connection::Polling);
    assert_eq!(verdict_on("<html>".into()), Connection::Failed(NotAFeed));
    assert_eq!(with("/feed", json!("other")), Connection::Failed(NotAFeed));
    assert_eq!(with("/words", json!(" ".repeat(2 << 20))), Connection::Failed(NotAFeed));
    assert_eq!(with("/version", json!(2)), Connection::Failed(Newer(2)));
    for (path, value, reason) in [
        ("/game/history/moves/0", json!("tile 9,9 0"), "move 1"),
        ("/game/history/tiles/0", json!("base-?"), "base-?"),
        ("/game/history/cards", json!(["death"]), "test cards"),
        ("/game/history/pile", json!(5000), "5000 tiles"),
        ("/game/history/moves", json!([]), "more than the moves"),
        ("/game/history/players/1/colour", json!("Red"), "two players"),
        ("/game/history/players", json!([]), "2 to 6"),
        ("/clock", json!({"seat": 2, "remaining": 1, "length": 1, "running": true}), "seat"),
    ] {
        let verdict = with(path, value);
        let is_named =
            matches!(&verdict, Connection::Failed(Inconsistent(it)) if it.contains(reason));
        assert!(is_named, "{path}: {verdict:?}");
    }
}
