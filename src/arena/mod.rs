//! Matches between two players. Each pile is played twice, with the seats swapped.

mod outside;
mod standings;

use std::{
    fmt,
    str::FromStr,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use outside::Program;
pub use outside::ProgramError;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
pub use standings::{Outcome, Standings};
use thiserror::Error;

use crate::{
    bot::{Bot, Budget, Limits},
    rules::{Game, Move, RuleSet, Setup},
};

/// Who takes part in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Level(Bot),
    /// The command line of a program that speaks the players' protocol.
    Program(String),
}

impl FromStr for Entrant {
    type Err = UnknownEntrant;

    fn from_str(name: &str) -> Result<Self, UnknownEntrant> {
        let entrant = match name.trim().strip_prefix("run:") {
            Some(command) => (!command.trim().is_empty()).then(|| Self::Program(command.into())),
            None => Bot::from_name(name.trim()).map(Self::Level),
        };
        entrant.ok_or_else(|| UnknownEntrant(name.into()))
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(bot) => f.write_str(bot.name()),
            Self::Program(command) => write!(f, "run:{command}"),
        }
    }
}

#[derive(Debug, Error)]
#[error("unknown bot {0:?}; a bot is one of {names}, or run:COMMAND", names = every_name())]
pub struct UnknownEntrant(String);

fn every_name() -> String {
    Bot::ALL.iter().map(|bot| bot.name()).collect::<Vec<_>>().join(", ")
}

/// The terms of a match.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub rules: RuleSet,
    /// For each tile of each player, with all the decisions that follow it.
    pub budget: Budget,
    pub threads: usize,
    pub seed: u64,
}

enum Player {
    Level(Bot),
    Program(Program),
}

/// A match under way.
pub struct Arena {
    terms: Terms,
    players: [Player; 2],
}

impl Arena {
    /// # Errors
    /// If a program cannot be started.
    pub fn new(entrants: &[Entrant; 2], terms: Terms) -> Result<Self, ProgramError> {
        let enter = |entrant: &Entrant| match entrant {
            Entrant::Level(bot) => Ok(Player::Level(*bot)),
            Entrant::Program(command) => Program::start(command).map(Player::Program),
        };
        Ok(Self { terms, players: [enter(&entrants[0])?, enter(&entrants[1])?] })
    }

    /// Plays one game. Those numbered 0 and 1 share a pile, as do 2 and 3, and so on.
    ///
    /// # Errors
    /// If a program fails to give a legal move.
    pub fn play(&mut self, number: u32) -> Result<Outcome, ProgramError> {
        let first_seed: u64 = Xoshiro256PlusPlus::seed_from_u64(self.terms.seed).random();
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(first_seed.wrapping_add((number / 2).into()));
        let setup = Setup::new(2, self.terms.rules, rng.random());
        let (mut game, mut dealer) = setup.deal().expect("any rules can be dealt for two");
        let entrant_in = |seat: usize| (seat + number as usize) % 2;
        let (mut outcome, mut moves, mut events) = (Outcome::default(), Vec::new(), Vec::new());
        let mut this_turn = [Duration::ZERO; 2];
        game.settle(&mut dealer, &mut events);
        while let Some(seat) = game.decider() {
            if game.is_between_tiles() {
                this_turn = [Duration::ZERO; 2];
            }
            let budget = match (self.terms.budget, self.terms.budget.share_for(&game)) {
                (Budget::Time(turn), Budget::Time(share)) => {
                    Budget::Time(share.min(turn.saturating_sub(this_turn[seat])))
                }
                (_, share) => share,
            };
            let (clock, seed) = (Instant::now(), rng.random());
            let answer = match &mut self.players[entrant_in(seat)] {
                Player::Level(bot) => think(*bot, &game, seed, budget, self.terms.threads),
                Player::Program(program) => program.ask(&game, &moves, &events, seed, budget)?,
            };
            this_turn[seat] += clock.elapsed();
            if answer.lays_tile() {
                outcome.turns[entrant_in(seat)] += 1;
            }
            outcome.thought[entrant_in(seat)] += clock.elapsed();
            game.play(answer, &mut dealer, &mut events).expect("the move has been checked");
            moves.push(answer);
        }
        outcome.margin = game.scores()[entrant_in(0)] - game.scores()[entrant_in(1)];
        Ok(outcome)
    }
}

fn think(bot: Bot, game: &Game, seed: u64, budget: Budget, threads: usize) -> Move {
    let limits = Limits { budget, threads, stop: &AtomicBool::new(false) };
    bot.think(game, seed, &limits).expect("a decision is asked")
}
