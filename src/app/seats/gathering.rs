//! What the game's host says of it, whether that is this window or another machine.

use std::time::Duration;

use bevy::prelude::*;

use super::{Actor, Sitting};
use crate::{
    app::{
        common::{Awake, Notices, Phase, Words},
        sound::Play,
        table::Table,
    },
    host::{Clock, Request, STAND_IN, SeatStanding, Standing},
    record::{Controller, Record},
    rules::{Move, Seat},
    view::sound,
};

/// The last seconds are counted aloud.
pub const URGENT: Duration = Duration::from_secs(5);

/// A window that is further behind than this jumps to the present.
pub const MOST_MOVES_BEHIND: usize = 12;

pub fn plugin(app: &mut App) {
    app.init_resource::<Gathering>()
        .init_resource::<Clocks>()
        .add_message::<Asked>()
        .configure_sets(Update, Following.in_set(Phase::React))
        .add_systems(Update, conclude.in_set(Phase::Choose))
        .add_systems(Update, (count_aloud, tell_sayings).in_set(Phase::React).after(Following));
}

/// The table and its host tell each other what has happened.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Following;

/// What the people at this screen ask of the host.
#[derive(Message, Clone, Debug)]
pub struct Asked(pub Request);

#[derive(Resource, Default, PartialEq)]
pub struct Gathering {
    pub standing: Standing,
    /// The seats that are played at this screen.
    pub party: Vec<Seat>,
    /// Somebody plays elsewhere.
    pub is_shared: bool,
    /// The table plays those that it lacks, at its own pace.
    moves: Vec<Move>,
    is_concluded: bool,
}

/// Each person's, if there are clocks.
#[derive(Resource, Default, PartialEq)]
pub struct Clocks(pub(super) Vec<Clock>);

impl Clocks {
    pub fn of(&self, seat: Seat) -> Option<Clock> {
        self.0.iter().copied().find(|clock| clock.seat == seat)
    }

    /// The clock of the person who must act.
    pub fn shown(&self, table: &Table) -> Option<Clock> {
        self.of(table.acting_seat()).filter(|_| !table.game().is_ending())
    }
}

impl Gathering {
    pub(super) fn new(
        record: &Record,
        standing: Standing,
        party: Vec<Seat>,
        is_shared: bool,
    ) -> Self {
        Self {
            standing,
            party,
            is_shared,
            moves: record.moves.clone(),
            is_concluded: record.concluded,
        }
    }

    pub fn seat(&self, seat: Seat) -> Option<&SeatStanding> {
        self.standing.seats.get(seat)
    }

    /// The seat's person makes its decisions: they have time left, and are still playing.
    pub(super) fn is_in_person(&self, seat: Seat) -> bool {
        !self.is_concluded && self.seat(seat).is_some_and(|it| it.is_playing() && !it.timed_out)
    }

    pub(super) fn actor(&self, table: &Table, seat: Seat) -> Actor {
        let made = table.record.moves.len();
        match table.player(seat).controller {
            _ if made < self.moves.len() => Actor::Script(self.moves[made]),
            // The host has yet to confirm the last move.
            _ if made > self.moves.len() || self.is_concluded => Actor::Nobody,
            Controller::Computer(bot) => Actor::Computer(bot),
            Controller::Chat => Actor::Chat,
            _ if !self.is_in_person(seat) => Actor::Computer(STAND_IN),
            Controller::Human => Actor::Person(seat),
            Controller::Guest => Actor::Guest,
        }
    }
}

fn conclude(gathering: Res<Gathering>, sitting: Res<Sitting>, mut table: ResMut<Table>) {
    let has_caught_up = table.record.moves == gathering.moves && table.is_quiet();
    if gathering.is_concluded
        && sitting.is_played()
        && has_caught_up
        && table.game().decision().is_some()
    {
        table.conclude();
    }
}

fn count_aloud(
    mut commands: Commands,
    (clocks, gathering, mut awake): (Res<Clocks>, Res<Gathering>, ResMut<Awake>),
    mut last: Local<u64>,
) {
    if gathering.is_changed() {
        awake.keep();
    }
    let Some(clock) = clocks.0.iter().find(|clock| clock.is_running) else { return };
    awake.keep();
    let is_next_second = std::mem::replace(&mut *last, clock.remaining.as_secs()) != *last;
    if is_next_second && clock.remaining < URGENT && gathering.party.contains(&clock.seat) {
        commands.trigger(Play(sound::TICK));
    }
}

fn tell_sayings(
    (gathering, table): (Res<Gathering>, Res<Table>),
    (mut notices, words): (ResMut<Notices>, Res<Words>),
    mut told: Local<Option<u64>>,
) {
    let last = gathering.standing.sayings.last().filter(|it| it.seat < table.game().players());
    if std::mem::replace(&mut *told, last.map(|it| it.number)) != *told
        && let Some(&saying) = last
    {
        notices.say(words.saying(saying, &table.record.players));
    }
}
