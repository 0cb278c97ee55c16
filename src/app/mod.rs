//! The game in a window. `docs/architecture.md` shows how a move travels through it.
#![allow(clippy::type_complexity, reason = "a system's queries are clearest written out")]

pub mod board;
pub mod idle;
pub mod input;
mod launch;
pub mod library;
pub mod menus;
mod panels;
pub mod screens;
pub mod seats;
pub mod settings;
mod sound;
pub mod stream;
pub mod table;
pub mod ui;
mod window_size;

use bevy::prelude::*;
pub use launch::{Opening, build};

/// What the window shows. Menus open over any of these.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Setup,
    Play,
    Results,
    Replay,
    /// A spectator waits for a broadcast.
    Lobby,
}

impl Screen {
    /// Behind these, the board is only decoration.
    fn shows_a_game(self) -> bool {
        !matches!(self, Self::Title | Self::Setup | Self::Lobby)
    }
}

/// The order of a frame's systems. The panels follow, in egui's own pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices become presses.
    Listen,
    /// Presses go to a menu, or become intents for the table.
    Route,
    /// People, computers and scripts choose moves.
    Choose,
    Pace,
    /// Each rule's plugin takes its moves and runs its steps.
    Rules,
    /// What happened is told, an event at a time.
    Tell,
    /// The table's new state is saved and offered.
    React,
    Camera,
    Mark,
    Animate,
}

/// The game less its rules' plugins, and less what needs a screen or a speaker.
pub fn plugin(app: &mut App) {
    use Phase::*;
    app.init_state::<Screen>()
        .configure_sets(
            Update,
            (Listen, Route, Choose, Pace, Rules, Tell, React, Camera, Mark, Animate).chain(),
        )
        .configure_sets(Update, Rules.run_if(|menus: Res<menus::Menus>| !menus.is_open()))
        .add_plugins((
            settings::plugin,
            library::plugin,
            idle::plugin,
            input::plugin,
            table::plugin,
            seats::plugin,
            stream::plugin,
            board::plugin,
            ui::plugin,
            panels::plugin,
            screens::plugin,
            menus::plugin,
        ));
}
