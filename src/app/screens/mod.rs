//! The screens that are not the table itself: title, set-up, results, replay and the spectator's lobby.

mod graph;
mod lobby;
mod replay;
mod results;
mod setup;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, setup::plugin, results::plugin, replay::plugin, lobby::plugin));
}
