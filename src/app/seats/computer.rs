//! Computer players and hints. They think on a thread of their own, about a copy of the game.

use bevy::prelude::*;

use super::{Actor, Floor};
use crate::{
    app::{
        common::{Aim, Alarm, Awake, Notices, Phase, Words},
        table::{Chosen, Table, pace::Pace},
    },
    bot::Bot,
    job::Job,
    rules::Move,
    view::text::t,
};

/// A computer takes at least this long over a move that can be seen, so that the eye can follow.
const SHORTEST_SECONDS: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (play_computers, give_hint).in_set(Phase::Choose));
}

/// A search under way.
struct Thought {
    question: (u64, Bot),
    answer: Job<Option<Move>>,
    waited: f32,
}

/// Keeps `thought` on the present question, and gives the answer once there is one.
fn ponder(
    thought: &mut Option<Thought>,
    bot: Option<Bot>,
    table: &Table,
    alarm: &Alarm,
) -> Option<Move> {
    let question = bot.map(|bot| (table.revision(), bot));
    if thought.as_ref().map(|it| it.question) != question {
        *thought = question.map(|question @ (_, bot)| {
            // The seed that dealt the pile stays out of reach.
            let seed = (table.record.started.as_second() as u64)
                .wrapping_add(table.record.moves.len() as u64);
            let game = table.game().clone();
            let answer = Job::start(move |stop| bot.choose(&game, seed, stop), alarm.bell());
            Thought { question, answer, waited: 0.0 }
        });
    }
    *thought.as_ref()?.answer.result()?
}

fn play_computers(
    floor: Floor,
    mut thought: Local<Option<Thought>>,
    mut chosen: MessageWriter<Chosen>,
    (pace, mut awake): (Res<Pace>, ResMut<Awake>),
    alarm: Alarm,
) {
    let bot = if let Actor::Computer(bot) = floor.decider() { Some(bot) } else { None };
    let answer = ponder(&mut thought, bot, &floor.table, &alarm);
    let Some(thought) = thought.as_mut().filter(|_| floor.is_open()) else { return };
    thought.waited += pace.delta();
    let Some(choice) = answer else { return };
    awake.keep();
    if thought.waited >= SHORTEST_SECONDS || choice == Move::Pass {
        chosen.write(Chosen { choice, revision: thought.question.0 });
    }
}

fn give_hint(
    table: Res<Table>,
    mut aim: ResMut<Aim>,
    mut thought: Local<Option<Thought>>,
    (mut notices, words, mut awake): (ResMut<Notices>, Res<Words>, ResMut<Awake>),
    alarm: Alarm,
) {
    let strongest = Bot::ALL.last().copied().filter(|_| aim.wants_hint);
    if let Some(choice) = ponder(&mut thought, strongest, &table, &alarm) {
        aim.take_hint(choice);
        notices.say(t!(words, "hint-given", choice = words.choice(choice)));
        awake.keep();
    }
}
