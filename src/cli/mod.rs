//! The command line: one file a subcommand.

mod bench;
mod check;
mod engine;
mod render;

use std::{error::Error, io, process::ExitCode};

use clap::{Parser, Subcommand};

/// Whatever stops a subcommand. It is printed, and the exit code is 1.
type Outcome = Result<(), Box<dyn Error>>;

/// A tile-laying game by Carcassonne's rules, with COVID-19, the Courier and the Plague.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Arguments),
    Render(render::Arguments),
    Engine(engine::Arguments),
    Bench(bench::Arguments),
}

pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Engine(arguments) => engine::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(error.as_ref()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("lazaret: {error}");
            ExitCode::FAILURE
        }
    }
}

/// A reader such as `head` may stop listening early. That is no fault of ours.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}
