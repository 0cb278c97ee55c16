//! The engine protocol: one JSON request a line, and one JSON answer. See `docs/protocol.md`.

mod events;
mod state;

use std::io::{self, BufRead, Read, Write};

use serde::Deserialize;
use serde_json::{Value, json};
use thiserror::Error;

use crate::rules::{
    Dealer, Event, Game, Move, MoveError, NotationError, RuleError, RuleSet, Setup, SetupError,
};

/// The longest request, in bytes.
pub const MAX_LINE: usize = 1 << 20;

#[derive(Deserialize)]
#[serde(tag = "cmd", rename_all = "lowercase", deny_unknown_fields)]
#[serde(expecting = "an object with a `cmd`")]
enum Request {
    New {
        players: usize,
        #[serde(default)]
        rules: Vec<String>,
        seed: Option<u64>,
        deck: Option<Vec<String>>,
        tests: Option<Vec<String>>,
    },
    Play {
        r#move: String,
    },
    State {},
}

#[derive(Debug, Error)]
enum Failure {
    #[error("the line is longer than {MAX_LINE} bytes")]
    TooLong,
    #[error("the line is not a request: {0}")]
    Json(#[from] serde_json::Error),
    #[error("there is no game yet: send `new` first")]
    NoGame,
    #[error(transparent)]
    Rules(#[from] RuleError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("`{0}` is not legal: {1}")]
    Illegal(Move, MoveError),
}

/// Referees one game at a time.
#[derive(Default)]
pub struct Engine {
    table: Option<(Game, Dealer)>,
}

impl Engine {
    /// Answers each line of `input` until it ends. Blank lines are no requests.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        let mut line = Vec::new();
        while input.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)? > 0 {
            let is_too_long = line.len() > MAX_LINE && !line.ends_with(b"\n");
            if is_too_long {
                writeln!(output, "{}", refusal(&Failure::TooLong))?;
            } else if !line.trim_ascii().is_empty() {
                writeln!(output, "{}", self.answer(&line))?;
            }
            output.flush()?;
            if is_too_long {
                input.skip_until(b'\n')?;
            }
            line.clear();
        }
        Ok(())
    }

    /// Answers one request. One that fails changes nothing.
    pub fn answer(&mut self, line: &[u8]) -> Value {
        self.obey(line).unwrap_or_else(|failure| refusal(&failure))
    }

    fn obey(&mut self, line: &[u8]) -> Result<Value, Failure> {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        let mut events: Vec<Event> = Vec::new();
        match serde_json::from_slice(line)? {
            Request::New { players, rules, seed, deck, tests } => {
                let seed = seed.unwrap_or_else(rand::random);
                let mut setup = Setup::new(players, RuleSet::from_names(rules)?, seed);
                setup.deck = deck.as_deref().map(parse_all).transpose()?;
                setup.tests = parse_all(&tests.unwrap_or_default())?;
                let (game, dealer) = self.table.insert(setup.deal()?);
                game.settle(dealer, &mut events);
            }
            Request::Play { r#move } => {
                let (game, dealer) = self.table.as_mut().ok_or(Failure::NoGame)?;
                let answer: Move = r#move.parse()?;
                game.play(answer, dealer, &mut events)
                    .map_err(|why| Failure::Illegal(answer, why))?;
            }
            Request::State {} => {}
        }
        let (game, _) = self.table.as_ref().ok_or(Failure::NoGame)?;
        Ok(state::describe(game, &events))
    }
}

fn parse_all<T: std::str::FromStr>(words: &[String]) -> Result<Vec<T>, T::Err> {
    words.iter().map(|word| word.parse()).collect()
}

fn refusal(failure: &Failure) -> Value {
    json!({ "ok": false, "error": failure.to_string() })
}
