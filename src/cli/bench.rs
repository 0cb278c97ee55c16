//! `lazaret bench`

use std::{
    io::{self, Write},
    time::Instant,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::json;

use super::Outcome;
use crate::rules::{Dealer, Points, RuleSet, Setup};

const PLAYERS: usize = 2;

/// Measure the rules: play two-player games, each decision uniform over its legal moves
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lazaret bench --games 10000 --rules farmers --seed 1 --json")]
pub struct Arguments {
    /// How many games to play
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Additions to the base game, between commas
    #[arg(long, default_value = "farmers")]
    rules: RuleSet,
    /// Decides the piles and the moves
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (start, _) = Setup::new(PLAYERS, arguments.rules, arguments.seed).deal()?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(arguments.seed);
    let mut game = start.clone();
    let mut moves = Vec::new();
    let mut points = 0.0;
    let clock = Instant::now();
    for _ in 0..arguments.games {
        game.clone_from(&start);
        let mut dealer = Dealer::shuffled(&game, rng.random());
        game.settle(&mut dealer, &mut ());
        game.list_moves(&mut moves);
        while let Some(&choice) = moves.choose(&mut rng) {
            game.play(choice, &mut dealer, &mut ())?;
            game.list_moves(&mut moves);
        }
        points += f64::from(game.scores().iter().sum::<Points>());
    }
    let games = arguments.games;
    let speed = f64::from(games) / clock.elapsed().as_secs_f64();
    let mean = points / f64::from(games) / PLAYERS as f64;
    let report = match arguments.json {
        true => {
            json!({ "games": games, "games_per_second": speed, "mean_score": mean }).to_string()
        }
        false => format!("{games} games, {speed:.0} a second, mean score {mean:.2}"),
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}
