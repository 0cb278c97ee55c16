//! The base game's rules as plugins.

pub mod figures;
pub mod placement;
pub mod scoring;

use bevy::prelude::*;

use super::{board::Stage, table::TableReplaced};

/// A rule's name, and its plugin.
pub type RulePlugin = (&'static str, fn(&mut App));

pub const RULES: &[RulePlugin] =
    &[("placement", placement::plugin), ("figures", figures::plugin), ("scoring", scoring::plugin)];

pub fn plugin(app: &mut App) {
    app.add_observer(set_out_pieces);
}

fn set_out_pieces(_: On<TableReplaced>, mut stage: Stage) {
    for piece in stage.game().pieces() {
        stage.put(piece);
    }
}
