//! The window on a stream: its server, the seats of a Twitch chat, and watching another's game.

mod chat;
mod countdowns;
mod server;
mod settings;
mod watch;

use bevy::prelude::*;
pub use chat::{Chat, Ruling};
pub use countdowns::Countdowns;
pub use server::Stream;
pub use settings::{StreamSettings, WebcamSide, WebcamSize};
pub use watch::{Watch, start_watching};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        settings::plugin,
        server::plugin,
        chat::plugin,
        countdowns::plugin,
        watch::plugin,
    ));
}
