//! Watching a broadcast. The window plays its moves by its own rules, and so shows their motion.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{Sitting, gathering::MOST_MOVES_BEHIND, show_lobby, sitting::show_remote};
use crate::{
    app::{
        common::{Alarm, Awake, Phase},
        table::Table,
    },
    broadcast::{Connection, FollowError, Follower, Latest, Watched},
    record::Record,
    rules::Move,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.before(Phase::Choose).run_if(resource_exists::<Watch>));
}

#[derive(Resource)]
pub struct Watch {
    pub url: String,
    follower: Follower,
    latest: Latest,
}

impl Watch {
    pub fn connection(&self) -> &Connection {
        &self.latest.connection
    }

    /// The broadcast's game, while the table has caught up with it.
    pub fn present(&self, table: &Table) -> Option<&Watched> {
        let is_shown = |it: &&Watched| it.record.moves.len() == table.record.moves.len();
        self.latest.watched.as_ref().filter(is_shown).filter(|_| table.is_quiet())
    }

    pub fn outcome(&self) -> Option<&crate::chat::Outcome> {
        self.latest.watched.as_ref()?.outcome.as_ref()
    }

    pub fn move_after(&self, made: usize) -> Option<Move> {
        self.latest.watched.as_ref()?.record.moves.get(made).copied()
    }
}

pub fn start_watching(world: &mut World, url: String) -> Result<(), FollowError> {
    let wake = world.run_system_once(|alarm: Alarm| alarm.bell()).expect("it needs no resource");
    let follower = Follower::start(&url, wake)?;
    world.insert_resource(Watch { url, follower, latest: default() });
    Ok(())
}

fn follow(
    mut commands: Commands,
    (mut watch, mut table): (ResMut<Watch>, ResMut<Table>),
    (sitting, mut awake): (Res<Sitting>, ResMut<Awake>),
) {
    let latest = watch.follower.latest();
    if latest == watch.latest {
        return;
    }
    awake.keep();
    let is_watching = matches!(*sitting, Sitting::Watch);
    match &latest.watched {
        Some(watched) if is_watching && goes_on_from(&watched.record, watched.draws, &table) => {
            table.learn(&watched.record, watched.draws);
        }
        Some(Watched { record, draws, .. }) => {
            let (record, draws) = (record.clone(), *draws);
            commands
                .queue(move |world: &mut World| show_remote(world, Sitting::Watch, record, draws));
        }
        None if is_watching => commands.queue(show_lobby),
        None => {}
    }
    watch.latest = latest;
}

/// It does not after an undo, a load or a new game.
pub(super) fn goes_on_from(new: &Record, draws: usize, table: &Table) -> bool {
    let shown = &table.record;
    new.moves.starts_with(&shown.moves)
        && new.moves.len() - shown.moves.len() <= MOST_MOVES_BEHIND
        && new.concluded == shown.concluded
        && draws >= table.game().draws()
        && table.has_drawn_from(&new.setup)
}
