//! The window as a game's host. The [`Host`] has the last word on the game, and the table follows it:
//! a person's move is played on the table and then told to the host, and all others come back as a script.

use std::{sync::Arc, time::Instant};

use bevy::prelude::*;

use super::{
    Actor, Asked, Clocks, Countdown, Floor, Gathering, Sitting,
    gathering::{Following, MOST_MOVES_BEHIND},
    sitting::sit_down_to_rematch,
};
use crate::{
    app::{
        common::{Alarm, Awake, Library, Notices, Phase, StreamSettings, Words},
        table::{Table, pace::Pace, replace_table},
    },
    chat::Connection,
    host::{Attention, Desk, Host},
    online::SharedHost,
    record::{Autosaver, Record},
    rules::{Move, Step, Waiting},
    view::assist::Routine,
};

/// A computer takes at least this long over a move that can be seen, so that the eye can follow.
const SHORTEST_SECONDS: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.init_resource::<ChatLine>()
        .add_systems(Update, attend.in_set(Phase::Choose).run_if(resource_exists::<Hosting>))
        .add_systems(
            Update,
            (pass_requests, follow_host)
                .chain()
                .in_set(Following)
                .run_if(resource_exists::<Hosting>),
        );
}

/// It outlasts the game's end and its replays, so that guests can stay for a rematch.
#[derive(Resource)]
pub struct Hosting {
    pub host: Arc<SharedHost>,
    /// The host's counts of rewinds and of rematches, as far as the table has followed them.
    rewinds: u64,
    game: u32,
}

/// The connection whose ballots the host counts.
#[derive(Resource, Default)]
pub struct ChatLine(pub Option<Connection>);

impl Hosting {
    pub fn is_behind(&self) -> bool {
        self.host.read(Host::is_behind)
    }
}

/// The time of this frame. Unlike the system's, it can be set by a test.
pub fn frame_time(time: &Time<Real>) -> Instant {
    time.startup() + time.elapsed()
}

/// The record must be the one on the table.
pub(super) fn begin(world: &mut World, record: Record, saver: Autosaver) {
    let mut bell =
        || world.run_system_cached(|alarm: Alarm| alarm.bell()).expect("it needs no resource");
    let (for_thoughts, for_guests) = (bell(), bell());
    let home = world.resource::<Library>().home().clone();
    // The seed that dealt the pile stays out of reach.
    let desk =
        Desk::new(record.started.as_second() as u64, for_thoughts).saving(home, saver, &record);
    let time = world.resource::<StreamSettings>().time_control();
    let host = Host::new(record, time, Box::new(desk), frame_time(world.resource()));
    let host = SharedHost::new(host, world.resource::<Words>().language(), for_guests);
    world.insert_resource(Hosting { host: host.into(), rewinds: 0, game: 0 });
    change(world, |_| {});
}

/// Changes the hosted game, and has the table follow at once.
pub fn change(world: &mut World, change: impl FnOnce(&mut Host)) {
    if let Some(hosting) = world.get_resource::<Hosting>() {
        hosting.host.with(change);
        world.run_system_cached(follow_host).expect("its resources are there");
    }
}

fn attend(
    (hosting, floor, countdown): (Res<Hosting>, Floor, Res<Countdown>),
    (settings, chat): (Res<StreamSettings>, Res<ChatLine>),
    (time, pace, mut awake): (Res<Time<Real>>, Res<Pace>, ResMut<Awake>),
    mut waited: Local<f32>,
) {
    let game = floor.table.game();
    let has_last_word = game.waiting() == Waiting::Step(Step::EndTurn)
        && countdown.routine() == Some(Routine::EndTurn);
    let attention = match floor.actor() {
        _ if !floor.sitting.is_played() => Attention::Elsewhere,
        Actor::Nobody if has_last_word && floor.is_open() => {
            Attention::LastWord(game.active_seat())
        }
        Actor::Nobody | Actor::Script(_) => Attention::Elsewhere,
        _ => Attention::Ready,
    };
    let is_computers = attention == Attention::Ready && matches!(floor.actor(), Actor::Computer(_));
    *waited = if is_computers { *waited + pace.delta() } else { 0.0 };
    hosting.host.with(|host| {
        host.set_time_control(settings.time_control());
        // A guest may have moved since the table last looked.
        let is_current = host.revision() == floor.gathering.standing.revision;
        host.attend(
            frame_time(&time),
            if is_current { attention } else { Attention::Elsewhere },
            chat.0.as_ref(),
        );
        if let Some(answer) = host.answer().filter(|_| is_current && attention == Attention::Ready)
        {
            awake.keep();
            if !is_computers || *waited >= SHORTEST_SECONDS || answer == Move::Pass {
                host.play_answer();
            }
        }
    });
}

fn pass_requests(
    hosting: Res<Hosting>,
    mut requests: MessageReader<Asked>,
    (mut notices, words): (ResMut<Notices>, Res<Words>),
) {
    for Asked(request) in requests.read() {
        if let Err(refusal) = hosting.host.with(|host| host.request(&host.desk(), request.clone()))
        {
            notices.say(words.host_refusal(refusal));
        }
    }
}

fn follow_host(
    mut commands: Commands,
    (mut hosting, mut table, sitting): (ResMut<Hosting>, ResMut<Table>, Res<Sitting>),
    (mut gathering, mut clocks, mut awake): (ResMut<Gathering>, ResMut<Clocks>, ResMut<Awake>),
    mut had_problem: Local<bool>,
) {
    let Hosting { host, rewinds, game } = &mut *hosting;
    host.with(|host| {
        let is_in_step = sitting.is_played() && host.rewinds() == *rewinds;
        if let Some((&last, earlier)) = table.record.moves.split_last().filter(|_| is_in_step)
            && earlier == host.record().moves
        {
            // If the host refuses it, the table is put right below.
            _ = host.play(last);
        }
        let (record, standing) = (host.record(), host.standing());
        let ahead = record.moves.strip_prefix(&table.record.moves[..]);
        if std::mem::replace(game, standing.game) != standing.game {
            let record = record.clone();
            commands.queue(|world: &mut World| sit_down_to_rematch(world, record));
            *rewinds = host.rewinds();
        } else if is_in_step && ahead.is_some_and(|moves| moves.len() <= MOST_MOVES_BEHIND) {
            if table.lacks_notes_of(record) {
                table.take_notes_of(record);
            }
        } else if sitting.is_played() {
            let record = record.clone();
            commands.queue(|world: &mut World| replace_table(world, record));
            *rewinds = host.rewinds();
        }
        gathering.set_if_neq(Gathering::new(record, standing, host.desk(), record.has_guests()));
        clocks.set_if_neq(Clocks(
            (0..record.players.len()).filter_map(|seat| host.clock(seat)).collect(),
        ));
        let has_problem = host.problem().is_some();
        if std::mem::replace(&mut *had_problem, has_problem) != has_problem || host.is_behind() {
            awake.keep();
        }
    });
}
