//! The master's advice. It thinks on a thread of its own, about a copy of the game.

use bevy::prelude::*;

use crate::{
    app::{
        common::{Aim, Alarm, Awake, Notices, Phase, Words},
        table::Table,
    },
    bot::Bot,
    host::Thought,
    job::Job,
    view::text::t,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, give_hint.in_set(Phase::Choose));
}

fn give_hint(
    table: Res<Table>,
    mut aim: ResMut<Aim>,
    mut thought: Local<Option<(u64, Thought)>>,
    (mut notices, words, mut awake): (ResMut<Notices>, Res<Words>, ResMut<Awake>),
    alarm: Alarm,
) {
    let question = aim.wants_hint.then(|| table.revision());
    if thought.as_ref().map(|it| it.0) != question {
        *thought = question.map(|revision| {
            let (game, seed) = (table.game().clone(), table.record.moves.len() as u64);
            (revision, Job::start(move |stop| Bot::Master.choose(&game, seed, stop), alarm.bell()))
        });
    }
    if let Some(choice) = thought.as_ref().and_then(|(_, answer)| *answer.result()?) {
        aim.take_hint(choice);
        notices.say(t!(words, "hint-given", choice = words.choice(choice)));
        awake.keep();
    }
}
