//! A [`Host`] that its driver shares with the requests of guests and spectators.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tokio::{sync::watch, time::timeout};

use super::{
    audience::Audience,
    fault::Fault,
    limits::{LONGEST_WAIT, PATIENCE},
    page::Pages,
};
use crate::{
    host::{Host, PRESENCE},
    view::text::Language,
};

pub struct SharedHost {
    inner: Mutex<Inner>,
    signs: watch::Sender<Sign>,
    /// Tells the driver that a request has changed something.
    wake: Box<dyn Fn() + Send + Sync>,
    /// Of the overlays, and of whoever asks for no other.
    pub(super) language: Language,
    pub(super) audience: Audience,
}

pub(super) struct Inner {
    pub host: Host,
    pub pages: Pages,
    asked: Instant,
    /// When a page or a window last looked. Somebody then has to follow the computers' moves.
    pub followed: Option<Instant>,
    is_closed: bool,
}

/// The newest state that is on the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sign {
    tag: u64,
    saves: u64,
}

/// Differs whenever a guest would see something else, the passing of time aside. It follows from the
/// state alone, so it keeps its meaning across a restart.
pub(super) fn tag(host: &Host) -> u64 {
    let mut hasher = DefaultHasher::new();
    host.standing().hash(&mut hasher);
    for (seat, player) in host.record().players.iter().enumerate() {
        (player.controller, host.clock(seat).map(|it| it.is_running)).hash(&mut hasher);
    }
    hasher.finish()
}

impl SharedHost {
    pub fn new(host: Host, language: Language, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let signs = watch::Sender::new(Sign { tag: tag(&host), saves: host.saves() });
        let inner = Inner {
            host,
            pages: Pages::default(),
            asked: Instant::now(),
            followed: None,
            is_closed: false,
        };
        Self {
            inner: inner.into(),
            signs,
            wake: Box::new(wake),
            language,
            audience: Audience::default(),
        }
    }

    /// For the driver.
    pub fn with<T>(&self, act: impl FnOnce(&mut Host) -> T) -> T {
        let mut inner = self.lock();
        let outcome = act(&mut inner.host);
        self.announce(&inner.host);
        outcome
    }

    pub fn read<T>(&self, look: impl FnOnce(&Host) -> T) -> T {
        look(&self.lock().host)
    }

    /// Like [`SharedHost::with`] until the table is closed. `act` also learns whether anybody is looking.
    pub(super) fn drive<T>(&self, act: impl FnOnce(&mut Host, bool) -> T) -> Option<T> {
        let mut inner = Some(self.lock()).filter(|inner| !inner.is_closed)?;
        let is_followed = inner.followed.is_some_and(|then| then.elapsed() < PRESENCE);
        let outcome = act(&mut inner.host, is_followed);
        self.announce(&inner.host);
        Some(outcome)
    }

    /// For a request. What it has seen or done is on the disk by the time that this returns.
    pub(super) async fn ask<T>(
        &self,
        act: impl FnOnce(&mut Inner) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let (outcome, saves) = {
            let (mut inner, now) = (self.lock(), Instant::now());
            let before = inner.host.saves();
            inner.asked = now;
            inner.host.pass_time(now);
            let outcome = act(&mut inner);
            if self.announce(&inner.host) || inner.host.saves() != before {
                (self.wake)();
            }
            (outcome, inner.host.saves())
        };
        let mut signs = self.signs();
        let saved = timeout(PATIENCE, signs.wait_for(|sign| sign.saves >= saves)).await;
        saved.map_or(Err(Fault::Storage), |_| outcome)
    }

    /// Returns once the state has another tag, or after a while.
    pub(super) async fn news_after(&self, known: u64) {
        _ = timeout(LONGEST_WAIT, self.signs().wait_for(|sign| sign.tag != known)).await;
    }

    pub(super) fn signs(&self) -> watch::Receiver<Sign> {
        self.signs.subscribe()
    }

    /// Ends the driving, if the table is saved and has not been asked for in so long.
    pub(super) fn close_if_idle(&self, time: Duration) -> bool {
        let mut inner = self.lock();
        inner.is_closed = inner.asked.elapsed() >= time && !inner.host.is_behind();
        if inner.is_closed {
            (self.wake)();
        }
        inner.is_closed
    }

    fn announce(&self, host: &Host) -> bool {
        !host.is_behind()
            && self.signs.send_if_modified(|sign| {
                std::mem::replace(sign, Sign { tag: tag(host), saves: host.saves() }) != *sign
            })
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
