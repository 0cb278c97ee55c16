use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use lazaret::chat::{Connection, ConnectionState, Loss, Patience};

use super::{
    irc::{CHANNEL, Irc, Welcome},
    studio::{EAGER, await_state, connect, flush},
    until,
};

#[test]
fn it_joins_anonymously_answers_pings_and_leaves_when_dropped() {
    let irc = Irc::start(Welcome::Join);
    let connection = connect(&irc.url(), EAGER);
    await_state(&connection, &ConnectionState::Joined);
    irc.send("PING :tmi.twitch.tv");
    until("a pong", || irc.heard().iter().any(|line| line == "PONG tmi.twitch.tv"));
    let heard = irc.heard();
    assert!(heard[0].starts_with("CAP REQ") && heard[0].contains("twitch.tv/tags"));
    assert!(heard[1].starts_with("NICK justinfan"), "{heard:?}");
    assert!(!heard.iter().any(|line| line.starts_with("PASS") || line.starts_with("PRIVMSG")));
    drop(connection);
    until("the client to leave", || irc.departures() == 1);
}

#[test]
fn it_says_why_it_connects_again_and_joins_anew() {
    let irc = Irc::start(Welcome::Join);
    let connection = connect(&irc.url(), EAGER);
    let breaks: [(&dyn Fn(), _); 3] = [
        (&|| irc.send(":tmi.twitch.tv RECONNECT"), Loss::Requested),
        (&|| irc.hang_up(), Loss::Dropped),
        (&|| irc.send("@ :not irc"), Loss::Dropped),
    ];
    await_state(&connection, &ConnectionState::Joined);
    for (done, (cause, loss)) in (1..).zip(breaks) {
        irc.welcome(Welcome::Silence);
        cause();
        await_state(&connection, &ConnectionState::Retrying(loss));
        let joins = || irc.heard().iter().filter(|line| line.starts_with("JOIN")).count();
        until("a new connection in place of the old", || {
            joins() > done && irc.departures() == done
        });
        irc.send(&super::irc::joined());
        await_state(&connection, &ConnectionState::Joined);
    }
}

#[test]
fn a_refused_login_is_named_and_tried_again() {
    let irc = Irc::start(Welcome::Refusal);
    let connection = connect(&irc.url(), EAGER);
    await_state(&connection, &ConnectionState::Retrying(Loss::Refused));
    irc.welcome(Welcome::Join);
    await_state(&connection, &ConnectionState::Joined);
}

#[test]
fn it_backs_off_from_a_server_that_hangs_up() {
    let irc = Irc::start(Welcome::HangUp);
    let connection = connect(&irc.url(), EAGER);
    until("seven tries", || irc.arrivals().len() >= 7);
    // A busy machine can only lengthen the waits. Chance takes off up to a quarter.
    for (pair, millis) in irc.arrivals().windows(2).zip([0, 10, 20, 40, 80, 80]) {
        assert!(pair[1] - pair[0] >= Duration::from_millis(millis) * 3 / 4);
    }
    irc.welcome(Welcome::Join);
    await_state(&connection, &ConnectionState::Joined);
}

#[test]
fn a_server_that_does_not_speak_tls_is_unreachable_over_tls() {
    let irc = Irc::start(Welcome::HangUp);
    let connection = connect(&irc.url().replace("irc:", "ircs:"), EAGER);
    until("a cause", || {
        matches!(connection.state(), ConnectionState::Retrying(Loss::Unreachable(_)))
    });
}

#[test]
fn it_says_when_a_channel_is_suspended_or_never_joined_and_goes_on_asking() {
    let hasty = Patience { answer: Duration::from_millis(50), ..EAGER };
    for (welcome, state) in [
        (Welcome::Suspended, ConnectionState::Suspended),
        (Welcome::Silence, ConnectionState::NeverJoined),
    ] {
        let irc = Irc::start(welcome);
        let connection = connect(&irc.url(), hasty);
        until("three joins", || irc.heard().iter().filter(|it| it.starts_with("JOIN")).count() > 2);
        await_state(&connection, &state);
        irc.welcome(Welcome::Join);
        await_state(&connection, &ConnectionState::Joined);
    }
}

#[test]
fn a_flood_wakes_the_window_seldom() {
    let (irc, wakes) = (Irc::start(Welcome::Join), Arc::new(AtomicU32::new(0)));
    let (counter, started) = (wakes.clone(), Instant::now());
    let wake = move || _ = counter.fetch_add(1, Ordering::Relaxed);
    let connection = Connection::open(irc.url().parse().unwrap(), CHANNEL.parse().unwrap(), wake);
    await_state(&connection, &ConnectionState::Joined);
    irc.say_all((0..5000).map(|user| (user, "a".into())));
    flush(&irc, &connection);
    // Three were for changes of state.
    until("a wake for the ballots", || wakes.load(Ordering::Relaxed) > 3);
    let tenths = started.elapsed().as_millis() as u32 / 100;
    assert!(wakes.load(Ordering::Relaxed) <= 4 + tenths);
}
