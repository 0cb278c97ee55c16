//! Chat's seats: the connection, the vote, and the host's say in it.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        common::{Action, Alarm, Awake, Intent, Menu, Menus, Phase, StreamPage, StreamSettings},
        seats::{
            Actor, Floor, Hosting, Sitting,
            hosting::{ChatLine, frame_time},
        },
        sound::Play,
        table::Table,
    },
    chat::{Channel, Connection, ConnectionState, Outcome, Server, Vote, VotePhase},
    view::sound,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Chat>()
        .add_systems(Update, (connect, obey_host).chain().in_set(Phase::Choose))
        .add_systems(Update, follow_vote.in_set(Phase::Pace));
}

/// What the panels show of chat. The game's host holds the vote.
#[derive(Resource, Default)]
pub struct Chat {
    address: Option<(Server, Channel)>,
    state: Option<ConnectionState>,
    vote: Option<Vote>,
    outcome: Option<Outcome>,
    rulings: Vec<Ruling>,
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
        self.outcome.as_ref()
    }

    /// Without a channel there is no connection.
    pub fn connection(&self) -> Option<(&Channel, ConnectionState)> {
        self.address.as_ref().map(|(_, channel)| channel).zip(self.state.clone())
    }

    pub fn rule(&mut self, ruling: Ruling) {
        self.rulings.push(ruling);
    }
}

/// The game is only connected while chat has a seat, or the host is setting that up.
fn connect(
    (mut chat, mut line): (ResMut<Chat>, ResMut<ChatLine>),
    (table, sitting, menus): (Res<Table>, Res<Sitting>, Res<Menus>),
    (settings, alarm, mut awake): (Res<StreamSettings>, Alarm, ResMut<Awake>),
) {
    let is_wanted = matches!(*sitting, Sitting::Game) && table.has_chat()
        || menus.top() == Some(&Menu::Stream(StreamPage::Chat));
    let address = is_wanted.then(|| settings.chat_address()).flatten();
    if chat.address != address {
        line.0 = address
            .clone()
            .map(|(server, channel)| Connection::open(server, channel, alarm.bell()));
        chat.address = address;
    }
    let state = line.0.as_ref().map(Connection::state);
    if chat.state != state {
        chat.state = state;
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

fn follow_vote(
    mut commands: Commands,
    (floor, settings, time): (Floor, Res<StreamSettings>, Res<Time<Real>>),
    (mut chat, hosting, mut awake): (ResMut<Chat>, Option<Res<Hosting>>, ResMut<Awake>),
) {
    let Chat { vote, outcome, rulings, pointed, .. } = &mut *chat;
    let question = |vote: &Option<Vote>| vote.as_ref().map(|it| it.question);
    let (before, rulings) = (question(vote), std::mem::take(rulings));
    let Some(hosting) = hosting.filter(|_| floor.sitting.is_played()) else {
        return (*vote, *outcome) = (None, None);
    };
    hosting.host.with(|host| {
        let seat = &mut host.chat;
        seat.set_timing(settings.timing());
        seat.count_shared_chat(settings.shared_chat);
        for (ruling, vote) in rulings.into_iter().zip(vote.iter().cycle()) {
            // A ruling that comes after the vote has ended is of no consequence.
            _ = match ruling {
                Ruling::PauseOrResume if vote.phase == VotePhase::Paused => seat.resume(),
                Ruling::PauseOrResume => seat.pause(),
                Ruling::Extend => seat.extend(Chat::EXTENSION),
                Ruling::Overrule(option) => {
                    vote.options.get(option).map_or(Ok(()), |it| seat.overrule(it.letter))
                }
            };
        }
        (*vote, *outcome) = (seat.vote(frame_time(&time)), seat.outcome().cloned());
    });
    if before != question(vote) {
        *pointed = None;
        vote.as_ref().inspect(|_| commands.trigger(Play(sound::YOUR_TURN)));
    }
    if floor.actor() == Actor::Chat {
        awake.keep();
    }
}
