//! A table's feed, which exists only in the languages that somebody is watching.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use serde_json::Value;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};

use super::{SharedHost, fault::Fault};
use crate::{
    broadcast::{
        Snapshot,
        channel::{Channel, Frames},
        feed,
    },
    host::Host,
    view::text::{Language, Texts},
};

/// A running clock is sent anew this often, and no update sooner than a rest after the last.
const TICK: Duration = Duration::from_secs(1);
const REST: Duration = Duration::from_millis(50);

/// An edition ends so long after its last viewer has asked.
const LINGER: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Audience(Mutex<[Option<(Frames, Instant)>; Language::ALL.len()]>);

impl Audience {
    fn lock(&self) -> MutexGuard<'_, [Option<(Frames, Instant)>; Language::ALL.len()]> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn join(&self, language: Language) -> Option<Frames> {
        let mut editions = self.lock();
        let (frames, asked) = editions[language as usize].as_mut()?;
        *asked = Instant::now();
        Some(frames.clone())
    }

    fn end_if_deserted(&self, language: Language, channel: &Channel) -> bool {
        let is_deserted = |(_, asked): &mut (Frames, Instant)| {
            channel.receivers() == 1 && asked.elapsed() > LINGER
        };
        self.lock()[language as usize].take_if(is_deserted).is_some()
    }
}

pub fn snapshot(host: &Host) -> Snapshot {
    let clock = host.game().decider().and_then(|seat| host.clock(seat));
    Snapshot { clock, ..Snapshot::of(host.record(), host.game(), &host.position().events) }
}

/// `room` has a permit for each edition that may yet be begun.
pub async fn frames(
    table: &Arc<SharedHost>,
    language: Language,
    room: &Arc<Semaphore>,
) -> Result<Frames, Fault> {
    if let Some(frames) = table.audience.join(language) {
        return Ok(frames);
    }
    let place = room.clone().try_acquire_owned().or(Err(Fault::Full))?;
    let mut edition =
        Edition { table: table.clone(), language, shown: None, game: Value::Null, _place: place };
    let (channel, frames) = Channel::new(edition.state().await?);
    let mut editions = table.audience.lock();
    let (frames, _) = editions[language as usize].get_or_insert_with(|| {
        tokio::spawn(edition.run(channel));
        (frames, Instant::now())
    });
    Ok(frames.clone())
}

struct Edition {
    table: Arc<SharedHost>,
    language: Language,
    /// Kept, since most updates change only a clock.
    shown: Option<Snapshot>,
    game: Value,
    _place: OwnedSemaphorePermit,
}

impl Edition {
    async fn run(mut self, mut channel: Channel) {
        let mut signs = self.table.signs();
        while !self.table.audience.end_if_deserted(self.language, &channel) {
            sleep(REST).await;
            signs.mark_unchanged();
            if let Ok(state) = self.state().await {
                channel.show(&state);
            }
            let is_running =
                self.shown.as_ref().and_then(|it| it.clock).is_some_and(|it| it.is_running);
            _ = timeout(if is_running { TICK } else { LINGER }, signs.changed()).await;
        }
    }

    async fn state(&mut self) -> Result<Value, Fault> {
        let asked = self.table.ask(|inner| {
            inner.followed = Some(Instant::now());
            Ok(snapshot(&inner.host))
        });
        let (now, texts) = (asked.await?, Texts::of(self.language));
        if self.shown.as_ref().is_none_or(|shown| shown.game != now.game) {
            self.game = now.game.as_ref().map(|game| feed::describe_game(texts, game).0).into();
        }
        Ok(feed::describe(texts, self.shown.insert(now), self.game.clone()))
    }
}
