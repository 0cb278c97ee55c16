//! The optional turn clock. When a person's time is up, the computer finishes their turn.

use std::time::Duration;

use bevy::prelude::*;

use super::{Actor, Autosave, Countdown, Sitting};
use crate::{
    app::{
        common::{Awake, Menus, Phase, StreamSettings},
        sound::Play,
        table::{Table, TableReplaced},
    },
    bot::Bot,
    broadcast::Clock,
    record::Record,
    rules::{MAX_PLAYERS, Seat},
    view::{assist::Routine, sound},
};

/// The last seconds are counted aloud.
pub const URGENT: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.init_resource::<TurnClock>()
        .add_systems(Update, tick.in_set(Phase::Pace))
        .add_observer(|_: On<TableReplaced>, mut clock: ResMut<TurnClock>| *clock = default());
}

#[derive(Resource, Default)]
pub struct TurnClock {
    turn: usize,
    /// Whoever decides in another's turn has as long again.
    spent: [Duration; MAX_PLAYERS],
    run_out: [bool; MAX_PLAYERS],
    shown: Option<Clock>,
}

impl TurnClock {
    pub const STAND_IN: Actor = Actor::Computer(Bot::Journeyman);

    /// The clock of the person who must act, if there is a clock.
    pub fn shown(&self) -> Option<Clock> {
        self.shown
    }

    pub fn has_run_out(&self, seat: Seat) -> bool {
        self.run_out[seat]
    }
}

fn tick(
    mut commands: Commands,
    (mut clock, mut table): (ResMut<TurnClock>, ResMut<Table>),
    (sitting, menus, autosave): (Res<Sitting>, Res<Menus>, Res<Autosave>),
    (settings, countdown): (Res<StreamSettings>, Res<Countdown>),
    (time, mut awake): (Res<Time<Real>>, ResMut<Awake>),
) {
    let (game, seat, length) = (table.game(), table.acting_seat(), settings.clock());
    if clock.turn != game.turn_number() {
        *clock = TurnClock { turn: game.turn_number(), ..default() };
    }
    let is_timed = matches!(*sitting, Sitting::Game) && table.is_person(seat) && !game.is_ending();
    let Some(length) = length.filter(|_| is_timed) else { return clock.shown = None };
    let is_asked = game.decider().is_some() || countdown.routine() == Some(Routine::EndTurn);
    let is_running = is_asked
        && table.is_quiet()
        && !menus.is_open()
        && !autosave.is_behind()
        && !clock.run_out[seat];
    let before = length.saturating_sub(clock.spent[seat]);
    // The frame before it starts may have been a long sleep.
    if is_running && clock.shown.is_some_and(|it| it.is_running && it.seat == seat) {
        clock.spent[seat] += time.delta();
    }
    let remaining = length.saturating_sub(clock.spent[seat]);
    clock.shown = Some(Clock { seat, remaining, length, is_running });
    if !is_running {
        return;
    }
    awake.keep();
    if remaining < URGENT && remaining.as_secs() != before.as_secs() {
        commands.trigger(Play(sound::TICK));
    }
    if remaining.is_zero() {
        clock.run_out[seat] = true;
        // This also tells whatever was counting down for the person that the seat has changed hands.
        let Record { moves, timeouts, .. } = &mut table.record;
        timeouts.push((moves.len(), seat));
    }
}
