//! `lazaret play`

use std::path::PathBuf;

use bevy::prelude::World;

use super::{
    Outcome,
    lists::{List, check_seats, items},
    stream::{StreamFlags, announce},
};
use crate::{
    app::{self, Opening, common::StreamSettings, stream::Stream},
    broadcast::Broadcast,
    chat::{Channel, Server},
    record::{Bot, Controller, Home, Player, Record, Scene},
    rules::{RuleSet, Setup},
};

/// Open the window. With no options it shows the title screen
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  lazaret play --seats human,greedy --rules farmers,covid --seed 7
  lazaret play --seats human,guest --clock 900 --increment 20
  lazaret play --scene covid-spread
  lazaret play evening.ron
  lazaret play --stream --layout --seats human,chat --channel your_channel")]
pub struct Arguments {
    /// A saved game or a scene's file to go on with
    #[arg(conflicts_with_all = ["seats", "rules", "seed", "scene"])]
    file: Option<PathBuf>,
    #[arg(long, help = format!(
        "Who plays each of 2 to 6 seats: human, guest, chat, {} [default: human,greedy]",
        Bot::every_name(),
    ))]
    seats: Option<Vec<List<Controller>>>,
    /// Additions to the base game, between commas, or `base` [default: farmers,covid-early,courier,plague]
    #[arg(long)]
    rules: Option<RuleSet>,
    /// Decides the order of the tiles and the test cards [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// A worked example to open, by its name. An unknown name lists them
    #[arg(long, conflicts_with_all = ["seats", "rules", "seed"])]
    scene: Option<String>,
    #[command(flatten)]
    streaming: Streaming,
}

/// These may also be given with no command.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Streaming", about = None, long_about = None)]
pub struct Streaming {
    /// Serve the game to spectators and to OBS overlays
    #[arg(long)]
    stream: bool,
    /// Use the layout for window capture
    #[arg(long)]
    layout: bool,
    /// The time that a person has for a turn; 0 is no clock
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(..=3600))]
    clock: Option<u64>,
    /// Make the clock a bank for the whole game, which gains so much after each turn
    #[arg(long, value_name = "SECONDS", requires = "clock", value_parser = clap::value_parser!(u64).range(..=3600))]
    increment: Option<u64>,
    #[command(flatten)]
    flags: StreamFlags,
}

impl From<Streaming> for Arguments {
    fn from(streaming: Streaming) -> Self {
        Self { streaming, ..Self::default() }
    }
}

impl Streaming {
    fn prepare(&self, world: &mut World) -> Outcome {
        let (flags, stored) = (&self.flags, world.resource::<StreamSettings>().clone());
        let settings = StreamSettings {
            layout: self.layout || stored.layout,
            shared_chat: flags.shared_chat.unwrap_or(stored.shared_chat),
            webcam_size: stored.webcam_size,
            webcam_side: stored.webcam_side,
            clock_seconds: self.clock.unwrap_or(stored.clock_seconds),
            clock_increment: self.clock.map_or(stored.clock_increment, |_| self.increment),
            channel: flags.channel.as_ref().map_or(stored.channel.clone(), Channel::to_string),
            chat_server: flags
                .chat_server
                .as_ref()
                .map_or(stored.chat_server.clone(), Server::to_string),
            ..StreamSettings::of(&flags.options(&stored.options()), flags.timing(stored.timing()))
        };
        if self.stream {
            let broadcast = Broadcast::start(&settings.options())?;
            announce(broadcast.addresses());
            world.insert_resource(Stream::On {
                broadcast: broadcast.into(),
                is_public: settings.public,
            });
        }
        world.insert_resource(settings);
        Ok(())
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let opening =
        match arguments {
            Arguments { file: Some(path), .. } => Opening::File(path.clone()),
            Arguments { scene: Some(name), .. } => {
                Opening::Scene(Scene::named(name)?.record, name.trim().to_lowercase())
            }
            Arguments { seats: None, rules: None, seed: None, streaming, .. } => {
                if streaming.stream { Opening::Addresses } else { Opening::Title }
            }
            Arguments { seats, rules, seed, .. } => {
                let usual = app::common::Draft::default();
                let seats = seats
                    .as_deref()
                    .map_or_else(|| usual.players.iter().map(|it| it.controller).collect(), items);
                check_seats("--seats", seats.len())?;
                let setup = Setup::new(
                    seats.len(),
                    rules.unwrap_or(usual.rules),
                    seed.unwrap_or_else(rand::random),
                );
                setup.deal()?;
                Opening::Game(Record::new(Player::seated(seats), setup))
            }
        };
    open_window(opening, |world| arguments.streaming.prepare(world))
}

/// `prepare` has the last word before the window opens.
pub fn open_window(opening: Opening, prepare: impl FnOnce(&mut World) -> Outcome) -> Outcome {
    let mut app = app::build(Home::locate()?, opening);
    prepare(app.world_mut())?;
    if app.run().is_success() { Ok(()) } else { Err("the game stopped with an error".into()) }
}
