//! The help that a person gets at the table, held against what the rules really do.

mod aids;
mod autopilot;
mod pad;
mod pointer;
mod previews;
mod stakes;
mod summary;

use crate::common::{Table, random_game};
use lazaret::{
    rules::{Game, MAX_PLAYERS, MIN_PLAYERS, Rule, RuleSet, Setup},
    view::assist::{Cursor, Offer},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The same set-ups on every run. Each large rule is on more often than not, so that they meet.
/// The small ones are rarer, which keeps the games short.
fn setups(games: u64) -> impl Iterator<Item = Setup> {
    (0..games).map(|seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let chance = |rule| if rule < Rule::GermanMonasteries { 0.65 } else { 0.25 };
        let chosen = Rule::ALL.iter().filter(|&&rule| rng.random_bool(chance(rule)));
        let rules = chosen.fold(RuleSet::default(), |set, &rule| set.switched(rule, true));
        Setup::new(rng.random_range(MIN_PLAYERS..=MAX_PLAYERS), rules, seed)
    })
}

/// Shows `inspect` one decision in every `stride` of some random games.
fn at_decisions(games: u64, stride: usize, mut inspect: impl FnMut(&Table)) {
    for setup in setups(games) {
        random_game(&setup, |table| {
            if !table.game.is_over() && table.moves.len() % stride == 0 {
                inspect(table);
            }
        });
    }
}

/// Shows `inspect` each decision of some games with the three expansions. The journeyman plays
/// them, since random players leave the diseases little to do.
fn in_epidemics(games: u64, mut inspect: impl FnMut(&Table)) {
    for seed in 0..games {
        let rules = "farmers,covid-early,courier,plague".parse().unwrap();
        let mut table = Table::new(&Setup::new(2 + seed as usize % 5, rules, seed));
        while !table.game.is_over() {
            inspect(&table);
            table.step(lazaret::bot::Bot::Journeyman);
        }
    }
}

fn cursor_for(game: &Game) -> Cursor {
    Cursor::new(Offer::new(game, &game.moves()))
}

/// The kinds of [`Tool`](lazaret::view::assist::Tool), all of which a test of the cursor has to meet.
const TOOLS: usize = 31;
