//! `lazaret engine`

use std::io;

use super::Outcome;
use crate::protocol::Engine;

/// Referee games for another program: one JSON request a line in, one JSON answer a line out
#[derive(clap::Args)]
#[command(after_help = r#"Example:
  echo '{"cmd":"new","players":2,"rules":["farmers"],"seed":7}' | lazaret engine"#)]
pub struct Arguments {}

pub fn run(_: &Arguments) -> Outcome {
    Ok(Engine::default().serve(io::stdin().lock(), io::BufWriter::new(io::stdout().lock()))?)
}
