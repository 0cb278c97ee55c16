//! `lazaret arena`

use std::{
    io::{self, Write},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::Outcome;
use crate::{
    arena::{Arena, Entrant, Standings, Terms},
    bot::Budget,
    rules::RuleSet,
};

/// Match two computer players: each pile is played twice, with the seats swapped
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lazaret arena --bots master,greedy --games 200 --millis 100 --rules farmers --json
  lazaret arena --bots 'run:python3 my_bot.py,random' --games 20")]
pub struct Arguments {
    /// Two of random, greedy, journeyman, master and run:COMMAND; the figures are the first's
    #[arg(long, required = true, value_delimiter = ',')]
    bots: Vec<Entrant>,
    /// How many games to play: an even number
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// The time for a turn
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    millis: u32,
    /// The playouts for a turn, in place of a time; the match is then repeatable
    #[arg(long, conflicts_with = "millis")]
    iterations: Option<u32>,
    /// How many threads a bot thinks on
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Additions to the base game, between commas
    #[arg(long, default_value = "farmers")]
    rules: RuleSet,
    /// Decides the piles, and the bots' own luck
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let &Arguments { ref bots, games, millis, iterations, threads, rules, seed, json } = arguments;
    let entrants: &[Entrant; 2] = (bots[..].try_into())
        .map_err(|_| format!("--bots takes two bots, such as master,greedy, not {}", bots.len()))?;
    if games % 2 == 1 {
        return Err(
            format!("each pile is played twice, so --games must be even, not {games}").into()
        );
    }
    let time = Budget::Time(Duration::from_millis(millis.into()));
    let budget = iterations.map_or(time, Budget::Iterations);
    let mut arena = Arena::new(entrants, Terms { rules, budget, threads: threads.into(), seed })?;

    // The bar goes to standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}, {eta} left")?;
    let bar = ProgressBar::new(games.into()).with_style(style).with_message("starting");
    bar.tick();
    let mut standings = Standings::default();
    for number in 0..games {
        standings.0.push(arena.play(number).inspect_err(|_| bar.finish_and_clear())?);
        bar.set_message(format!("{:.0}% won", 100.0 * standings.win_rate()));
        bar.inc(1);
    }
    bar.finish_and_clear();
    let report = if json { as_json(entrants, &standings) } else { as_text(entrants, &standings) };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn as_json(entrants: &[Entrant; 2], standings: &Standings) -> String {
    let [wins, draws, losses] = standings.record();
    let report = json!({
        "bots": entrants.each_ref().map(Entrant::to_string),
        "games": standings.0.len(),
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "win_rate": standings.win_rate(),
        "win_rate_interval": standings.interval(),
        "mean_margin": standings.mean_margin(),
        "millis_per_turn": standings.millis_a_turn(),
    });
    report.to_string()
}

fn as_text([first, second]: &[Entrant; 2], standings: &Standings) -> String {
    let [wins, draws, losses] = standings.record();
    let [low, high] = standings.interval().map(|bound| 100.0 * bound);
    let [own, other] = standings.millis_a_turn();
    format!(
        "{first} against {second}: {wins} won, {draws} drawn, {losses} lost\n\
         win rate {:.1}% (95% interval {low:.1}% to {high:.1}%), mean margin {:+.1}\n\
         {own:.1} ms a turn against {other:.1} ms",
        100.0 * standings.win_rate(),
        standings.mean_margin(),
    )
}
