//! A move that parses prints as itself, and any position either takes it or stays as it was.
#![no_main]

use std::sync::LazyLock;

use lazaret::{
    record::Scene,
    rules::{Game, Move},
};

/// One position for each kind of decision that the scenes reach.
static POSITIONS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let mut found: Vec<Game> = Vec::new();
    for name in Scene::names() {
        let record = Scene::named(name).unwrap().played();
        for game in (0..=record.moves.len()).map(|moves| record.position(moves).game) {
            if found.iter().all(|other| other.decision() != game.decision()) {
                found.push(game);
            }
        }
    }
    found
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(attempt) = text.parse::<Move>() else { return };
    assert_eq!(attempt.to_string().parse(), Ok(attempt));
    for before in POSITIONS.iter() {
        let mut game = before.clone();
        assert_eq!(game.apply(attempt, &mut ()).is_err(), game == *before);
    }
});
