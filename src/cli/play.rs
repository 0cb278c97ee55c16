//! `lazaret play`

use std::path::PathBuf;

use bevy::prelude::World;

use super::Outcome;
use crate::{
    app::{self, Opening},
    record::{Controller, Home, Player, Record, Scene},
    rules::{RuleSet, Setup},
};

/// Open the window. With no options it shows the title screen
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  lazaret play --seats human,greedy --rules farmers,covid --seed 7
  lazaret play --scene covid-spread
  lazaret play evening.ron")]
pub struct Arguments {
    /// A saved game or a scene's file to go on with
    #[arg(conflicts_with_all = ["seats", "rules", "seed", "scene"])]
    file: Option<PathBuf>,
    /// Who plays each of 2 to 6 seats: human, random, greedy, journeyman or master [default: human,greedy]
    #[arg(long, value_delimiter = ',')]
    seats: Option<Vec<Controller>>,
    /// Additions to the base game, between commas, or `base` [default: farmers,covid-early,courier,plague]
    #[arg(long)]
    rules: Option<RuleSet>,
    /// Decides the order of the tiles and the test cards [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// A worked example to open, by its name. An unknown name lists them
    #[arg(long, conflicts_with_all = ["seats", "rules", "seed"])]
    scene: Option<String>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let opening = match arguments {
        Arguments { file: Some(path), .. } => Opening::File(path.clone()),
        Arguments { scene: Some(name), .. } => {
            Opening::Scene(Scene::named(name)?.record, name.clone())
        }
        Arguments { seats: None, rules: None, seed: None, .. } => Opening::Title,
        Arguments { seats, rules, seed, .. } => {
            let usual = app::screens::Draft::default();
            let seats = seats
                .clone()
                .unwrap_or_else(|| usual.players.iter().map(|it| it.controller).collect());
            let setup = Setup::new(
                seats.len(),
                rules.unwrap_or(usual.rules),
                seed.unwrap_or_else(rand::random),
            );
            setup.deal()?;
            Opening::Game(Record::new(Player::seated(seats), setup))
        }
    };
    open_window(opening, |_| Ok(()))
}

/// `prepare` has the last word before the window opens.
pub fn open_window(opening: Opening, prepare: impl FnOnce(&mut World) -> Outcome) -> Outcome {
    let mut app = app::build(Home::locate()?, opening);
    prepare(app.world_mut())?;
    if app.run().is_success() { Ok(()) } else { Err("the game stopped with an error".into()) }
}
