//! The game on the table. Each rule is a plugin that takes its own moves, runs its own steps,
//! raises its own events and alone changes its own components. Without one, the game stops at that rule.

pub mod abbey;
pub mod courier;
pub mod dragon;
pub mod fairy;
pub mod figures;
pub mod infection;
pub mod pace;
pub mod placement;
pub mod plague;
mod referee;
pub mod scoring;
mod stage;
mod state;
pub mod testing;
pub mod traders;

use bevy::prelude::*;
pub use referee::{Chosen, Happened, Referee};
pub use stage::Stage;
pub use state::{OnTable, Table, TableReplaced, replace_table};

use super::Phase;

/// What all the rules' plugins stand on.
pub fn plugin(app: &mut App) {
    app.add_message::<Chosen>()
        .init_resource::<Table>()
        .add_plugins(pace::plugin)
        .add_systems(Update, referee::tell_events.in_set(Phase::Tell));
}

/// The rules' plugins, by name.
pub const RULES: [(&str, fn(&mut App)); 11] = [
    ("placement", placement::plugin),
    ("figures", figures::plugin),
    ("scoring", scoring::plugin),
    ("infection", infection::plugin),
    ("testing", testing::plugin),
    ("courier", courier::plugin),
    ("plague", plague::plugin),
    ("traders", traders::plugin),
    ("dragon", dragon::plugin),
    ("fairy", fairy::plugin),
    ("abbey", abbey::plugin),
];
