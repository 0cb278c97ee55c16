//! The engine protocol: one JSON request a line, and one JSON answer. See `docs/protocol.md`.

mod request;
mod state;
mod table;

use std::io::{self, BufRead, Read, Write};

use request::{COMMANDS, Request};
use serde_json::{Value, json};
pub(crate) use state::describe;
use table::Table;
use thiserror::Error;

use crate::{
    record::{ReadError, Record},
    rules::{Move, MoveError, NotationError, RuleError, SetupError},
};

/// The longest request, in bytes.
pub const MAX_LINE: usize = 1 << 20;

/// An error may quote the request, so it is cut at so many characters.
const LONGEST_ERROR: usize = 500;

#[derive(Debug, Error)]
enum Failure {
    #[error("the line is longer than {MAX_LINE} bytes")]
    TooLong,
    #[error("the line is not UTF-8")]
    Encoding,
    #[error("the line is not one JSON object: {0}")]
    Json(#[from] serde_json::Error),
    #[error("unknown command {0:?}; the commands are {COMMANDS}")]
    UnknownCommand(String),
    #[error("`{command}` takes no key {key:?}")]
    UnknownKey { command: String, key: String },
    #[error("the key `{key}` is missing: {wanted}")]
    MissingKey { key: &'static str, wanted: &'static str },
    #[error("`{key}` must be {wanted}, not {found}")]
    WrongValue { key: &'static str, wanted: &'static str, found: Value },
    #[error("there is no game yet: send `new` or `load` first")]
    NoGame,
    #[error("there is no move to undo")]
    NothingToUndo,
    #[error("the game is over, so there is no move to suggest")]
    GameOver,
    #[error("the save cannot be loaded: {0}")]
    Save(#[from] ReadError),
    #[error(transparent)]
    Rules(#[from] RuleError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("`{0}` is not legal: {1}")]
    Illegal(Move, MoveError),
    #[error("the next token of `{bag}` is to be `{token}`, but none is in the bag")]
    NotInBag { bag: &'static str, token: &'static str },
}

/// Referees one game at a time.
#[derive(Default)]
pub struct Engine {
    table: Option<Table>,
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
        let mut extra = None;
        match Request::parse(line)? {
            Request::New(setup) => self.table = Some(Table::deal(setup)?),
            Request::Play(answer) => self.table()?.play(answer)?,
            Request::State => {}
            Request::Suggest { bot, millis } => {
                let answer = bot.suggest(self.table()?.game(), millis).ok_or(Failure::GameOver)?;
                extra = Some(("move", answer.to_string()));
            }
            Request::Undo => self.table = Some(self.table()?.undone()?),
            Request::Save => extra = Some(("save", self.table()?.record.to_text())),
            Request::Load(text) => self.table = Some(Table::resume(Record::from_text(&text)?)),
        }
        let table = self.table()?;
        let events = table.take_events();
        let mut answer = describe(table.game(), &events);
        if let Some((key, value)) = extra {
            answer[key] = value.into();
        }
        Ok(answer)
    }

    fn table(&mut self) -> Result<&mut Table, Failure> {
        self.table.as_mut().ok_or(Failure::NoGame)
    }
}

fn refusal(failure: &Failure) -> Value {
    let error: String = failure.to_string().chars().take(LONGEST_ERROR).collect();
    json!({ "ok": false, "error": error })
}
