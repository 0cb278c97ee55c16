//! `lazaret watch`

use super::{Outcome, play::open_window};
use crate::app::{Opening, seats::start_watching};

/// Show a broadcast in the game's own window
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lazaret watch http://192.168.1.20:7878/
  lazaret watch https://example.org/lazaret/")]
pub struct Arguments {
    /// The address of the spectators' page
    url: String,
}

pub fn run(arguments: &Arguments) -> Outcome {
    open_window(Opening::Lobby, |world| Ok(start_watching(world, arguments.url.clone())?))
}
