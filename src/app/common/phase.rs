//! The screens, and the order of a frame.

use bevy::prelude::*;

/// What the window shows. Menus open over any of these.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Setup,
    Play,
    Results,
    Replay,
    /// A spectator waits for a broadcast, or a guest for their table.
    Lobby,
}

impl Screen {
    /// Behind these, the board is only decoration.
    pub fn shows_a_game(self) -> bool {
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
