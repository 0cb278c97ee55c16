//! How a rule's systems reach the rules, and how what happened gets back to them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Table, pace::Pace};
use crate::rules::{self, Decision, Draw, Game, Move, Step, Waiting};

/// A seat's answer to the decision that was asked at one revision of the [`Table`].
#[derive(Message, Clone, Copy, Debug)]
pub struct Chosen {
    pub choice: Move,
    pub revision: u64,
}

/// An event of the rules, when its time on the screen has come.
///
/// The plugin that it belongs to raises it again as an event of its own.
#[derive(Event)]
pub struct Happened(pub rules::Event);

/// The motion of an event has ended, and whatever was on its way has arrived.
#[derive(Event)]
pub struct Shown(pub rules::Event);

/// Plays one move, draw or step, once the picture has caught up with the last.
#[derive(SystemParam)]
pub struct Referee<'w, 's> {
    table: ResMut<'w, Table>,
    chosen: MessageReader<'w, 's, Chosen>,
}

impl Referee<'_, '_> {
    pub fn is_due(&self, waiting: Waiting) -> bool {
        self.table.is_quiet() && self.table.game.waiting() == waiting
    }

    pub fn game(&self) -> &Game {
        &self.table.game
    }

    /// Makes the move that was chosen, if it is one that `is_own` claims.
    pub fn take(&mut self, is_own: impl Fn(Move, Decision) -> bool) {
        for &Chosen { choice, revision } in self.chosen.read() {
            let is_current = revision == self.table.revision && self.table.is_quiet();
            if is_current && self.table.game.decision().is_some_and(|it| is_own(choice, it)) {
                let mut events = Vec::new();
                match self.table.game.apply(choice, &mut events) {
                    Ok(()) => {
                        debug!("played {choice}");
                        self.table.record.moves.push(choice);
                        self.table.untold.extend(events);
                        self.table.revision += 1;
                    }
                    Err(error) => warn!("`{choice}` was chosen, but {error}"),
                }
            }
        }
    }

    /// Runs this step, if it is the one that is due.
    pub fn run(&mut self, step: Step) {
        self.advance(Waiting::Step(step), |table, events| table.game.run_step(step, events));
    }

    /// Has the dealer answer this draw, if it is the one that is due.
    pub fn draw(&mut self, draw: Draw) {
        self.advance(Waiting::Draw(draw), |table, events| {
            table.dealer.deal(draw, &mut table.game, events)
        });
    }

    fn advance(
        &mut self,
        waiting: Waiting,
        act: impl FnOnce(&mut Table, &mut Vec<rules::Event>) -> Result<(), rules::NotDue>,
    ) {
        let is_unknown = matches!(waiting, Waiting::Draw(_))
            && self.table.known_draws.is_some_and(|known| self.game().draws() >= known);
        if self.is_due(waiting) && !is_unknown {
            let mut events = Vec::new();
            act(&mut self.table, &mut events).expect("the table's dealer belongs to its game");
            self.table.untold.extend(events);
            self.table.revision += 1;
        }
    }
}

/// Tells the events one after another, each once the motion of the last has ended.
pub fn tell_events(world: &mut World) {
    while !world.resource::<Pace>().is_holding() && !world.resource::<Table>().is_quiet() {
        if let Some(event) = world.resource::<Table>().telling().cloned() {
            world.trigger(Shown(event));
            world.flush();
        }
        let mut table = world.resource_mut::<Table>();
        let next = table.untold.pop_front();
        table.is_telling = next.is_some();
        if let Some(event) = next {
            let made = table.record.moves.len();
            table.told.push((made, event.clone()));
            world.trigger(Happened(event));
            world.flush();
        }
    }
}
