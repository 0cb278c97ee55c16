//! A person's intents become moves.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Actor, Countdown, Floor, Rewind};
use crate::{
    app::{
        board::View,
        common::{
            Action, Aid, Aim, Device, Intent, Menu, Notices, Phase, Press, Screen, Settings, Words,
        },
        input::Seating,
        marks::BADGE_OFFSET,
        sound::Play,
        table::{Chosen, Table, TurnEnd, pace::Pace},
    },
    rules::{Move, MoveError},
    view::{
        assist::{self, Direction, Role, Routine, Tool},
        sound,
        text::t,
    },
};

/// A second press this soon after one that counted is a slip, and must not answer the next decision.
const DOUBLE_PRESS_SECONDS: f32 = 0.35;

pub fn plugin(app: &mut App) {
    app.add_message::<Clicked>().add_systems(Update, obey.in_set(Phase::Choose));
}

/// A move that was clicked on a panel.
#[derive(Message, Clone, Copy, Debug)]
pub struct Clicked(pub Move);

#[derive(SystemParam)]
pub(super) struct Person<'w, 's> {
    commands: Commands<'w, 's>,
    floor: Floor<'w>,
    aim: ResMut<'w, Aim>,
    countdown: ResMut<'w, Countdown>,
    turn_end: ResMut<'w, TurnEnd>,
    seating: ResMut<'w, Seating>,
    last_device: ResMut<'w, Device>,
    view: ResMut<'w, View>,
    pace: ResMut<'w, Pace>,
    notices: ResMut<'w, Notices>,
    words: Res<'w, Words>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time<Real>>,
    chosen: MessageWriter<'w, Chosen>,
    last_commitment: Local<'s, Option<f32>>,
}

pub(super) fn obey(
    (mut intents, mut clicks): (MessageReader<Intent>, MessageReader<Clicked>),
    mut person: Person,
    screen: Res<State<Screen>>,
) {
    for &Clicked(choice) in clicks.read() {
        let may_choose = person.seating.allows(Device::Mouse, person.floor.table.acting_seat());
        if may_choose && person.aim.cursor.offer().marks(choice) && !person.is_double_press() {
            person.commit(Device::Mouse, choice);
        }
    }
    for &Intent(Press { device, action }) in intents.read() {
        let seat = person.floor.table.acting_seat();
        let is_waiting = *screen == Screen::Play
            && person.floor.table.is_person(seat)
            && !person.seating.allows(device, seat);
        match action {
            Action::Pause => person.commands.queue(Menu::Pause),
            Action::Rules => person.commands.queue(Menu::Rules(0)),
            _ if is_waiting => person.tell_to_wait(device, action),
            _ => person.act(device, action),
        }
    }
}

/// From now on the computer picks the spare piece for the person who must decide.
pub fn delegate(world: &mut World) {
    let table = world.resource::<Table>();
    let colour = table.player(table.acting_seat()).colour;
    world.resource_mut::<Settings>().delegates.insert(colour);
    world.resource_mut::<Countdown>().release();
    let words = t!(world.resource::<Words>(), "delegated");
    world.resource_mut::<Notices>().say(words);
}

/// Whether the decision is asked only for the moves that are offered beside others.
fn is_only_beside(game: &crate::rules::Game) -> bool {
    game.decision().is_some_and(|it| it.is_open() && it.figures_offered().is_empty())
}

impl Person<'_, '_> {
    fn act(&mut self, device: Device, action: Action) {
        self.aim.device = device;
        match action {
            Action::Look => self.toggle_look(),
            Action::Back if self.aim.is_looking => self.toggle_look(),
            Action::Back => self.commands.queue(Rewind::Back),
            Action::Undo => self.commands.queue(Rewind::Undo),
            Action::Redo => self.commands.queue(Rewind::Redo),
            Action::Confirm | Action::Pass if self.is_double_press() => {}
            Action::Confirm | Action::Pass if !self.floor.table.is_quiet() => self.pace.skip(),
            Action::Confirm if self.aim.is_looking => self.toggle_look(),
            Action::Confirm => self.confirm(device),
            Action::Pass => self.pass(device),
            Action::Next | Action::Previous if self.aim.is_looking => {
                self.aim.look_at_next_player(self.floor.table.game(), action == Action::Next);
            }
            Action::Next | Action::Previous => self.cycle(device, action == Action::Next),
            Action::Tool => self.cycle_tool(),
            Action::Hint => self.ask_for_hint(),
            Action::Onward => self.move_cursor(None),
            _ => match action.direction() {
                Some(direction) if self.aim.is_looking => self.move_lens(direction),
                Some(direction) => self.move_cursor(Some(direction)),
                None => {}
            },
        }
    }

    fn is_double_press(&self) -> bool {
        self.last_commitment
            .is_some_and(|last| self.time.elapsed_secs() - last < DOUBLE_PRESS_SECONDS)
    }

    fn confirm(&mut self, device: Device) {
        let cursor = &self.aim.cursor;
        let pointed = self.aim.inspected().filter(|_| device == Device::Mouse);
        let is_on_badge = pointed.zip(cursor.place()).is_some_and(|(point, place)| {
            let off = Vec2::from(point).distance(Vec2::from(place.at) + BADGE_OFFSET);
            cursor.tool() == Some(Tool::TILE) && place.moves.len() > 1 && off < 0.13
        });
        match (cursor.chosen(), pointed) {
            _ if is_on_badge => self.aim.cursor.cycle(true),
            (Some(choice), _) => self.commit(device, choice),
            (None, Some(point)) if cursor.group().is_some() => {
                match cursor.meaning(self.floor.table.game(), point) {
                    Ok(choice) if cursor.offer().marks(choice) => self.aim.cursor.go_to(choice),
                    meaning => self.refuse(meaning.err()),
                }
            }
            (None, _) => {
                self.aim.cursor.start(self.floor.table.game());
                self.follow_cursor();
                // Where nothing is safe to start on, the choice that is ready is to pass.
                if self.aim.cursor.group().is_some() && self.aim.cursor.place().is_none() {
                    self.pass(device);
                }
            }
        }
    }

    fn cycle(&mut self, device: Device, forward: bool) {
        // A key takes the aim from the mouse to walk the short list.
        if self.aim.cursor.tool().is_some_and(Tool::has_stakes) && device == Device::Mouse {
            (self.aim.device, *self.last_device) = (Device::Keys, Device::Keys);
        }
        self.aim.cursor.cycle(forward);
        self.follow_cursor();
    }

    fn pass(&mut self, device: Device) {
        let game = self.floor.table.game();
        let is_last_word = self.countdown.routine() == Some(Routine::EndTurn);
        let forced = match self.countdown.routine() {
            Some(Routine::Forced(choice)) => Some(choice),
            _ => None,
        };
        if let Some(choice) = forced.or(self.aim.pass_suggestion()) {
            self.commit(device, choice);
        } else if self.aim.cursor.offer().can_pass || is_last_word {
            if is_last_word || assist::pass_ends_turn(game) && is_only_beside(game) {
                self.turn_end.agree(game);
            }
            self.commit(device, Move::Pass);
        } else if self.aim.is_offering() {
            self.refuse(game.clone().apply(Move::Pass, &mut ()).err());
        }
    }

    fn commit(&mut self, device: Device, choice: Move) {
        *self.last_commitment = Some(self.time.elapsed_secs());
        self.seating.note_use(device, self.floor.table.acting_seat());
        self.notices.hush();
        let (cursor, mandate) = (&self.aim.cursor, &mut self.countdown.mandate);
        mandate.wants_second_figure |= cursor.with_second() == Some(true);
        if Role::of(choice) == Role::Spread {
            mandate.spreads_harmlessly = self.aim.suggestion() == Some(choice);
        }
        self.chosen.write(Chosen { choice, revision: self.floor.table.revision() });
    }

    /// A move that the rules allow is refused only in a lesson.
    fn refuse(&mut self, why: Option<MoveError>) {
        self.notices.say(match why {
            Some(error) => self.words.refusal(error),
            None => t!(self.words, "refused-not-the-lesson"),
        });
        self.commands.trigger(Play(sound::REFUSAL));
    }

    fn tell_to_wait(&mut self, device: Device, action: Action) {
        if device == Device::Mouse && action == Action::Confirm {
            let player = self.words.player(self.floor.table.player(self.floor.table.acting_seat()));
            self.notices.say(t!(self.words, "refused-other-device", player = player));
        }
    }

    fn cycle_tool(&mut self) {
        match self.countdown.routine() {
            Some(Routine::EndTurn) => self.countdown.hold(self.floor.table.revision()),
            _ if self.aim.cursor.tool().is_some_and(|tool| tool.role == Role::Spare) => {
                self.commands.queue(delegate)
            }
            _ => self.aim.cursor.cycle_tool(self.floor.table.game()),
        }
        self.follow_cursor();
    }

    fn ask_for_hint(&mut self) {
        if self.settings.has(Aid::Hint) && matches!(self.floor.decider(), Actor::Person(_)) {
            self.countdown.hold(self.floor.table.revision());
            self.aim.wants_hint = true;
        }
    }

    fn move_cursor(&mut self, direction: Option<Direction>) {
        match direction {
            Some(direction) => self.aim.cursor.step(direction),
            None => self.aim.cursor.step_onward(),
        }
        self.follow_cursor();
    }

    fn follow_cursor(&mut self) {
        let place = self.aim.cursor.place().filter(|_| self.aim.device != Device::Mouse);
        place.inspect(|place| self.view.reveal(place.at));
    }

    fn toggle_look(&mut self) {
        self.aim.toggle_lens(self.floor.table.game());
    }

    fn move_lens(&mut self, direction: Direction) {
        self.aim.move_lens(self.floor.table.game(), direction).inspect(|&at| self.view.reveal(at));
    }
}
