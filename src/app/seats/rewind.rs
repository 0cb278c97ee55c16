//! Undo and redo. Both replace the game, which voids whatever a computer was thinking.

use bevy::prelude::*;

use super::{Asked, Countdown, Gathering, Sitting, gathering::Following, hosting};
use crate::{
    app::{
        common::{Menu, Notices, Phase, Screen, Words},
        table::Table,
    },
    host::Request,
    record::{Record, Undo},
    view::text::t,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(Update, survey.in_set(Phase::React).after(Following));
}

/// Queue one as a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewind {
    Undo,
    Redo,
    /// Undoes only what has shown nothing hidden, and otherwise pauses.
    Back,
}

#[derive(Resource, Default)]
pub struct History {
    /// What an undo would take back, if it needs nobody's consent.
    pub undo: Option<Undo>,
    /// What an undo sends, if it does.
    request: Option<Request>,
    /// The record before each undo, for as long as nothing else has been played.
    redo: Vec<Record>,
    /// The places among the record's moves of those that were made for a person.
    routine: Vec<usize>,
    revision: u64,
}

impl History {
    pub fn can_undo(&self) -> bool {
        self.undo.is_some() || self.request.is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// The move that is about to be made is no decision of the player's.
    pub(super) fn note_routine(&mut self, table: &Table) {
        self.routine.extend(table.game().decision().map(|_| table.record.moves.len()));
    }
}

fn survey(
    mut history: ResMut<History>,
    table: Res<Table>,
    sitting: Res<Sitting>,
    gathering: Res<Gathering>,
) {
    if table.is_changed() || gathering.is_changed() {
        if std::mem::replace(&mut history.revision, table.revision()) != table.revision() {
            history.redo.clear();
            history.routine.retain(|&index| index < table.record.moves.len());
        }
        let is_shared = sitting.is_played() && gathering.is_shared;
        let mut open = gathering.standing.requests(&gathering.party).into_iter();
        let has_begun = is_shared && !table.record.moves.is_empty();
        history.request = open.find(|it| has_begun && matches!(it, Request::Undo | Request::Agree));
        history.redo.retain(|_| !is_shared);
        let is_game = sitting.is_played() && !is_shared;
        history.undo = is_game.then(|| last_real_choice(&table, &history.routine)).flatten();
    }
}

/// An undo goes on past the moves that were made for the player.
fn last_real_choice(table: &Table, routine: &[usize]) -> Option<Undo> {
    let mut record = table.record.clone();
    let mut undo = record.undo(table.game())?;
    while !undo.is_takeback && routine.contains(&undo.keep) {
        record.take_back(undo);
        match record.undo(table.game()) {
            Some(earlier) if !earlier.is_takeback => undo = earlier,
            _ => break,
        }
    }
    Some(undo)
}

impl Command for Rewind {
    type Out = ();

    fn apply(self, world: &mut World) {
        let now = world.resource::<Table>().record.clone();
        let mut history = world.resource_mut::<History>();
        if let Some(request) = history.request.clone().filter(|_| self == Self::Undo) {
            world.write_message(Asked(request));
            return;
        }
        let record = match (self, history.undo) {
            (Self::Redo, _) => history.redo.pop(),
            (_, Some(undo)) if self == Self::Undo || !undo.is_takeback => {
                let mut earlier = now.clone();
                earlier.take_back(undo);
                history.redo.push(now);
                history.routine.retain(|&index| index < undo.keep);
                Some(earlier)
            }
            (Self::Back, _) => return Menu::Pause.apply(world),
            (Self::Undo, _) => None,
        };
        let Some(record) = record else {
            let why = t!(
                world.resource::<Words>(),
                if self == Self::Redo { "nothing-to-redo" } else { "nothing-to-undo" }
            );
            return world.resource_mut::<Notices>().say(why);
        };
        hosting::change(world, |host| host.rewind(record));
        let revision = world.resource::<Table>().revision();
        world.resource_mut::<History>().revision = revision;
        world.resource_mut::<Countdown>().hold(revision);
        world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(Screen::Play);
    }
}
