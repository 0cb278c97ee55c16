//! The window as a guest. It plays the game by its own rules, and takes its draws from the host.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Asked, Clocks, Gathering, Invitations, Sitting,
    gathering::Following,
    sitting::{leave_table, move_up_a_seat, show_lobby, show_remote},
    watch::goes_on_from,
};
use crate::{
    app::{
        common::{Alarm, Awake, Library, Notices, Settings, Words},
        table::Table,
    },
    host::Clock,
    online::{Link, Remote, Seated, Trouble},
    record::{Autosaver, PlayerColour},
    view::text::t,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (pass_requests, follow_host).chain().in_set(Following).run_if(resource_exists::<Joined>),
    );
}

#[derive(Resource)]
pub struct Joined {
    pub link: Link,
    remote: Remote,
    pub trouble: Option<Trouble>,
    /// What the table has followed. Without it, the table is to be set anew.
    followed: Option<Arc<Seated>>,
    /// The revision whose answer is on its way.
    answered: Option<u64>,
    /// It keeps the game among the saved ones, once this window has seen it end.
    saver: Option<Autosaver>,
}

impl Joined {
    pub(super) fn look_again(&mut self) {
        (self.followed, self.answered) = (None, None);
    }
}

/// `others` are the links that this window has to give out.
pub fn join(world: &mut World, link: Link, others: Vec<(PlayerColour, Link)>) {
    leave_table(world);
    let wake = world.run_system_cached(|alarm: Alarm| alarm.bell()).expect("it needs no resource");
    let remote = Remote::join(link.clone(), world.resource::<Words>().language(), wake);
    world.resource_mut::<Settings>().online.last_link = link.reveal();
    world.insert_resource(Invitations::at_a_server(others));
    world.insert_resource(Joined {
        link,
        remote,
        trouble: None,
        followed: None,
        answered: None,
        saver: None,
    });
}

/// Like [`join`], for a window that is open already.
pub fn join_now(world: &mut World, link: Link, others: Vec<(PlayerColour, Link)>) {
    join(world, link, others);
    show_lobby(world);
}

fn pass_requests(
    (mut joined, mut requests): (ResMut<Joined>, MessageReader<Asked>),
    (mut notices, words, mut awake): (ResMut<Notices>, Res<Words>, ResMut<Awake>),
) {
    requests.read().for_each(|Asked(request)| joined.remote.request(request));
    if let Some(refusal) = joined.remote.take_refusal() {
        notices.say(refusal.explain(&words));
        if joined.answered.is_some() {
            joined.look_again();
        }
        awake.keep();
    }
    let trouble = joined.remote.trouble();
    if joined.trouble != trouble {
        joined.trouble = trouble;
        awake.keep();
    }
}

fn follow_host(
    mut commands: Commands,
    (mut joined, mut table, sitting): (ResMut<Joined>, ResMut<Table>, Res<Sitting>),
    (mut gathering, mut clocks): (ResMut<Gathering>, ResMut<Clocks>),
    (library, mut notices, words): (Res<Library>, ResMut<Notices>, Res<Words>),
) {
    let Some(seated) = joined.remote.seated() else { return };
    let (Seated { record, draws, standing, .. }, last) =
        (&*seated, joined.followed.replace(seated.clone()));
    if last.as_ref().is_some_and(|last| last.standing.game != standing.game) {
        let seats = record.players.len();
        commands.queue(move |world: &mut World| move_up_a_seat(world, seats));
    }
    let last = last.filter(|last| last.standing.game == standing.game);
    let has_moved_on =
        last.as_ref().is_some_and(|last| last.standing.revision != standing.revision);
    joined.answered.take_if(|revision| *revision != standing.revision);
    let own = table.record.moves.split_last().filter(|(_, earlier)| *earlier == record.moves);
    if last.is_none()
        || sitting.is_played() && has_moved_on && !goes_on_from(record, *draws, &table)
    {
        let (record, draws) = (record.clone(), *draws);
        commands.queue(move |world: &mut World| show_remote(world, Sitting::Joined, record, draws));
    } else if sitting.is_played() {
        if let Some((&own, _)) = own.filter(|_| joined.answered.is_none()) {
            joined.remote.play(standing.revision, own);
            joined.answered = Some(standing.revision);
        }
        if has_moved_on || table.lacks_notes_of(record) {
            table.learn(record, *draws);
        }
    }
    if let Some(save) =
        seated.save.as_ref().filter(|_| last.is_some_and(|last| !last.standing.over))
    {
        joined.saver.insert(Autosaver::start(library.home())).save(save);
        notices.tell(t!(words, "join-saved"));
    }
    gathering.set_if_neq(Gathering::new(record, standing.clone(), seated.party.clone(), true));
    let now = |&clock: &Clock| match clock.is_running {
        true => {
            Clock { remaining: clock.remaining.saturating_sub(seated.received.elapsed()), ..clock }
        }
        false => clock,
    };
    clocks.set_if_neq(Clocks(seated.clocks.iter().map(now).collect()));
}
