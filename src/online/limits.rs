//! What a server, and each of its clients, may use. `docs/tables.md` says what happens past each.

use std::{num::NonZeroU32, time::Duration};

use governor::Quota;

/// In bytes. The history of the longest game fits twice.
pub const MAX_BODY: usize = 128 << 10;

/// For a body to arrive, and for the disk to take a move.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// How long a request waits for news. Proxies give up after a minute.
pub const LONGEST_WAIT: Duration = Duration::from_secs(25);

/// What a computer may think about one turn, on one core.
pub const THOUGHT: Duration = Duration::from_millis(200);

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Debug)]
pub struct Limits {
    pub stored_tables: usize,
    pub live_tables: usize,
    /// Tables with spectators or overlays, once for each language that is read.
    pub watched_tables: usize,
    pub connections: usize,
    /// A table that nobody has asked for in so long leaves memory.
    pub idle: Duration,
    /// How long a table is kept after its last change, and how long if it has had no move.
    pub life: Duration,
    pub life_unplayed: Duration,
    pub client_connections: usize,
    /// Streams, and requests that wait for news.
    pub client_waits: usize,
    pub client_requests: Quota,
    pub client_tables: Quota,
}

impl Default for Limits {
    fn default() -> Self {
        let count = |number| NonZeroU32::new(number).expect("none of these is zero");
        Self {
            stored_tables: 200_000,
            live_tables: 4000,
            watched_tables: 200,
            connections: 16_000,
            idle: Duration::from_secs(5 * 60),
            life: 90 * DAY,
            life_unplayed: 7 * DAY,
            client_connections: 128,
            client_waits: 64,
            // A late board brings some hundred pictures at once.
            client_requests: Quota::per_second(count(100)).allow_burst(count(2000)),
            client_tables: Quota::per_hour(count(30)).allow_burst(count(20)),
        }
    }
}
