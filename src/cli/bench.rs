//! `lazaret bench`

use std::{
    io::{self, Write},
    thread,
    time::Instant,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;

use super::Outcome;
use crate::rules::{Dealer, Game, Points, RuleSet, Setup};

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
    /// How many threads share the games; the games are the same for any number
    #[arg(long, default_value = "1", value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Shuffle the tiles of so many boxes into one long pile
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    boxes: u8,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What some games add up to.
#[derive(Default)]
struct Totals {
    points: u64,
    moves: u64,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let &Arguments { games, rules, seed, threads, boxes, json } = arguments;
    let (start, _) = Setup::new(PLAYERS, rules, seed).deal_boxes(boxes.into())?;
    let first_seed: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
    let share = |thread: usize| {
        let numbers = (0..u64::from(games)).skip(thread).step_by(threads.into());
        play(&start, numbers.map(|number| first_seed.wrapping_add(number)))
    };
    let clock = Instant::now();
    let shares: Vec<Totals> = thread::scope(|scope| {
        let running: Vec<_> =
            (0..threads.into()).map(|it| scope.spawn(move || share(it))).collect();
        running.into_iter().map(|it| it.join().expect("the rules do not panic")).collect()
    });
    let speed = f64::from(games) / clock.elapsed().as_secs_f64();
    let mean =
        |of: fn(&Totals) -> u64| shares.iter().map(of).sum::<u64>() as f64 / f64::from(games);
    let (score, moves) = (mean(|it| it.points) / PLAYERS as f64, mean(|it| it.moves));
    let report = match json {
        true => json!({
            "games": games, "games_per_second": speed, "mean_score": score, "mean_moves": moves,
        })
        .to_string(),
        false => {
            format!("{games} games of {moves:.1} moves, {speed:.0} a second, mean score {score:.2}")
        }
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// Plays one game for each seed.
fn play(start: &Game, seeds: impl Iterator<Item = u64>) -> Totals {
    let (mut game, mut moves, mut totals) = (start.clone(), Vec::new(), Totals::default());
    for seed in seeds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        game.clone_from(start);
        let mut dealer = Dealer::shuffled(&game, rng.random());
        game.settle(&mut dealer, &mut ());
        while let Some(choice) = game.random_move(&mut moves, |count| rng.random_range(0..count)) {
            game.play(choice, &mut dealer, &mut ()).expect("a listed move is legal");
            totals.moves += 1;
        }
        totals.points += game.scores().iter().sum::<Points>() as u64;
    }
    totals
}
