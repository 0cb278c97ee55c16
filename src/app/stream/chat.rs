//! Chat's seats: the connection, the vote, and the host's say in it.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        common::{Action, Alarm, Awake, Intent, Menu, Menus, Phase, StreamPage, StreamSettings},
        seats::{Actor, Floor, Sitting},
        sound::Play,
        table::{Chosen, Table, TableReplaced},
    },
    chat::{Channel, ChatSeat, Connection, ConnectionState, Outcome, Server, Vote, VotePhase},
    view::sound,
};

pub fn plugin(app: &mut App) {
    let seat = ChatSeat::new(default(), rand::random());
    app.insert_resource(Chat { seat, link: None, vote: None, pointed: None })
        .add_systems(Update, (connect, obey_host, hold_vote).chain().in_set(Phase::Choose))
        .add_observer(|_: On<TableReplaced>, mut chat: ResMut<Chat>| {
            chat.seat.void();
            chat.vote = None;
        });
}

#[derive(Resource)]
pub struct Chat {
    seat: ChatSeat,
    link: Option<((Server, Channel), Connection)>,
    vote: Option<Vote>,
    /// The option that the host is pointing at.
    pub pointed: Option<usize>,
}

/// What the host can do to a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    PauseOrResume,
    Extend,
    Overrule(usize),
}

impl Chat {
    pub const EXTENSION: Duration = Duration::from_secs(10);

    pub fn vote(&self) -> Option<&Vote> {
        self.vote.as_ref()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.seat.outcome()
    }

    /// Without a channel there is no connection.
    pub fn connection(&self) -> Option<(&Channel, ConnectionState)> {
        self.link.as_ref().map(|((_, channel), connection)| (channel, connection.state()))
    }

    pub fn rule(&mut self, ruling: Ruling) {
        let Some(vote) = &self.vote else { return };
        // A ruling that comes after the vote has ended is of no consequence.
        _ = match ruling {
            Ruling::PauseOrResume if vote.phase == VotePhase::Paused => self.seat.resume(),
            Ruling::PauseOrResume => self.seat.pause(),
            Ruling::Extend => self.seat.extend(Self::EXTENSION),
            Ruling::Overrule(option) => self.seat.overrule(vote.options[option].letter),
        };
    }
}

/// The game is only connected while chat has a seat, or the host is setting that up.
fn connect(
    mut chat: ResMut<Chat>,
    (table, sitting, menus): (Res<Table>, Res<Sitting>, Res<Menus>),
    (settings, alarm, mut awake): (Res<StreamSettings>, Alarm, ResMut<Awake>),
    mut shown: Local<Option<ConnectionState>>,
) {
    let is_wanted = matches!(*sitting, Sitting::Game) && table.has_chat()
        || menus.top() == Some(&Menu::Stream(StreamPage::Chat));
    let address = is_wanted.then(|| settings.chat_address()).flatten();
    if chat.link.as_ref().map(|(open, _)| open) != address.as_ref() {
        chat.link = address.map(|(server, channel)| {
            ((server.clone(), channel.clone()), Connection::open(server, channel, alarm.bell()))
        });
    }
    let state = chat.connection().map(|(_, state)| state);
    if *shown != state {
        *shown = state;
        awake.keep();
    }
}

fn obey_host(mut intents: MessageReader<Intent>, mut chat: ResMut<Chat>) {
    for intent in intents.read() {
        let Some(options) = chat.vote().map(|vote| vote.options.len()) else { continue };
        let pointed = chat.pointed;
        let step = |by: usize, first: usize| Some(pointed.map_or(first, |it| (it + by) % options));
        match (intent.action, pointed) {
            (Action::Pass, _) => chat.rule(Ruling::PauseOrResume),
            (Action::Tool, _) => chat.rule(Ruling::Extend),
            (Action::Down | Action::Onward, _) => chat.pointed = step(1, 0),
            (Action::Up, _) => chat.pointed = step(options - 1, options - 1),
            (Action::Confirm, Some(option)) => chat.rule(Ruling::Overrule(option)),
            _ => {}
        }
    }
}

fn hold_vote(
    mut commands: Commands,
    (floor, settings, time): (Floor, Res<StreamSettings>, Res<Time<Real>>),
    (mut chat, mut awake): (ResMut<Chat>, ResMut<Awake>),
    mut chosen: MessageWriter<Chosen>,
) {
    let Chat { seat, link, vote, pointed } = &mut *chat;
    let asked = (floor.actor() == Actor::Chat).then(|| floor.table.game());
    let now = time.startup() + time.elapsed();
    seat.set_timing(settings.timing());
    seat.count_shared_chat(settings.shared_chat);
    if let Some(choice) = seat.poll(asked, link.as_ref().map(|(_, connection)| connection), now) {
        chosen.write(Chosen { choice, revision: floor.table.revision() });
    }
    let question = |vote: &Option<Vote>| vote.as_ref().map(|it| it.question);
    let before = question(&std::mem::replace(vote, seat.vote(now)));
    if before != question(vote) {
        *pointed = None;
        vote.as_ref().inspect(|_| commands.trigger(Play(sound::YOUR_TURN)));
    }
    if asked.is_some() {
        awake.keep();
    }
}
