//! Chat's seat, against a server of our own on loopback.

mod addresses;
mod connection;
pub mod irc;
mod options;
mod studio;
mod votes;
mod whole_game;

use std::{
    thread,
    time::{Duration, Instant},
};

/// Asks until there is an answer. The limit is only there to end a test that has failed.
#[track_caller]
pub fn eventually<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let limit = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(Instant::now() < limit, "still waiting for {what}");
        thread::sleep(Duration::from_millis(1));
    }
}

#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    eventually(what, || holds().then_some(()));
}
