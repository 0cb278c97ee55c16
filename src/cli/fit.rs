//! `lazaret fit`

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::Outcome;
use crate::{
    bot::{Fit, Term, Weights},
    rules::{RuleSet, Setup},
};

/// Fit the computer players' weights by self-play, and print them
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lazaret fit --rules farmers --rules farmers,river > weights.ron"
)]
pub struct Arguments {
    /// Additions to the base game, between commas; if given several times, each game takes one
    #[arg(long, default_value = "farmers")]
    rules: Vec<RuleSet>,
    /// Numbers of players, between commas; each game takes one
    #[arg(long, default_value = "2", value_delimiter = ',')]
    players: Vec<usize>,
    /// How many games to play before each new fit, between commas
    #[arg(long, default_value = "100,100,200,400,800", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: Vec<u32>,
    /// A file of weights to start from, in place of none
    #[arg(long)]
    from: Option<PathBuf>,
    /// Fit only these terms, between commas
    #[arg(long, value_delimiter = ',', value_parser = |name: &str| ron::from_str::<Term>(name).map_err(|it| it.code))]
    only: Option<Vec<Term>>,
    /// Decides the piles
    #[arg(long, default_value_t = 1000)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut weights = match &arguments.from {
        Some(path) => {
            let named = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
            let table = fs::read_to_string(path).map_err(|cause| named(&cause))?;
            table.parse::<Weights>().map_err(|cause| named(&cause))?
        }
        None => Weights::ZERO,
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(arguments.seed);
    for (round, &games) in (1..).zip(&arguments.games) {
        let mut fit = Fit::new(weights, arguments.only.as_deref().unwrap_or(Term::ALL));
        for _ in 0..games {
            let rules = *arguments.rules.choose(&mut rng).ok_or("no rules are given")?;
            let players = *arguments.players.choose(&mut rng).ok_or("no players are given")?;
            fit.play(&Setup::new(players, rules, rng.random()), &mut rng)?;
        }
        writeln!(io::stderr(), "round {round}: {games} games, error {:.2} points", fit.error())?;
        weights = fit.solve();
    }
    Ok(write!(io::stdout(), "{weights}")?)
}
