//! Matches. Each pile is played once for each seat, with the players moved round.

mod outside;
mod seating;
mod standings;

use std::{
    fmt,
    str::FromStr,
    sync::{
        atomic::{AtomicBool, AtomicU32, Ordering},
        mpsc,
    },
    thread,
};

pub use outside::ProgramError;
use rand::{Rng, RngExt};
use seating::Seating;
pub use standings::{Outcome, Standings};
use thiserror::Error;

use crate::{
    bot::{Bot, Budget},
    rules::{Rule, RuleSet},
};

/// Who takes part in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// Perhaps with a time for a turn of its own, in milliseconds.
    Level(Bot, Option<u32>),
    /// The command line of a program that speaks the players' protocol.
    Program(String),
}

impl FromStr for Entrant {
    type Err = UnknownEntrant;

    fn from_str(name: &str) -> Result<Self, UnknownEntrant> {
        let entrant = match (name.trim().strip_prefix("run:"), name.split_once('@')) {
            (Some(command), _) => {
                (!command.trim().is_empty()).then(|| Self::Program(command.into()))
            }
            (None, Some((bot, millis))) => {
                let given = Bot::from_name(bot).zip(millis.trim().parse().ok());
                given.map(|(bot, millis)| Self::Level(bot, Some(millis)))
            }
            (None, None) => Bot::from_name(name).map(|bot| Self::Level(bot, None)),
        };
        entrant.ok_or_else(|| UnknownEntrant(name.into()))
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(bot, None) => f.write_str(bot.name()),
            Self::Level(bot, Some(millis)) => write!(f, "{}@{millis}", bot.name()),
            Self::Program(command) => write!(f, "run:{command}"),
        }
    }
}

#[derive(Debug, Error)]
#[error("unknown bot {0:?}; a bot is one of {names}, perhaps with @MILLIS, or run:COMMAND", names = Bot::every_name())]
pub struct UnknownEntrant(String);

/// The terms of a match.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub rules: RuleSet,
    /// Each pile has further rules, by chance.
    pub is_mixed: bool,
    pub weighs_luck: bool,
    /// For each tile of each player, with all the decisions that follow it.
    pub budget: Budget,
    pub threads: usize,
    pub seed: u64,
    pub games: u32,
    /// How many games are played side by side.
    pub jobs: usize,
}

/// These rules and others, each with one chance, which is itself anything up to `share`.
pub fn with_random_rules(rules: RuleSet, share: f64, rng: &mut dyn Rng) -> RuleSet {
    let chance = share * rng.random::<f64>();
    let further = Rule::ALL.iter().copied().filter(|_| rng.random_bool(chance));
    further.chain(rules.iter()).fold(rules, |set, rule| set.switched(rule, true))
}

/// Plays a match, and shows `report` the standings after each game. Once `stop` is set, the games
/// under way are dropped.
///
/// # Errors
/// If a program cannot be started, or fails to give a legal move.
pub fn play(
    entrants: &[Entrant],
    terms: Terms,
    stop: &AtomicBool,
    mut report: impl FnMut(&Standings),
) -> Result<Standings, ProgramError> {
    let (next, (finished, outcomes)) = (&AtomicU32::new(0), mpsc::channel());
    let work = move |finished: mpsc::Sender<Outcome>| {
        let mut seating = Seating::new(entrants, terms)?;
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < terms.games) {
            let Some(outcome) = seating.play(number, stop)? else { break };
            // The match listens for as long as any job runs.
            _ = finished.send(outcome);
        }
        Ok(())
    };
    // An interruption ends the programs too, which is no fault of theirs.
    let end_all = |fault| if stop.swap(true, Ordering::Relaxed) { Ok(()) } else { Err(fault) };
    thread::scope(|scope| {
        let senders = std::iter::repeat_n(finished, terms.jobs);
        let jobs: Vec<_> =
            senders.map(|it| scope.spawn(move || work(it).or_else(end_all))).collect();
        let mut standings = Standings::default();
        for outcome in outcomes {
            standings.0.push(outcome);
            report(&standings);
        }
        jobs.into_iter().try_for_each(|job| job.join().expect("a game does not panic"))?;
        Ok(standings)
    })
}
