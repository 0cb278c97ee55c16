//! What the table is being used for, and the ways from one use to another.

use std::path::Path;

use bevy::prelude::*;

use super::{Actor, Autosave, Floor};
use crate::{
    app::{
        Phase, Screen,
        board::View,
        input::Seating,
        library::Library,
        menus::{Menu, Menus},
        stream::Watch,
        table::{Chosen, Table, pace::Pace, replace_table},
        ui::Notices,
    },
    record::{Autosaver, Controller, Record, Scene},
    rules::Move,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sitting>()
        .add_systems(Startup, |world: &mut World| show_backdrop(world, Screen::Title))
        .add_systems(Update, (follow_script, conclude_replay).in_set(Phase::Choose))
        .add_systems(Update, notice_the_end.in_set(Phase::React).run_if(in_state(Screen::Play)));
}

#[derive(Resource, Default)]
pub enum Sitting {
    /// The board behind the title.
    #[default]
    Showcase,
    Game,
    Lesson(Lesson),
    Replay(Box<Replay>),
    /// Somebody else's broadcast.
    Watch,
}

pub struct Lesson {
    pub name: &'static str,
    /// The number of moves that led to its position.
    opening: usize,
    script: Vec<Move>,
}

impl Lesson {
    pub const NAMES: [&str; 7] =
        ["base", "farmers", "covid", "courier", "plague", "dragon", "abbey"];

    /// The learner's seat.
    pub const SEAT: usize = 0;

    /// How many moves of the script have been made, and how many it has.
    pub fn progress(&self, table: &Table) -> (usize, usize) {
        (table.record.moves.len() - self.opening, self.script.len())
    }

    pub fn next_move(&self, table: &Table) -> Option<Move> {
        self.script.get(self.progress(table).0).copied()
    }
}

pub struct Replay {
    /// The whole game, of which the table shows a beginning.
    pub record: Record,
    /// Moves are played until so many have been made.
    pub until: usize,
}

fn sit_down(
    world: &mut World,
    sitting: Sitting,
    record: Record,
    screen: Screen,
    saver: Option<Autosaver>,
) {
    if !matches!(sitting, Sitting::Watch | Sitting::Showcase) {
        world.remove_resource::<Watch>();
    }
    world.insert_resource(Autosave::new(saver, &record));
    world.insert_resource(sitting);
    world.resource_mut::<Menus>().close_all();
    world.resource_mut::<Notices>().forget_tips();
    world.resource_mut::<Pace>().speed = None;
    world.resource_mut::<NextState<Screen>>().set(screen);
    replace_table(world, record);
    world.resource_mut::<View>().fit();
}

pub fn show_title(world: &mut World) {
    world.remove_resource::<Watch>();
    show_backdrop(world, Screen::Title);
}

/// Waits for a watched broadcast to have a game.
pub fn show_lobby(world: &mut World) {
    show_backdrop(world, Screen::Lobby);
}

fn show_backdrop(world: &mut World, screen: Screen) {
    let record = Record::from_text(include_str!("../../../assets/showcase.ron"))
        .expect("a test opens the showcase");
    sit_down(world, Sitting::Showcase, record, screen, None);
}

/// Plays a game that has no file yet.
pub fn start_game(world: &mut World, record: Record) {
    let saver = Autosaver::start(world.resource::<Library>().home());
    sit_down(world, Sitting::Game, record, Screen::Play, Some(saver));
}

/// Goes on with a saved game. Pads are asked for again, since they are not known from one day to the next.
pub fn resume_game(world: &mut World, record: Record, path: &Path) {
    // The file may be the one on the table, which has to let go of it first.
    world.insert_resource(Autosave::default());
    let saver = Autosaver::resume(world.resource::<Library>().home(), path);
    let has_pads = world.query::<&Gamepad>().iter(world).next().is_some();
    let is_asked = has_pads && !record.position(record.moves.len()).game.is_over();
    let people = (0..record.players.len())
        .filter(|&seat| is_asked && record.players[seat].controller == Controller::Human);
    world.resource_mut::<Seating>().ask_for(people);
    sit_down(world, Sitting::Game, record, Screen::Play, Some(saver));
}

pub fn start_lesson(world: &mut World, name: &'static str) {
    let scene = Scene::named(&format!("lessons/{name}")).expect("the tests play every lesson");
    let lesson = Lesson { name, opening: scene.record.moves.len(), script: scene.script };
    world.insert_resource(Seating::default());
    sit_down(world, Sitting::Lesson(lesson), scene.record, Screen::Play, None);
}

pub fn start_replay(world: &mut World, record: Record) {
    let opening = beginning(&record, 0);
    sit_down(
        world,
        Sitting::Replay(Box::new(Replay { record, until: 0 })),
        opening,
        Screen::Replay,
        None,
    );
}

/// Jumps to a broadcast's game, or as near to its present as the first `draws` draws lead.
pub fn show_watched(world: &mut World, record: Record, draws: usize) {
    let all = record.moves.len();
    let is_known = record.concluded || record.position(all).game.draws() <= draws;
    let shown = beginning(&record, if is_known { all } else { all.saturating_sub(1) });
    sit_down(world, Sitting::Watch, shown, Screen::Play, None);
    world.resource_mut::<Table>().learn(&record, draws);
}

/// Jumps to the moment of the replay after so many moves, and stops there.
pub fn seek(world: &mut World, moves: usize) {
    if let Sitting::Replay(replay) = &mut *world.resource_mut::<Sitting>() {
        replay.until = moves.min(replay.record.moves.len());
        let record = beginning(&replay.record, replay.until);
        replace_table(world, record);
    }
}

fn beginning(record: &Record, moves: usize) -> Record {
    let mut beginning = record.clone();
    beginning.concluded &= moves >= record.moves.len();
    beginning.moves.truncate(moves);
    beginning.takebacks.retain(|&kept| kept <= moves);
    beginning
}

fn follow_script(floor: Floor, mut chosen: MessageWriter<Chosen>) {
    if let Actor::Script(choice) = floor.actor() {
        chosen.write(Chosen { choice, revision: floor.table.revision() });
    }
}

/// A game that was broken off is scored in its replay too.
fn conclude_replay(sitting: Res<Sitting>, mut table: ResMut<Table>) {
    if let Sitting::Replay(replay) = &*sitting
        && replay.record.concluded
        && table.record.moves.len() == replay.record.moves.len()
        && table.is_quiet()
        && table.game().decision().is_some()
    {
        table.conclude();
    }
}

fn notice_the_end(
    sitting: Res<Sitting>,
    table: Res<Table>,
    mut menus: ResMut<Menus>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let is_at_rest =
        table.is_quiet() && (table.game().is_over() || table.game().decision().is_some());
    match &*sitting {
        Sitting::Game | Sitting::Watch if is_at_rest && table.game().is_over() => {
            screen.set(Screen::Results)
        }
        Sitting::Lesson(lesson)
            if is_at_rest && lesson.next_move(&table).is_none() && !menus.is_open() =>
        {
            menus.open(Menu::LessonEnd(lesson.name));
        }
        _ => {}
    }
}
