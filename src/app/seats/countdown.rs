//! What happens by itself after a visible pause: the end of a turn, and a routine answer.

use bevy::prelude::*;

use super::{Actor, Floor};
use crate::{
    app::{
        Phase,
        idle::Awake,
        settings::Settings,
        table::{Chosen, TableReplaced, pace::frame_seconds},
    },
    assist::{Routine, routine},
    rules::{Game, Move, Step, Waiting},
};

const END_TURN_SECONDS: f32 = 1.1;
const TAKE_SECONDS: f32 = 1.8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Countdown>()
        .init_resource::<TurnEnd>()
        .add_systems(Update, count_down.in_set(Phase::Choose).after(super::person::obey))
        .add_systems(Update, start_countdown.in_set(Phase::React))
        .add_observer(|_: On<TableReplaced>, mut turn_end: ResMut<TurnEnd>| turn_end.0 = None);
}

/// The half turn that its player has had the last word on.
#[derive(Resource, Default)]
pub struct TurnEnd(Option<(usize, bool)>);

impl TurnEnd {
    pub fn is_agreed(&self, game: &Game) -> bool {
        self.0 == Some((game.turn_number(), game.is_second_half()))
    }

    pub(super) fn agree(&mut self, game: &Game) {
        self.0 = Some((game.turn_number(), game.is_second_half()));
    }
}

#[derive(Resource, Default)]
pub struct Countdown {
    revision: u64,
    routine: Option<Routine>,
    elapsed: f32,
    /// The revision at which the player stepped in. Nothing then happens by itself.
    held_at: Option<u64>,
    /// The pointer is on another choice than the routine one.
    pub(super) is_hesitating: bool,
}

impl Countdown {
    pub fn routine(&self) -> Option<Routine> {
        self.routine
    }

    /// The move that will be made unless the player chooses another.
    pub fn suggestion(&self) -> Option<Move> {
        if let Some(Routine::Take(choice)) = self.routine { Some(choice) } else { None }
    }

    pub fn is_held(&self) -> bool {
        self.held_at == Some(self.revision)
    }

    pub fn hold(&mut self, revision: u64) {
        self.held_at = Some(revision);
    }

    /// How much of the pause has passed, from 0 to 1, while one is running.
    pub fn progress(&self) -> Option<f32> {
        let seconds = match self.routine.filter(|_| !self.is_held())? {
            Routine::PassAtOnce => return Some(1.0),
            Routine::EndTurn => END_TURN_SECONDS,
            Routine::Take(_) => TAKE_SECONDS,
        };
        Some((self.elapsed / seconds).min(1.0))
    }
}

pub(super) fn start_countdown(
    floor: Floor,
    mut countdown: ResMut<Countdown>,
    mut turn_end: ResMut<TurnEnd>,
) {
    let (table, game) = (&floor.table, floor.table.game());
    // A seat may pass to a computer without a change of revision.
    if !table.is_changed() {
        return;
    }
    let is_ending_turn =
        game.waiting() == Waiting::Step(Step::EndTurn) && !turn_end.is_agreed(game);
    let has_last_word = floor.is_in_person(game.active_seat()) && !game.second_half_follows();
    if is_ending_turn && !has_last_word {
        turn_end.agree(game);
    }
    countdown.routine = match floor.decider() {
        Actor::Person(_) => routine(game),
        _ => (is_ending_turn && has_last_word).then_some(Routine::EndTurn),
    };
    if std::mem::replace(&mut countdown.revision, table.revision()) != table.revision() {
        (countdown.elapsed, countdown.is_hesitating) = (0.0, false);
    }
}

fn count_down(
    floor: Floor,
    (mut countdown, mut turn_end): (ResMut<Countdown>, ResMut<TurnEnd>),
    mut chosen: MessageWriter<Chosen>,
    (settings, time, mut awake): (Res<Settings>, Res<Time<Real>>, ResMut<Awake>),
) {
    let is_running =
        floor.is_open() && countdown.revision == floor.table.revision() && !countdown.is_held();
    let Some(routine) = countdown.routine.filter(|_| is_running) else { return };
    if settings.confirm_turns && routine != Routine::PassAtOnce {
        return countdown.hold(floor.table.revision());
    }
    awake.keep();
    countdown.elapsed =
        if countdown.is_hesitating { 0.0 } else { countdown.elapsed + frame_seconds(&time) };
    if countdown.progress() == Some(1.0) {
        if routine == Routine::EndTurn {
            turn_end.agree(floor.table.game());
        }
        let choice = countdown.suggestion().unwrap_or(Move::Pass);
        chosen.write(Chosen { choice, revision: countdown.revision });
    }
}
