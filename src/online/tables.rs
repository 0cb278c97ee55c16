//! A server's many tables: on the disk all of them, and in memory those that are being played.

use std::{
    collections::HashMap,
    error::Error,
    io::{self, Write},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use jiff::Timestamp;
use rand::seq::IndexedRandom;
use tokio::{
    sync::{Notify, Semaphore},
    task::spawn_blocking,
    time::timeout_at,
};

use super::{
    Limits, Order, SharedHost,
    fault::Fault,
    limits::{PATIENCE, THOUGHT},
    store::{Row, Store},
};
use crate::{
    host::{Attention, Host, Ledger, Services, Thought, Token},
    job::Job,
    record::{Bot, Position, Record},
    rules::{Game, Move},
    view::text::Language,
};

/// The letters of an id, less those that are taken for each other.
const LETTERS: &[u8] = b"abcdefghijkmnpqrstuvwxyz23456789";
const ID_LENGTH: usize = 12;

/// A computer takes at least this long over a move that somebody is there to see.
const PAUSE: Duration = Duration::from_millis(600);

/// When memory is full, tables that have been idle for only so long make room.
const BRIEFLY: Duration = Duration::from_secs(10);

/// The first letter, if one is given, says which server has the table.
pub fn new_id(first: Option<char>) -> String {
    let mut rng = rand::rng();
    let letters = std::iter::repeat_with(|| {
        char::from(*LETTERS.choose(&mut rng).expect("there are letters"))
    });
    first.into_iter().chain(letters).take(ID_LENGTH).collect()
}

pub struct Tables {
    live: Mutex<HashMap<String, Arc<SharedHost>>>,
    /// Held while a table is read, so that none is in memory twice.
    loading: tokio::sync::Mutex<()>,
    store: Arc<Store>,
    /// The computers think on all cores but one.
    cores: Arc<Semaphore>,
    limits: Limits,
    shard: Option<char>,
    started: Instant,
}

impl Tables {
    pub fn new(store: Store, limits: Limits, shard: Option<char>) -> Self {
        let cores = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        Self {
            live: Mutex::default(),
            loading: Default::default(),
            store: store.into(),
            cores: Semaphore::new(cores).into(),
            limits,
            shard,
            started: Instant::now(),
        }
    }

    /// How many there are in memory, and how many in all.
    pub fn counts(&self) -> [usize; 2] {
        [self.live().len(), self.store.len()]
    }

    /// Returns its id and each seat's token, once it is on the disk. It enters memory when it is asked for.
    pub async fn create(
        &self,
        order: &Order,
        record: Record,
    ) -> Result<(String, Vec<Option<Token>>), Fault> {
        if self.store.len() >= self.limits.stored_tables {
            return Err(Fault::Full);
        }
        let services = self.services(&new_id(self.shard), order.language()?, None);
        let (id, bell) = (services.id.clone(), services.bell.clone());
        let mut host = Host::new(record, order.clock, Box::new(services), Instant::now());
        let tokens = order.invite(&mut host);
        host.save();
        let saved = timeout_at((Instant::now() + PATIENCE).into(), bell.notified()).await;
        saved.map(|()| (id, tokens)).or(Err(Fault::Storage))
    }

    /// `turns` is the share of thought of the client who asks, for a table that is not yet in memory.
    pub async fn find(
        &self,
        id: &str,
        turns: impl FnOnce() -> Option<Arc<Semaphore>>,
    ) -> Result<Arc<SharedHost>, Fault> {
        let known = || self.live().get(id).cloned();
        if let Some(table) = known() {
            return Ok(table);
        }
        if id.len() != ID_LENGTH {
            return Err(Fault::NoSuchTable);
        }
        let _loading = self.loading.lock().await;
        if let Some(table) = known() {
            return Ok(table);
        }
        let (store, key) = (self.store.clone(), id.to_owned());
        let read = spawn_blocking(move || store.read(&key)?.map(Stored::of).transpose()).await;
        let stored = read.map_err(Into::into).flatten().map_err(|cause| {
            _ = writeln!(io::stderr(), "lazaret: a table cannot be read: {cause}");
            Fault::Storage
        })?;
        let stored = stored.ok_or(Fault::NoSuchTable)?;
        if self.live().len() >= self.limits.live_tables
            && self.sweep(BRIEFLY) >= self.limits.live_tables
        {
            return Err(Fault::Full);
        }
        let table = self.take_up(id, stored, turns());
        self.live().insert(id.into(), table.clone());
        Ok(table)
    }

    fn take_up(&self, id: &str, stored: Stored, turns: Option<Arc<Semaphore>>) -> Arc<SharedHost> {
        let Stored { record, ledger, language, age } = stored;
        let services = self.services(id, language, turns);
        let (bell, for_requests) = (services.bell.clone(), services.bell.clone());
        // Clocks run while a table is out of memory, but no time before the server's start is held against anybody.
        let then = Instant::now() - age.min(self.started.elapsed());
        let host = Host::resume(record, ledger, Box::new(services), then);
        let table = Arc::new(SharedHost::new(host, language, move || for_requests.notify_one()));
        tokio::spawn(drive(table.clone(), bell));
        table
    }

    /// Takes out of memory those that nobody has asked for in so long. Returns how many stay.
    pub fn sweep(&self, idle: Duration) -> usize {
        /// This list, and the task that drives it.
        const OWNERS: usize = 2;
        let mut live = self.live();
        live.retain(|_, table| Arc::strong_count(table) > OWNERS || !table.close_if_idle(idle));
        live.len()
    }

    fn live(&self) -> MutexGuard<'_, HashMap<String, Arc<SharedHost>>> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn services(&self, id: &str, language: Language, turns: Option<Arc<Semaphore>>) -> AtServer {
        AtServer {
            id: id.into(),
            language,
            lives: [self.limits.life_unplayed, self.limits.life],
            store: self.store.clone(),
            queues: turns.into_iter().chain([self.cores.clone()]).collect(),
            bell: Arc::default(),
            ordered: 0,
            written: Arc::default(),
        }
    }
}

struct Stored {
    record: Record,
    ledger: Ledger,
    language: Language,
    age: Duration,
}

impl Stored {
    fn of(row: Row) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let age = Timestamp::now().as_millisecond().saturating_sub(row.changed);
        Ok(Self {
            record: Record::from_text(&row.save)?,
            ledger: serde_json::from_str(&row.ledger)?,
            language: Language::with_code(&row.language).unwrap_or(Language::English),
            age: Duration::from_millis(age.try_into().unwrap_or_default()),
        })
    }
}

async fn drive(table: Arc<SharedHost>, bell: Arc<Notify>) {
    while let Some(due) = table.drive(attend) {
        match due {
            Some(due) => _ = timeout_at(due.into(), bell.notified()).await,
            None => bell.notified().await,
        }
    }
}

/// Returns when it has to be called again, if nothing happens before.
fn attend(host: &mut Host, is_followed: bool) -> Option<Instant> {
    let now = Instant::now();
    host.attend(now, Attention::Ready, None);
    match host.answer() {
        Some(answer) if is_followed && answer != Move::Pass && host.waited() < PAUSE => {
            return Some(now + PAUSE - host.waited());
        }
        Some(_) => {
            host.play_answer();
            host.attend(now, Attention::Ready, None);
        }
        None => {}
    }
    host.next_change()
}

struct AtServer {
    id: String,
    language: Language,
    /// Without a move, and with one.
    lives: [Duration; 2],
    store: Arc<Store>,
    /// Where a computer waits its turn: behind its client's others, and then for a core.
    queues: Vec<Arc<Semaphore>>,
    /// Wakes the task that drives the table.
    bell: Arc<Notify>,
    /// The numbers of the last save, and of the last that is on the disk.
    ordered: u64,
    written: Arc<AtomicU64>,
}

impl Services for AtServer {
    fn think(&self, bot: Bot, game: Game, made: u64) -> Thought {
        let (queues, bell) = (self.queues.clone(), self.bell.clone());
        let work = move |stop: &_| bot.choose_within(THOUGHT, &game, made, stop);
        let (thought, task) = Job::prepare(work, move || bell.notify_one());
        tokio::spawn(async move {
            let mut places = Vec::new();
            for queue in queues {
                places.push(queue.acquire_owned().await);
            }
            _ = spawn_blocking(task).await;
        });
        thought
    }

    fn save(&mut self, record: &Record, end: &Position, ledger: &Ledger) {
        let changed = Timestamp::now().as_millisecond();
        let life = self.lives[usize::from(!record.moves.is_empty())];
        let row = Row {
            language: self.language.code().into(),
            changed,
            expires: changed.saturating_add(life.as_millis().try_into().unwrap_or(i64::MAX)),
            ledger: serde_json::to_string(ledger).expect("a ledger is plain JSON"),
            save: record.text_at(end),
        };
        self.ordered += 1;
        let (number, written, bell) = (self.ordered, self.written.clone(), self.bell.clone());
        self.store.write(&self.id, row, move || {
            written.store(number, Ordering::Release);
            bell.notify_one();
        });
    }

    fn is_behind(&self) -> bool {
        self.written.load(Ordering::Acquire) < self.ordered
    }
}
