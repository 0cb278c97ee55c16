//! What is drawn on the board that is no part of the game: choices, previews and aids.

mod aids;
mod ghost;
mod mark;
mod proposals;
mod spotlight;
mod targets;

use bevy::prelude::*;
pub use ghost::BADGE_OFFSET;
pub use proposals::{Proposal, Proposals};
pub use spotlight::Spotlight;

pub fn plugin(app: &mut App) {
    app.add_plugins((mark::plugin, ghost::plugin, spotlight::plugin));
}
