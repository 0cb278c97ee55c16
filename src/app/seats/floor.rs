//! Who may choose a move now.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Autosave, Lesson, Sitting, TurnClock, Watch};
use crate::{
    app::{common::Menus, table::Table},
    bot::Bot,
    record::Controller,
    rules::{Move, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Nobody,
    Person(Seat),
    /// A person in a lesson, who may make this move only.
    Learner(Move),
    Computer(Bot),
    Chat,
    Script(Move),
}

#[derive(SystemParam)]
pub struct Floor<'w> {
    pub table: Res<'w, Table>,
    pub sitting: Res<'w, Sitting>,
    autosave: Res<'w, Autosave>,
    menus: Res<'w, Menus>,
    clock: Res<'w, TurnClock>,
    watch: Option<Res<'w, Watch>>,
}

impl Floor<'_> {
    /// Whose decision it is, whether or not the picture has caught up.
    pub fn decider(&self) -> Actor {
        let Some(seat) = self.table.game().decider() else { return Actor::Nobody };
        let made = self.table.record.moves.len();
        match &*self.sitting {
            Sitting::Showcase => Actor::Nobody,
            Sitting::Game => match self.table.player(seat).controller {
                Controller::Human if self.clock.has_run_out(seat) => TurnClock::STAND_IN,
                Controller::Human => Actor::Person(seat),
                Controller::Chat => Actor::Chat,
                Controller::Computer(bot) => Actor::Computer(bot),
            },
            Sitting::Lesson(lesson) => {
                let actor = if seat == Lesson::SEAT { Actor::Learner } else { Actor::Script };
                lesson.next_move(&self.table).map_or(Actor::Nobody, actor)
            }
            Sitting::Replay(replay) if made < replay.until => {
                Actor::Script(replay.record.moves[made])
            }
            Sitting::Replay(_) => Actor::Nobody,
            Sitting::Watch => {
                let next = self.watch.as_ref().and_then(|watch| watch.move_after(made));
                next.map_or(Actor::Nobody, Actor::Script)
            }
        }
    }

    /// The seat is a person's, who has time left.
    pub fn is_in_person(&self, seat: Seat) -> bool {
        matches!(*self.sitting, Sitting::Game)
            && self.table.is_person(seat)
            && !self.clock.has_run_out(seat)
    }

    /// The last event has been shown, the last move is on the disk, and no menu is open.
    pub fn is_open(&self) -> bool {
        self.table.is_quiet() && !self.autosave.is_behind() && !self.menus.is_open()
    }

    pub fn actor(&self) -> Actor {
        if self.is_open() { self.decider() } else { Actor::Nobody }
    }
}
