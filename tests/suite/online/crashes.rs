//! A server that is killed under play.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use super::rig::*;
use crate::{broadcast::rig::eventually, headless::process::Running};

/// A table's guests, and the moves that the server has answered for.
struct Known {
    guests: [Guest; 2],
    moves: Vec<Value>,
}

impl Known {
    /// Whatever was on its way at the kill may have been played too.
    fn check(&mut self, client: &Client) {
        self.guests = self.guests.each_ref().map(|it| client.guest(&it.table, &it.token));
        let state = self.guests[0].get("seat?history");
        let kept = state["history"]["moves"].as_array().unwrap();
        assert!(
            kept.starts_with(&self.moves) && kept.len() <= self.moves.len() + 1,
            "{kept:?} after {:?}",
            self.moves
        );
        assert_eq!(state["revision"], kept.len());
        self.moves.clone_from(kept);
        if state["over"] == true {
            *self = Self { guests: client.pair(), moves: Vec::new() };
        }
    }

    fn play_until_cut_off(&mut self, answered: &AtomicUsize) -> Option<()> {
        loop {
            for guest in &self.guests {
                let (_, state) = guest.client.try_ask(&guest.route("seat"), None).ok()?;
                let Some(choice) = some_move(&state) else { continue };
                let body = json!({ "revision": state["revision"], "move": choice }).to_string();
                assert_eq!(guest.client.try_ask(&guest.route("moves"), Some(&body)).ok()?.0, 200);
                self.moves.push(choice.clone());
                answered.fetch_add(1, Ordering::Relaxed);
            }
        }
    }
}

#[test]
fn a_hundred_kills_lose_no_answered_move() {
    let (data, answered) = (tempfile::tempdir().unwrap(), AtomicUsize::new(0));
    let mut server = Running::serve(data.path(), &[]);
    let tables = [(); 4]
        .map(|()| Mutex::new(Known { guests: Client::at(server.port).pair(), moves: Vec::new() }));
    for round in 0..100 {
        let before = answered.load(Ordering::Relaxed);
        thread::scope(|scope| {
            for table in &tables {
                scope.spawn(|| table.lock().unwrap().play_until_cut_off(&answered));
            }
            eventually("play", || (answered.load(Ordering::Relaxed) > before).then_some(()));
            thread::sleep(Duration::from_micros(round * 137));
            server.child.kill().unwrap();
        });
        server.child.wait().unwrap();
        server = Running::serve(data.path(), &[]);
        tables.iter().for_each(|table| table.lock().unwrap().check(&Client::at(server.port)));
    }
}
