//! Who chooses the moves: people, computers, and the script of a lesson or a replay.

mod aim;
mod autosave;
mod clock;
mod computer;
mod countdown;
mod floor;
mod lens;
mod opening;
mod person;
mod rewind;
mod sitting;
mod watch;

pub use autosave::Autosave;
use bevy::prelude::*;
pub use clock::{TurnClock, URGENT};
pub use countdown::Countdown;
pub use floor::{Actor, Floor};
pub use opening::open_file;
pub use person::{Clicked, delegate};
pub use rewind::{History, Rewind};
pub use sitting::{
    Lesson, Origin, Replay, Sitting, leave_replay, look_back, replay_so_far, resume_game, seek,
    show_lobby, show_title, show_watched, start_game, start_lesson, start_replay,
};
pub use watch::{Watch, start_watching};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        sitting::plugin,
        aim::plugin,
        lens::plugin,
        person::plugin,
        countdown::plugin,
        clock::plugin,
        computer::plugin,
        rewind::plugin,
        autosave::plugin,
        opening::plugin,
        watch::plugin,
    ));
}
