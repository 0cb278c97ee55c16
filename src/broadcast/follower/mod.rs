//! Follows a broadcast from elsewhere, for `lazaret watch`.

mod events;
pub(crate) mod rebuild;
pub(crate) mod source;
mod words;

use std::{
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
    time::{Duration, Instant},
};

use rebuild::Rebuilder;
use serde_json::Value;
use source::{Source, Trouble};
use thiserror::Error;

use super::{feed::VERSION, snapshot::count_down};
use crate::{
    chat::{Outcome, Vote},
    host::Clock,
    record::Record,
};

/// The pause between two polls, and the shortest before trying again.
const PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);

const SILENCE: &str = "it does not answer";

/// After so many polls, a stream is asked for again.
const POLLS: usize = 60;

/// A game as its broadcast has shown it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Watched {
    /// Valid. Its deck and tests begin with what was drawn, and the rest of them is made up.
    pub record: Record,
    /// How many draws are real, as [`Game::draws`](crate::rules::Game::draws) counts them.
    pub draws: usize,
    /// Their seats are the record's. The vote's moves are well-formed, but need not be legal.
    pub vote: Option<Vote>,
    pub outcome: Option<Outcome>,
    pub clock: Option<Clock>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Latest {
    pub connection: Connection,
    /// `None` while nothing is being played. It outlasts a lost connection, but its vote and
    /// its clock do not.
    pub watched: Option<Watched>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    #[default]
    Connecting,
    Streaming,
    /// The stream was refused, so the state is fetched once a second.
    Polling,
    /// The broadcast cannot be reached, for this reason. It is tried again.
    Lost(String),
    /// What came cannot be used. It is tried again too, since the host may put that right.
    Failed(FollowError),
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum FollowError {
    #[error("{0:?} is not the address of a broadcast, such as http://192.168.1.20:7878/")]
    BadUrl(String),
    #[error("no Lazaret broadcast is at that address")]
    NotAFeed,
    #[error(
        "the broadcast needs a newer Lazaret: its feed is version {0}, and this one knows {VERSION}"
    )]
    Newer(u64),
    #[error("the broadcast's game does not add up: {0}")]
    Inconsistent(String),
}

/// Its thread ends soon after it is dropped.
pub struct Follower {
    news: Arc<Mutex<News>>,
}

struct News {
    latest: Latest,
    /// When `latest.watched` came.
    received: Instant,
}

impl Follower {
    /// `wake` is called, on another thread, whenever [`Follower::latest`] has news.
    pub fn start(url: &str, wake: impl Fn() + Send + 'static) -> Result<Self, FollowError> {
        let source = Source::new(url)?;
        let news =
            Arc::new(Mutex::new(News { latest: Latest::default(), received: Instant::now() }));
        let reporter = Reporter {
            news: Arc::downgrade(&news),
            wake: Box::new(wake),
            rebuilder: Rebuilder::default(),
            pause: PAUSE,
            was_streaming: false,
        };
        thread::spawn(move || reporter.follow(&source));
        Ok(Self { news })
    }

    /// The countdowns in it are as they stand now.
    pub fn latest(&self) -> Latest {
        let news = self.news.lock().unwrap_or_else(PoisonError::into_inner);
        let mut latest = news.latest.clone();
        if let Some(Watched { vote, clock, .. }) = &mut latest.watched {
            count_down(vote, clock, news.received.elapsed());
        }
        latest
    }
}

struct Reporter {
    news: Weak<Mutex<News>>,
    wake: Box<dyn Fn() + Send>,
    rebuilder: Rebuilder,
    /// Before the next attempt. It grows while they fail.
    pause: Duration,
    /// Whether the last state came through a stream.
    was_streaming: bool,
}

impl Reporter {
    fn follow(mut self, source: &Source) {
        while self.is_wanted() {
            let outcome = self.stream(source).or_else(|trouble| {
                // Polling a frozen host would take as long again to say so.
                if let Trouble::Silent = trouble {
                    self.report(Connection::Lost(SILENCE.into()), None);
                }
                self.poll(source)
            });
            match outcome {
                Ok(()) => {}
                Err(Trouble::Lost(cause)) => self.report(Connection::Lost(cause), None),
                Err(Trouble::Silent) => self.report(Connection::Lost(SILENCE.into()), None),
                Err(Trouble::Unusable(error)) => self.report(Connection::Failed(error), None),
            }
            thread::sleep(self.pause);
            self.pause = LONGEST_PAUSE.min(self.pause * 2);
        }
    }

    fn is_wanted(&self) -> bool {
        self.news.strong_count() > 0
    }

    /// Whatever goes wrong here, polling either works or finds the reason.
    fn stream(&mut self, source: &Source) -> Result<(), Trouble> {
        let mut stream = source.stream()?;
        while self.is_wanted() {
            if let Some(state) = stream.next()? {
                self.take(state, Connection::Streaming)?;
            }
        }
        Ok(())
    }

    fn poll(&mut self, source: &Source) -> Result<(), Trouble> {
        let mut tag = None;
        // A stream that has worked is worth asking for again at once.
        for _ in 0..if self.was_streaming { 1 } else { POLLS } {
            if !self.is_wanted() {
                break;
            }
            if let Some(state) = source.poll(&mut tag)? {
                self.take(&state, Connection::Polling)?;
            }
            thread::sleep(PAUSE);
        }
        Ok(())
    }

    fn take(&mut self, state: &Value, connection: Connection) -> Result<(), FollowError> {
        let watched = self.rebuilder.read(state)?;
        (self.pause, self.was_streaming) = (PAUSE, connection == Connection::Streaming);
        self.report(connection, Some(watched));
        Ok(())
    }

    fn report(&self, connection: Connection, update: Option<Option<Watched>>) {
        let Some(news) = self.news.upgrade() else { return };
        let mut news = news.lock().unwrap_or_else(PoisonError::into_inner);
        news.latest.connection = connection;
        if let Some(watched) = update {
            (news.latest.watched, news.received) = (watched, Instant::now());
        } else if let Some(watched) = &mut news.latest.watched {
            (watched.vote, watched.clock) = (None, None);
        }
        drop(news);
        (self.wake)();
    }
}
