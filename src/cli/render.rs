//! `lazaret render`

use std::{
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::{ArgGroup, value_parser};
use tiny_skia::Pixmap;

use super::Outcome;
use crate::{
    record::{Stored, printable, write_png},
    view::art::{Motif, paint_board, paint_motif, paint_sheet},
};

const HELP: &str = "\
A board's picture is at most 4096 pixels each way: the tiles of a large one are made smaller.
An existing picture is replaced in one step, and a file of any other kind never is.
The exit code is 0 if the picture was written, 1 if not, and 2 for a wrong command line.

Examples:
  lazaret render game.ron -o board.png
  lazaret render game.ron --move 40 --size 96 -o board.png
  lazaret render --tiles -o sheet.png";

/// Paint a game's board, every tile, or the icon as a PNG picture, with no window
#[derive(clap::Args)]
#[command(after_help = HELP, group(ArgGroup::new("subject").required(true)))]
pub struct Arguments {
    /// The save or scene whose board is painted
    #[arg(group = "subject")]
    file: Option<PathBuf>,
    /// Paint every tile of every set on one sheet
    #[arg(long, group = "subject")]
    tiles: bool,
    /// Paint the application's icon
    #[arg(long, group = "subject")]
    icon: bool,
    /// The picture to write, or `-` for standard output
    #[arg(short, long, value_name = "PNG")]
    output: PathBuf,
    /// Paint the board after so many moves [default: all of a save's, or a scene's opening]
    #[arg(long = "move", value_name = "N", conflicts_with_all = ["tiles", "icon"])]
    moves: Option<usize>,
    /// The width of a tile or of the icon, from 16 to 512
    #[arg(long, value_name = "PIXELS", default_value_t = 160)]
    #[arg(value_parser = value_parser!(u32).range(16..=512))]
    size: u32,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { output, size, .. } = arguments;
    let picture = match &arguments.file {
        Some(file) => board(file, arguments.moves, *size)?,
        None if arguments.icon => paint_motif(Motif::AppIcon, *size),
        None => paint_sheet(*size),
    };
    if output == Path::new("-") {
        let mut out = io::stdout().lock();
        return Ok(out.write_all(&picture.encode_png()?).and_then(|()| out.flush())?);
    }
    write_png(output, &picture).map_err(|cause| about(output, &cause.to_string()))
}

fn board(file: &Path, moves: Option<usize>, tile_size: u32) -> Result<Pixmap, Box<dyn Error>> {
    let stored = Stored::read(file)?;
    let record = stored.played();
    let (moves, all) = (moves.unwrap_or(stored.into_record().moves.len()), record.moves.len());
    if moves > all {
        return Err(about(file, &format!("there is no move {moves}: the game has {all}")));
    }
    let colours: Vec<_> = record.players.iter().map(|player| player.colour).collect();
    Ok(paint_board(&record.position(moves).game, &colours, tile_size))
}

fn about(file: &Path, cause: &str) -> Box<dyn Error> {
    printable(&format!("{}: {cause}", file.display())).into()
}
