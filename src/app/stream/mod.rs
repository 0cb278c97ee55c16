//! The window on a stream: its server, and the seats of a Twitch chat.

mod chat;
mod countdowns;
mod server;

use bevy::prelude::*;
pub use chat::{Chat, Ruling};
pub use countdowns::Countdowns;
pub use server::Stream;

pub fn plugin(app: &mut App) {
    app.add_plugins((server::plugin, chat::plugin, countdowns::plugin));
}
