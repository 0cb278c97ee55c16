//! The thread that turns snapshots into what the two ports show.

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    thread::{self, Thread},
    time::{Duration, Instant},
};

use super::{
    MAX_DELAY, Snapshot,
    channel::{Channel, Frames},
    edition::{Edition, Issues},
    feed,
    snapshot::count_down,
};
use crate::view::text::Texts;

/// The pause after each round of work, which bounds what an eager host can cost.
const REST: Duration = Duration::from_millis(15);

/// A countdown is sent anew this often, so that a viewer who comes late reads the right time.
const TICK: Duration = Duration::from_secs(1);

/// The thread ends when this is dropped.
pub struct Studio {
    inbox: Arc<Mutex<Inbox>>,
    thread: Unparker,
}

/// Declared after the inbox, so that the thread wakes to find it gone.
struct Unparker(Thread);

impl Drop for Unparker {
    fn drop(&mut self) {
        self.0.unpark();
    }
}

pub struct Channels {
    /// These two are in the host's language.
    pub live: Frames,
    pub delayed: Frames,
    pub editions: Vec<Issues>,
}

struct Inbox {
    snapshot: Option<(Snapshot, Instant)>,
    delay: Duration,
}

impl Studio {
    pub fn start(delay: Duration) -> io::Result<(Self, Channels)> {
        let delay = delay.min(MAX_DELAY);
        let inbox = Arc::new(Mutex::new(Inbox { snapshot: None, delay }));
        let (desk, channels) = Desk::new(delay);
        let weak = Arc::downgrade(&inbox);
        let thread = thread::Builder::new().name("studio".into()).spawn(move || desk.run(&weak))?;
        Ok((Self { inbox, thread: Unparker(thread.thread().clone()) }, channels))
    }

    pub fn publish(&self, snapshot: Snapshot) {
        lock(&self.inbox).snapshot = Some((snapshot, Instant::now()));
        self.thread.0.unpark();
    }

    pub fn set_delay(&self, delay: Duration) {
        lock(&self.inbox).delay = delay.min(MAX_DELAY);
        self.thread.0.unpark();
    }
}

fn lock(inbox: &Mutex<Inbox>) -> MutexGuard<'_, Inbox> {
    inbox.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the thread keeps to itself.
struct Desk {
    snapshot: Snapshot,
    published: Instant,
    /// When the snapshot is to be described again, for its countdowns.
    next_tick: Option<Instant>,
    editions: Vec<Edition>,
    live: Channel,
    delayed: Channel,
}

impl Desk {
    fn new(delay: Duration) -> (Self, Channels) {
        let (snapshot, published) = (Snapshot::default(), Instant::now());
        let texts = Texts::new(snapshot.language);
        let (live, live_frames) = Channel::new(feed::idle(&texts));
        let (delayed, delayed_frames) = Channel::new(feed::delayed(feed::idle(&texts), delay));
        let (editions, issues) = Texts::all().iter().map(|it| Edition::new(it, delay)).unzip();
        let desk = Self { snapshot, published, next_tick: None, editions, live, delayed };
        (desk, Channels { live: live_frames, delayed: delayed_frames, editions: issues })
    }

    fn run(mut self, inbox: &Weak<Mutex<Inbox>>) {
        let collect = |inbox: Arc<Mutex<Inbox>>| {
            let mut inbox = lock(&inbox);
            (inbox.snapshot.take(), inbox.delay)
        };
        while let Some((arrival, delay)) = inbox.upgrade().map(collect) {
            let now = Instant::now();
            if let Some(arrival) = arrival.filter(|(snapshot, _)| *snapshot != self.snapshot) {
                if arrival.0.game != self.snapshot.game {
                    self.editions.iter_mut().for_each(|it| it.take_game(arrival.0.game.as_ref()));
                }
                (self.snapshot, self.published) = arrival;
                self.describe(Duration::ZERO);
            } else if self.next_tick.is_some_and(|tick| tick <= now) {
                self.describe(now - self.published);
            }
            for edition in &mut self.editions {
                let state = edition.release(now, delay);
                if edition.language() == self.snapshot.language {
                    self.delayed.show(&state);
                }
            }

            let changes = self.editions.iter().filter_map(|it| it.next_change(now, delay));
            let next = changes.chain(self.next_tick).min();
            thread::sleep(REST);
            match next {
                Some(next) => thread::park_timeout(next.saturating_duration_since(Instant::now())),
                None => thread::park(),
            }
        }
    }

    /// Shows the snapshot as it stands so long after it was published.
    fn describe(&mut self, age: Duration) {
        let mut moment = self.snapshot.clone();
        let is_running = count_down(&mut moment.vote, &mut moment.clock, age);
        self.next_tick = is_running.then(|| self.published + age + TICK);
        for edition in &mut self.editions {
            let state = edition.take_moment(&moment);
            if edition.language() == moment.language {
                self.live.show(&state);
            }
        }
    }
}
