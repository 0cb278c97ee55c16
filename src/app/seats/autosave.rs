//! Every move goes to the disk at once.

use bevy::prelude::*;

use crate::{
    app::{
        common::{Awake, Phase},
        table::Table,
    },
    record::{Autosaver, Record},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Autosave>().add_systems(Update, save.in_set(Phase::React));
}

/// The saver of the game on the table, with what it was last given. Lessons and replays have none.
#[derive(Resource, Default)]
pub struct Autosave(Option<(Autosaver, Record)>);

impl Autosave {
    /// Nothing is written until the record changes, so a game that is only looked at leaves no file.
    pub(super) fn new(saver: Option<Autosaver>, record: &Record) -> Self {
        Self(saver.map(|saver| (saver, record.clone())))
    }

    pub fn is_behind(&self) -> bool {
        self.0.as_ref().is_some_and(|(saver, _)| saver.is_behind())
    }

    /// Why the game is not on the disk, while saving fails.
    pub fn problem(&self) -> Option<String> {
        self.0.as_ref()?.0.problem()
    }
}

fn save(
    mut autosave: ResMut<Autosave>,
    table: Res<Table>,
    mut awake: ResMut<Awake>,
    mut had_problem: Local<bool>,
) {
    if let Some((saver, saved)) = &mut autosave.0
        && table.is_changed()
        && *saved != table.record
    {
        saved.clone_from(&table.record);
        saver.save(saved);
    }
    let has_problem = autosave.problem().is_some();
    if std::mem::replace(&mut *had_problem, has_problem) != has_problem || autosave.is_behind() {
        awake.keep();
    }
}
