//! `lazaret check`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::Outcome;
use crate::record::{ReadError, Record, Stored, printable};

const HELP: &str = "\
A scene is played to the end of its script, and compared with the outcome that it states.
The exit code is 0 for a sound file, 1 for any fault in it, and 2 for a wrong command line.

Examples:
  lazaret check game.ron
  lazaret check scenes/plague/plague-flight.ron";

/// Validate a save or a scene, and print its players, moves and scores
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// The save or scene. It is never changed
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let record = Stored::read(&arguments.file).map_err(|error| explain(&error))?.played();
    Ok(summarise(&record, &mut io::stdout().lock())?)
}

fn explain(error: &ReadError) -> String {
    match error.valid_part().map(|part| part.moves.len()) {
        Some(moves) => format!("{error}\nThe game can still be opened, up to move {moves}."),
        None => error.to_string(),
    }
}

fn summarise(record: &Record, out: &mut impl Write) -> io::Result<()> {
    let moves = record.moves.len();
    let game = record.position(moves).game;
    let progress = match game.is_over() {
        true if record.concluded => "scored as it stood",
        true => "finished",
        false => "unfinished",
    };
    if !record.title.is_empty() {
        writeln!(out, "title: {}", printable(&record.title))?;
    }
    writeln!(out, "rules: {}", game.rules())?;
    writeln!(out, "moves: {moves}, {progress}")?;
    writeln!(out, "score  colour  player  name")?;
    for (player, score) in record.players.iter().zip(game.scores()) {
        let (colour, controller) = (format!("{:?}", player.colour), player.controller.name());
        let row = format!("{score:5}  {colour:6}  {controller:6}  {}", printable(&player.name));
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}
