//! `lazaret engine`

use std::io;

use super::Outcome;
use crate::protocol::Engine;

const HELP: &str = r#"Requests:
  {"cmd":"new","players":2}            optional keys: rules, seed, deck, tests
  {"cmd":"play","move":"tile 1,0 90"}  one of the last answer's "moves"
  {"cmd":"state"}
  {"cmd":"undo"}                       takes back the last move
  {"cmd":"save"}                       adds "save", the text of a save file
  {"cmd":"load","save":"..."}

Each answer is the state of the game, or {"ok":false,"error":"..."} with nothing changed.
The engine ends, with exit code 0, at the end of its input.

Example:
  echo '{"cmd":"new","players":2,"rules":["farmers"],"seed":7}' | lazaret engine"#;

/// Referee games for another program: one JSON request a line in, one JSON answer a line out
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {}

pub fn run(_: &Arguments) -> Outcome {
    Ok(Engine::default().serve(io::stdin().lock(), io::BufWriter::new(io::stdout().lock()))?)
}
