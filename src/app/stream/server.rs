//! The broadcast of what the window shows.

use std::time::Duration;

use bevy::prelude::*;

use super::Chat;
use crate::{
    app::{
        common::{Menus, Phase, StreamSettings, Words},
        seats::{Clocks, Sitting},
        table::Table,
    },
    broadcast::{Broadcast, Halt, Snapshot, StartError},
};

/// Votes and countdowns are sent this often. The pages count down by themselves in between.
const COUNTDOWN_INTERVAL: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.init_resource::<Stream>().add_systems(
        Update,
        (follow_settings.run_if(resource_changed::<StreamSettings>), publish)
            .chain()
            .in_set(Phase::React),
    );
}

#[derive(Resource, Default)]
pub enum Stream {
    #[default]
    Off,
    On {
        broadcast: Box<Broadcast>,
        is_public: bool,
    },
    Failed(StartError),
}

impl Stream {
    pub fn start(&mut self, settings: &StreamSettings) {
        // The old server has to let go of the ports first.
        *self = Self::Off;
        *self = match Broadcast::start(&settings.options()) {
            Ok(broadcast) => Self::On { broadcast: broadcast.into(), is_public: settings.public },
            Err(error) => Self::Failed(error),
        };
    }

    pub fn broadcast(&self) -> Option<&Broadcast> {
        if let Self::On { broadcast, .. } = self { Some(broadcast) } else { None }
    }
}

fn follow_settings(mut stream: ResMut<Stream>, settings: Res<StreamSettings>) {
    match &*stream {
        Stream::On { is_public, .. } if *is_public != settings.public => stream.start(&settings),
        Stream::On { broadcast, .. } => broadcast.set_delay(settings.options().delay),
        Stream::Off | Stream::Failed(_) => {}
    }
}

/// The game is sent once its motion has ended, so that no overlay gives a card away.
fn publish(
    (stream, table, sitting, words): (Res<Stream>, Res<Table>, Res<Sitting>, Res<Words>),
    (chat, clock, time, menus): (Res<Chat>, Res<Clocks>, Res<Time<Real>>, Res<Menus>),
    mut sent: Local<(Snapshot, Duration)>,
) {
    let Some(broadcast) = stream.broadcast() else { return };
    let (snapshot, sent_at) = &mut *sent;
    let is_new_game = table.is_quiet() && (table.is_changed() || stream.is_changed());
    let (vote, clock) = (chat.vote(), clock.shown(&table).filter(|_| sitting.is_played()));
    let has_counted = (snapshot.vote.as_ref(), snapshot.clock) != (vote, clock);
    // The window may fall asleep on a countdown that has stopped, so that is sent at once.
    let is_running = vote.is_some() || clock.is_some_and(|it| it.is_running);
    let is_due = has_counted && (!is_running || time.elapsed() - *sent_at >= COUNTDOWN_INTERVAL);
    let halt = (menus.is_open() && matches!(*sitting, Sitting::Game)).then_some(Halt::Paused);
    let is_news = (snapshot.halt, snapshot.outcome.as_ref()) != (halt, chat.outcome());
    if !(is_new_game || is_due || is_news || words.is_changed()) {
        return;
    }
    if is_new_game {
        *snapshot = match *sitting {
            Sitting::Showcase => Snapshot::default(),
            _ => Snapshot::of(&table.record, table.game(), table.told()),
        };
    }
    (snapshot.language, snapshot.vote, snapshot.clock) = (words.language(), vote.cloned(), clock);
    (snapshot.halt, snapshot.outcome) = (halt, chat.outcome().cloned());
    broadcast.publish(snapshot.clone());
    *sent_at = time.elapsed();
}
