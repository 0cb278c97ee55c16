//! `lazaret arena`

use std::{
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{
    Misuse, Outcome,
    lists::{List, check_seats, items},
};
use crate::{
    arena::{self, Entrant, Standings, Terms},
    bot::{Bot, Budget},
    rules::RuleSet,
};

const USUAL_GAMES: u32 = 200;

/// Match computer players: each pile is played once for each seat, with the players moved round
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lazaret arena --bots master,greedy --games 200 --millis 100 --rules farmers --json
  lazaret arena --bots 'run:python3 my_bot.py,random' --games 20
  lazaret arena --bots master@10,expert,greedy --games 60 --jobs 2 --mixed
Ctrl+C ends a match early, and prints the standings so far.")]
pub struct Arguments {
    #[arg(long, required = true, help = format!(
        "Two to six of {} and run:COMMAND; the figures are the first's. \
        master@10 has 10 ms for a turn, whatever the others have",
        Bot::every_name(),
    ))]
    bots: Vec<List<Entrant>>,
    /// How many games to play: a multiple of the number of bots [default: about 200]
    #[arg(long, value_parser = clap::value_parser!(u32).range(2..))]
    games: Option<u32>,
    /// How many games to play side by side; by the clock, each needs a core
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    jobs: u8,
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
    /// Give each pile further rules by chance: anything from none to all
    #[arg(long)]
    mixed: bool,
    /// Also give the margin with the luck of the draws taken out, which is sure after fewer games
    #[arg(long)]
    luck: bool,
    /// Decides the piles, and the bots' own luck
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    let &Arguments {
        ref bots,
        games,
        jobs,
        millis,
        iterations,
        threads,
        rules,
        mixed,
        luck,
        seed,
        json,
    } = arguments;
    let bots = &items(bots);
    check_seats("--bots", bots.len())?;
    let seats = bots.len() as u32;
    let games = games.unwrap_or(USUAL_GAMES.next_multiple_of(seats));
    if games % seats != 0 {
        let rule =
            format!("each pile is played {seats} times, so --games must be a multiple of {seats}");
        return Err(Misuse(format!("{rule}, not {games}")).into());
    }
    let time = Budget::Time(Duration::from_millis(millis.into()));
    let (budget, threads) = (iterations.map_or(time, Budget::Iterations), threads.into());
    let terms = Terms {
        rules,
        is_mixed: mixed,
        weighs_luck: luck,
        budget,
        threads,
        seed,
        games,
        jobs: jobs.into(),
    };
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;

    // The bar goes to standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}, {eta} left")?;
    let bar = ProgressBar::new(games.into()).with_style(style).with_message("starting");
    bar.tick();
    let standings = arena::play(bots, terms, &INTERRUPTED, |standings| {
        bar.set_message(format!("{:.0}% won", 100.0 * standings.win_rate()));
        bar.inc(1);
    });
    bar.finish_and_clear();
    let standings = standings?;
    if !standings.0.is_empty() {
        let report = if json { as_json(bots, &standings) } else { as_text(bots, &standings) };
        writeln!(io::stdout(), "{report}")?;
    }
    match standings.0.len() {
        played if played < games as usize => {
            Err(format!("interrupted after {played} of {games} games").into())
        }
        _ => Ok(()),
    }
}

fn as_json(entrants: &[Entrant], standings: &Standings) -> String {
    let [wins, draws, losses] = standings.record();
    let report = json!({
        "bots": Vec::from_iter(entrants.iter().map(Entrant::to_string)),
        "games": standings.0.len(),
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "win_rate": standings.win_rate(),
        "win_rate_interval": standings.interval(),
        "mean_margin": standings.mean_margin(),
        "margin_without_luck": standings.skill(),
        "millis_per_turn": Vec::from_iter((0..entrants.len()).map(|it| standings.millis_a_turn(it))),
    });
    report.to_string()
}

fn as_text(entrants: &[Entrant], standings: &Standings) -> String {
    let [wins, draws, losses] = standings.record();
    let [low, high] = standings.interval().map(|bound| 100.0 * bound);
    let (first, own) = (&entrants[0], standings.millis_a_turn(0));
    let list =
        |of: &dyn Fn(usize) -> String| Vec::from_iter((1..entrants.len()).map(of)).join(", ");
    let second = list(&|it| entrants[it].to_string());
    let other = list(&|it| format!("{:.1}", standings.millis_a_turn(it)));
    let skill = |[mean, doubt]: [f64; 2]| format!(", without luck {mean:+.1} ± {doubt:.1}");
    let skill = standings.skill().map(skill).unwrap_or_default();
    format!(
        "{first} against {second}: {wins} won, {draws} drawn, {losses} lost\n\
         win rate {:.1}% (95% interval {low:.1}% to {high:.1}%), mean margin {:+.1}{skill}\n\
         {own:.1} ms a turn against {other} ms",
        100.0 * standings.win_rate(),
        standings.mean_margin(),
    )
}
