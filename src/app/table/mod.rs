//! The game on the table, and how the rules' plugins reach it.

pub mod pace;
mod referee;
mod state;
mod turn_end;

use bevy::prelude::*;
pub use referee::{Chosen, Happened, Referee, Shown};
pub use state::{OnTable, Table, TableReplaced, replace_table};
pub use turn_end::TurnEnd;

use super::common::{Awake, Phase};

pub fn plugin(app: &mut App) {
    app.add_message::<Chosen>()
        .init_resource::<Table>()
        .init_resource::<TurnEnd>()
        .add_plugins(pace::plugin)
        .add_systems(Update, referee::tell_events.in_set(Phase::Tell))
        .add_systems(Update, stay_awake.in_set(Phase::Animate));
}

fn stay_awake(table: Res<Table>, mut awake: ResMut<Awake>, mut revision: Local<u64>) {
    if std::mem::replace(&mut *revision, table.revision()) != table.revision() {
        awake.keep();
    }
}
