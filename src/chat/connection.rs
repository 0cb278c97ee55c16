//! The link to a channel's chat, as the rest of the game sees it.

use std::{
    fmt, io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tokio::{runtime, sync::oneshot};

use super::{Channel, Server, ballot::Ballot, inbox::Inbox, reader::Reader};

/// Reads one channel anonymously, and connects again for as long as it lives.
pub struct Connection {
    shared: Shared,
    /// Dropping it ends the thread.
    _open: oneshot::Sender<()>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ConnectionState {
    #[default]
    Connecting,
    Joined,
    /// Until a new connection has joined.
    Retrying(Loss),
    Suspended,
    /// The server has not let us in. Twitch says nothing about a channel that does not exist.
    NeverJoined,
}

/// Why there is no connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// With the system's words for the cause.
    Unreachable(String),
    /// The connection broke, or the server stopped answering pings.
    Dropped,
    /// The server asked for a new connection.
    Requested,
    /// The server would not take the anonymous login.
    Refused,
}

/// How long a connection waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patience {
    /// For a socket, and then for the channel to be joined.
    pub answer: Duration,
    /// Before the second try in a row. The first is made at once, and later waits double.
    pub first_wait: Duration,
    pub longest_wait: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        let [answer, first_wait, longest_wait] = [10, 1, 60].map(Duration::from_secs);
        Self { answer, first_wait, longest_wait }
    }
}

impl Connection {
    /// Starts to connect. `wake` is called from another thread when the state changes, and at most
    /// ten times a second when ballots come.
    pub fn open(server: Server, channel: Channel, wake: impl Fn() + Send + 'static) -> Self {
        Self::with_patience(server, channel, Patience::default(), wake)
    }

    pub fn with_patience(
        server: Server,
        channel: Channel,
        patience: Patience,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let (open, closed) = oneshot::channel();
        let shared = Shared::default();
        let reader = Reader { server, channel, patience, shared: shared.clone(), wake };
        thread::spawn(move || match runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => runtime.block_on(async {
                tokio::select! {
                    () = reader.run() => {}
                    _ = closed => {}
                }
            }),
            Err(cause) => reader.report(ConnectionState::Retrying(cause.into())),
        });
        Self { shared, _open: open }
    }

    pub fn state(&self) -> ConnectionState {
        self.shared.lock().state.clone()
    }

    /// The ballots that have come since the last call, oldest first.
    pub(super) fn take_ballots(&self) -> Vec<Ballot> {
        self.shared.lock().inbox.take()
    }
}

#[derive(Clone, Default)]
pub(super) struct Shared(Arc<Mutex<News>>);

#[derive(Default)]
pub(super) struct News {
    pub state: ConnectionState,
    pub inbox: Inbox,
}

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, News> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<io::Error> for Loss {
    fn from(cause: io::Error) -> Self {
        Self::Unreachable(cause.to_string())
    }
}

impl fmt::Display for ConnectionState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Connecting => f.write_str("connecting"),
            Self::Joined => f.write_str("joined"),
            Self::Retrying(Loss::Unreachable(cause)) => {
                write!(f, "cannot reach the server, and will try again: {cause}")
            }
            Self::Retrying(Loss::Dropped) => f.write_str("the connection broke; connecting again"),
            Self::Retrying(Loss::Requested) => f.write_str("connecting again, as the server asks"),
            Self::Retrying(Loss::Refused) => {
                f.write_str("the server refused the login; trying again")
            }
            Self::Suspended => f.write_str("the channel is suspended"),
            Self::NeverJoined => f.write_str("never joined; is the channel's name right?"),
        }
    }
}
