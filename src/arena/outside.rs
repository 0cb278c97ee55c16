//! A player that is another program: one JSON question a line, and one JSON answer.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use serde::Deserialize;
use serde_json::json;
use thiserror::Error;

use crate::{
    bot::Budget,
    protocol::{self, MAX_LINE},
    rules::{Event, Game, Move, MoveError, NotationError, Rule, TileKind, bags::Bag, seen::Seen},
};

/// How much longer than its budget a program may take before it is given up.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, Error)]
#[error("the bot `{command}` {fault}")]
pub struct ProgramError {
    command: String,
    fault: Fault,
}

#[derive(Debug, Error)]
enum Fault {
    #[error("cannot be started: {0}")]
    Start(io::Error),
    #[error("ended before it had answered")]
    Ended,
    #[error("gave no answer within {0:?}")]
    Silent(Duration),
    #[error("did not answer with a line such as {{\"move\":\"pass\"}}: {0}")]
    Json(#[from] serde_json::Error),
    #[error("answered with something that is no move: {0}")]
    Notation(#[from] NotationError),
    #[error("answered `{0}`, which is not legal: {1}")]
    Illegal(Move, MoveError),
}

#[derive(Deserialize)]
struct Answer {
    r#move: String,
}

/// A running program. It is ended when this is dropped.
pub struct Program {
    command: String,
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Vec<u8>>,
}

impl Program {
    /// The command is split at spaces. No shell reads it.
    pub fn start(command: &str) -> Result<Self, ProgramError> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|cause| ProgramError {
                command: command.into(),
                fault: Fault::Start(cause),
            })?;
        // The pipes have threads of their own, so that a program that hangs cannot hang the match.
        let mut input = child.stdin.take().expect("it is piped");
        let (questions, to_ask) = mpsc::channel::<String>();
        thread::spawn(move || to_ask.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
        let (answered, answers) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let read_line = || {
                let mut line = Vec::new();
                let length = output.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut line);
                length.is_ok_and(|length| length > 0).then_some(line)
            };
            std::iter::from_fn(read_line).try_for_each(|line| answered.send(line))
        });
        Ok(Self { command: command.into(), child, questions, answers })
    }

    /// Asks for a move, given the game's moves and events so far, and checks it.
    pub fn ask(
        &mut self,
        game: &Game,
        moves: &[Move],
        events: &[Event],
        seed: u64,
        budget: Budget,
    ) -> Result<Move, ProgramError> {
        let answer = self.exchange(question(game, moves, events, seed, budget), budget);
        let checked = answer.and_then(|answer| match game.clone().apply(answer, &mut ()) {
            Ok(()) => Ok(answer),
            Err(cause) => Err(Fault::Illegal(answer, cause)),
        });
        checked.map_err(|fault| ProgramError { command: self.command.clone(), fault })
    }

    fn exchange(&mut self, question: String, budget: Budget) -> Result<Move, Fault> {
        let patience = match budget {
            Budget::Time(time) => time.saturating_add(PATIENCE),
            Budget::Iterations(_) => 6 * PATIENCE,
        };
        self.questions.send(question).map_err(|_| Fault::Ended)?;
        let line = self.answers.recv_timeout(patience).map_err(|cause| match cause {
            RecvTimeoutError::Timeout => Fault::Silent(patience),
            RecvTimeoutError::Disconnected => Fault::Ended,
        })?;
        Ok(serde_json::from_slice::<Answer>(&line)?.r#move.parse()?)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Either fails only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The engine's state, and all that has been seen of the game: enough to set it up again.
fn question(game: &Game, moves: &[Move], events: &[Event], seed: u64, budget: Budget) -> String {
    let seen = Seen::of(events);
    let left = game.pile().flat_map(|(tile, copies)| std::iter::repeat_n(tile.id(), copies));
    let mut question = protocol::describe(game, &[]);
    question["game"] = json!({
        "players": game.players(),
        "rules": game.rules().iter().map(Rule::name).collect::<Vec<_>>(),
                "drawn": seen.shown_tiles().map(TileKind::id).collect::<Vec<_>>(),
        "buried": seen.buried(),
        "left": left.collect::<Vec<_>>(),
                "tests": seen.cards.iter().map(|card| card.name()).collect::<Vec<_>>(),
        "moves": moves.iter().map(Move::to_string).collect::<Vec<_>>(),
    });
    Bag::write(&seen.tokens).for_each(|(key, names)| question["game"][key] = json!(names));
    // Small enough for languages whose numbers are all floating point.
    question["seed"] = json!(seed as u32);
    match budget {
        Budget::Time(time) => question["millis"] = json!(time.as_millis() as u64),
        Budget::Iterations(iterations) => question["iterations"] = json!(iterations),
    }
    format!("{question}\n")
}
