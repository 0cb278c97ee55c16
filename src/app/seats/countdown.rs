//! What happens without a press: the end of a turn after a visible pause, and the routine answers.

use bevy::prelude::*;

use super::{Actor, Floor, History, gathering::Following};
use crate::{
    app::{
        common::{Awake, Phase, Settings},
        table::{Chosen, TableReplaced, TurnEnd},
    },
    rules::{Move, Step, Waiting},
    view::assist::{Mandate, Routine, routine},
};

const PAUSE_SECONDS: f32 = 1.1;

pub fn plugin(app: &mut App) {
    app.init_resource::<Countdown>()
        .add_systems(Update, count_down.in_set(Phase::Choose).after(super::person::obey))
        .add_systems(Update, start_countdown.in_set(Phase::React).after(Following))
        .add_observer(forget_the_turn);
}

#[derive(Resource, Default)]
pub struct Countdown {
    revision: u64,
    routine: Option<Routine>,
    elapsed: f32,
    /// The revision at which the player stepped in. Nothing then happens by itself.
    held_at: Option<u64>,
    /// What the player has said since the last tile was drawn.
    pub(super) mandate: Mandate,
}

impl Countdown {
    /// What will happen without a press. A turn's end stays one when it is held.
    pub fn routine(&self) -> Option<Routine> {
        self.routine.filter(|&routine| routine == Routine::EndTurn || !self.is_held())
    }

    pub fn is_held(&self) -> bool {
        self.held_at == Some(self.revision)
    }

    pub fn hold(&mut self, revision: u64) {
        self.held_at = Some(revision);
    }

    pub(super) fn release(&mut self) {
        self.held_at = None;
    }

    /// How much of the pause has passed, from 0 to 1, while one is running.
    pub fn progress(&self) -> Option<f32> {
        Some(match self.routine.filter(|_| !self.is_held())? {
            Routine::AtOnce(_) => 1.0,
            Routine::EndTurn | Routine::Forced(_) => (self.elapsed / PAUSE_SECONDS).min(1.0),
        })
    }
}

fn forget_the_turn(
    _: On<TableReplaced>,
    mut turn_end: ResMut<TurnEnd>,
    mut countdown: ResMut<Countdown>,
) {
    (*turn_end, countdown.mandate) = default();
}

pub(super) fn start_countdown(
    floor: Floor,
    settings: Res<Settings>,
    mut countdown: ResMut<Countdown>,
    mut turn_end: ResMut<TurnEnd>,
) {
    let (table, game) = (&floor.table, floor.table.game());
    // A seat may pass to a computer without a change of revision.
    if !table.is_changed() && !settings.is_changed() && !floor.gathering.is_changed() {
        return;
    }
    let is_ending_turn =
        game.waiting() == Waiting::Step(Step::EndTurn) && !turn_end.is_agreed(game);
    let has_last_word = floor.has_last_word(game.active_seat()) && !game.second_half_follows();
    if is_ending_turn && !has_last_word {
        turn_end.agree(game);
    }
    if game.is_between_tiles() {
        countdown.mandate = default();
    }
    countdown.routine = match floor.decider() {
        Actor::Person(seat) => {
            let mandate = Mandate {
                takes_spare_pieces: settings.delegates.contains(&table.player(seat).colour),
                wants_second_figure: countdown.mandate.wants_second_figure
                    || settings.confirm_turns,
                ..countdown.mandate
            };
            routine(game, mandate)
        }
        _ => (is_ending_turn && has_last_word).then_some(Routine::EndTurn),
    };
    if std::mem::replace(&mut countdown.revision, table.revision()) != table.revision() {
        countdown.elapsed = 0.0;
    }
}

fn count_down(
    floor: Floor,
    (mut countdown, mut turn_end): (ResMut<Countdown>, ResMut<TurnEnd>),
    (mut chosen, mut history): (MessageWriter<Chosen>, ResMut<History>),
    (settings, time, mut awake): (Res<Settings>, Res<Time<Real>>, ResMut<Awake>),
) {
    let is_running =
        floor.is_open() && countdown.revision == floor.table.revision() && !countdown.is_held();
    let Some(routine) = countdown.routine.filter(|_| is_running) else { return };
    if settings.confirm_turns && !matches!(routine, Routine::AtOnce(_)) {
        return countdown.hold(floor.table.revision());
    }
    awake.keep();
    countdown.elapsed += awake.game_seconds(&time);
    if countdown.progress() != Some(1.0) {
        return;
    }
    let choice = match routine {
        Routine::AtOnce(choice) | Routine::Forced(choice) => choice,
        Routine::EndTurn => {
            turn_end.agree(floor.table.game());
            Move::Pass
        }
    };
    history.note_routine(&floor.table);
    chosen.write(Chosen { choice, revision: countdown.revision });
}
