//! Computer players and hints. They think on a thread of their own, about a copy of the game.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use bevy::{prelude::*, winit::EventLoopProxyWrapper};

use super::{Actor, Aim, Floor};
use crate::{
    app::{
        Phase,
        idle::{Awake, alarm},
        settings::Words,
        table::{Chosen, Table, pace::Pace},
        ui::Notices,
    },
    bot::Bot,
    rules::Move,
    text::t,
};

/// A computer takes at least this long over a move that can be seen, so that the eye can follow.
const SHORTEST_SECONDS: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (play_computers, give_hint).in_set(Phase::Choose));
}

/// A search under way. Dropping it stops the search.
struct Thought {
    question: (u64, Bot),
    answer: Arc<OnceLock<Option<Move>>>,
    stop: Arc<AtomicBool>,
    waited: f32,
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// Keeps `thought` on the present question, and gives the answer once there is one.
fn ponder(
    thought: &mut Option<Thought>,
    bot: Option<Bot>,
    table: &Table,
    proxy: Option<&EventLoopProxyWrapper>,
) -> Option<Move> {
    let question = bot.map(|bot| (table.revision(), bot));
    if thought.as_ref().map(|it| it.question) != question {
        *thought = question.map(|question @ (_, bot)| {
            let thought = Thought { question, answer: default(), stop: default(), waited: 0.0 };
            let (answer, stop, wake) = (thought.answer.clone(), thought.stop.clone(), alarm(proxy));
            // The seed that dealt the pile stays out of reach.
            let seed = (table.record.started.as_second() as u64)
                .wrapping_add(table.record.moves.len() as u64);
            let game = table.game().clone();
            thread::spawn(move || {
                answer.get_or_init(|| bot.choose(&game, seed, &stop));
                wake();
            });
            thought
        });
    }
    *thought.as_ref()?.answer.get()?
}

fn play_computers(
    floor: Floor,
    mut thought: Local<Option<Thought>>,
    mut chosen: MessageWriter<Chosen>,
    (pace, mut awake): (Res<Pace>, ResMut<Awake>),
    proxy: Option<Res<EventLoopProxyWrapper>>,
) {
    let bot = if let Actor::Computer(bot) = floor.decider() { Some(bot) } else { None };
    let answer = ponder(&mut thought, bot, &floor.table, proxy.as_deref());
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
    proxy: Option<Res<EventLoopProxyWrapper>>,
) {
    let strongest = Bot::ALL.last().copied().filter(|_| aim.wants_hint);
    if let Some(choice) = ponder(&mut thought, strongest, &table, proxy.as_deref()) {
        aim.take_hint(choice);
        notices.say(t!(words, "hint-given", choice = words.choice(choice)));
        awake.keep();
    }
}
