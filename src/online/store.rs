//! The tables on the disk, in SQLite. One thread writes them, many to a transaction, so that they
//! share the wait for the disk.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};
use thiserror::Error;

/// Step N leads from version N of the schema to the next. A released step never changes.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        language TEXT NOT NULL,
        -- In milliseconds since 1970.
        changed INTEGER NOT NULL,
        expires INTEGER NOT NULL,
        -- JSON: the revision, the clocks, and the hashes of the tokens.
        ledger TEXT NOT NULL,
        -- The text of an ordinary save.
        save TEXT NOT NULL
    ) STRICT;
    CREATE INDEX tables_by_expiry ON tables (expires);"];

/// The pause before a failed write is tried again, and between two looks for expired tables.
const REST: Duration = Duration::from_secs(1);

/// So many expire in one transaction, so that no move waits long behind them.
const EXPIRING_AT_ONCE: u32 = 50;

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("{}: {cause}", .folder.display())]
    Folder { folder: PathBuf, cause: io::Error },
    #[error("another server keeps its tables in {}", .0.display())]
    InUse(PathBuf),
    #[error("{}: {cause}", .file.display())]
    Database { file: PathBuf, cause: rusqlite::Error },
    #[error(
        "{} needs a newer Lazaret: its schema is version {found}, and this one knows {}",
        .file.display(),
        MIGRATIONS.len()
    )]
    Newer { file: PathBuf, found: u32 },
}

pub struct Row {
    pub language: String,
    pub changed: i64,
    pub expires: i64,
    pub ledger: String,
    pub save: String,
}

/// Dropping it waits for the last write.
pub struct Store {
    reader: Mutex<Connection>,
    queue: Arc<Queue>,
    writer: Option<JoinHandle<()>>,
    _lock: File,
}

#[derive(Default)]
struct Queue {
    waiting: Mutex<Waiting>,
    has_news: Condvar,
    stored: AtomicUsize,
}

type Done = Box<dyn FnOnce() + Send>;

#[derive(Default)]
struct Waiting {
    rows: HashMap<String, (Row, Done)>,
    is_closing: bool,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let in_folder = |cause| StoreError::Folder { folder: folder.into(), cause };
        fs::create_dir_all(folder).map_err(in_folder)?;
        let lock = File::create(folder.join("lock")).map_err(in_folder)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse(folder.into()),
            TryLockError::Error(cause) => in_folder(cause),
        })?;

        let file = folder.join("tables.sqlite");
        let in_file = |cause| StoreError::Database { file: file.clone(), cause };
        let mut writer = Connection::open(&file).map_err(in_file)?;
        let found: u32 =
            writer.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(in_file)?;
        let Some(steps) = MIGRATIONS.get(found as usize..) else {
            return Err(StoreError::Newer { file, found });
        };
        let stored = prepare(&mut writer, steps).map_err(in_file)?;
        let queue = Arc::new(Queue { stored: stored.into(), ..Queue::default() });
        let (reader, for_writer) = (Connection::open(&file).map_err(in_file)?, queue.clone());
        let writer =
            thread::Builder::new().name("store".into()).spawn(move || for_writer.run(writer));
        Ok(Self {
            reader: reader.into(),
            queue,
            writer: Some(writer.map_err(in_folder)?),
            _lock: lock,
        })
    }

    pub fn len(&self) -> usize {
        self.queue.stored.load(Ordering::Relaxed)
    }

    /// It waits for the disk.
    pub fn read(&self, id: &str) -> rusqlite::Result<Option<Row>> {
        const QUERY: &str = "SELECT language, changed, expires, ledger, save FROM tables WHERE id = ?1 AND expires > ?2";
        let reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let found =
            reader.query_row(QUERY, params![id, Timestamp::now().as_millisecond()], |row| {
                let (language, changed, expires, ledger, save) = row.try_into()?;
                Ok(Row { language, changed, expires, ledger, save })
            });
        found.optional()
    }

    /// Calls `done` once the row is on the disk, unless a newer one takes its place before that.
    pub fn write(&self, id: &str, row: Row, done: impl FnOnce() + Send + 'static) {
        self.queue.lock().rows.insert(id.into(), (row, Box::new(done)));
        self.queue.has_news.notify_one();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.queue.lock().is_closing = true;
        self.queue.has_news.notify_one();
        if let Some(writer) = self.writer.take() {
            _ = writer.join();
        }
    }
}

/// Returns how many tables there are.
fn prepare(database: &mut Connection, steps: &[&str]) -> rusqlite::Result<usize> {
    database.pragma_update(None, "journal_mode", "WAL")?;
    // Anything less may lose the last transactions to a power cut.
    database.pragma_update(None, "synchronous", "FULL")?;
    let upgrade = database.transaction()?;
    steps.iter().try_for_each(|step| upgrade.execute_batch(step))?;
    upgrade.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    upgrade.commit()?;
    database
        .query_row("SELECT count(*) FROM tables", [], |row| row.get(0))
        .map(|it: u32| it as usize)
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, mut database: Connection) {
        let (mut batch, mut swept, mut was_failing) = (HashMap::new(), Instant::now(), false);
        loop {
            let is_quiet = |it: &mut Waiting| it.rows.is_empty() && !it.is_closing;
            let woken = self.has_news.wait_timeout_while(self.lock(), REST, is_quiet);
            let (mut waiting, _) = woken.unwrap_or_else(PoisonError::into_inner);
            let is_closing = waiting.is_closing;
            batch.extend(waiting.rows.drain());
            drop(waiting);

            let sweeps = swept.elapsed() >= REST;
            swept = if sweeps { Instant::now() } else { swept };
            let written =
                self.commit(&mut database, batch.iter().map(|(id, (row, _))| (id, row)), sweeps);
            match &written {
                Ok(()) => batch.drain().for_each(|(_, (_, done))| done()),
                Err(cause) if !was_failing => {
                    _ = writeln!(io::stderr(), "lazaret: no table can be saved: {cause}")
                }
                Err(_) => thread::sleep(REST),
            }
            was_failing = written.is_err();
            if is_closing {
                return;
            }
        }
    }

    fn commit<'a>(
        &self,
        database: &mut Connection,
        rows: impl Iterator<Item = (&'a String, &'a Row)>,
        sweeps: bool,
    ) -> rusqlite::Result<()> {
        const UPDATE: &str = "UPDATE tables SET language = ?2, changed = ?3, expires = ?4, ledger = ?5, save = ?6 WHERE id = ?1";
        const INSERT: &str = "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
        const EXPIRE: &str = "DELETE FROM tables WHERE rowid IN (SELECT rowid FROM tables WHERE expires <= ?1 LIMIT ?2)";
        let (transaction, mut stored) =
            (database.transaction()?, self.stored.load(Ordering::Relaxed));
        let mut update = transaction.prepare(UPDATE)?;
        for (id, Row { language, changed, expires, ledger, save }) in rows {
            let values = params![id, language, changed, expires, ledger, save];
            if update.execute(values)? == 0 {
                stored += transaction.execute(INSERT, values)?;
            }
        }
        drop(update);
        if sweeps {
            let expired = transaction
                .execute(EXPIRE, params![Timestamp::now().as_millisecond(), EXPIRING_AT_ONCE])?;
            stored = stored.saturating_sub(expired);
        }
        transaction.commit()?;
        self.stored.store(stored, Ordering::Relaxed);
        Ok(())
    }
}
