//! A game on the web: the server, its feed and pages, and a client of that feed.
//!
//! ```text
//! publish ─► studio ─► feed ─┬──────────► channel ─► the overlays' port
//!                            └─► delay ─► channel ─► the spectators' port ─► Follower
//!                      └── an edition a language ──┘
//! ```
//!
//! `docs/feed.md` describes what is served.

mod addresses;
pub(crate) mod channel;
mod delay;
mod edition;
pub(crate) mod feed;
pub(crate) mod follower;
mod patch;
mod picture_names;
pub(crate) mod server;
mod snapshot;
mod studio;

use std::{io, time::Duration};

pub(crate) use addresses::network_address;
pub use addresses::{Addresses, OVERLAYS};
pub use follower::{Connection, FollowError, Follower, Latest, Watched};
use server::Server;
pub use snapshot::{Halt, PublicGame, Snapshot};
use studio::Studio;
use thiserror::Error;

/// The longest that spectators can be kept behind the game.
pub const MAX_DELAY: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The spectators' port. 0 picks a free one, here and below.
    pub port: u16,
    pub overlay_port: u16,
    /// Whether the spectators' port is open to the network. The overlays' never is.
    pub is_public: bool,
    /// Cut down to [`MAX_DELAY`].
    pub delay: Duration,
    /// The most streams of `/events` at once. Viewers past it poll.
    pub max_viewers: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            port: 7878,
            overlay_port: 7879,
            is_public: false,
            delay: Duration::ZERO,
            max_viewers: 2000,
        }
    }
}

#[derive(Debug, Error)]
pub enum StartError {
    #[error("port {0} is in use: close the program that has it, or choose another port")]
    PortInUse(u16),
    #[error("the spectators and the overlays cannot share port {0}")]
    SamePort(u16),
    #[error("port {port} cannot be opened: {cause}")]
    Port { port: u16, cause: io::Error },
    #[error("the server's threads cannot be started: {0}")]
    Threads(io::Error),
}

/// A running broadcast. Dropping it closes its ports, and forgets what the delay still holds.
pub struct Broadcast {
    server: Server,
    studio: Studio,
    addresses: Addresses,
}

impl Broadcast {
    pub fn start(options: &Options) -> Result<Self, StartError> {
        let (studio, channels) = Studio::start(options.delay).map_err(StartError::Threads)?;
        let server = Server::start(options, channels)?;
        let addresses = Addresses::new(server.port, server.overlay_port, options.is_public);
        Ok(Self { server, studio, addresses })
    }

    pub fn addresses(&self) -> &Addresses {
        &self.addresses
    }

    /// The open streams of `/events`. Those who poll cannot be told apart, and are not counted.
    pub fn viewers(&self) -> usize {
        self.server.viewers()
    }

    /// Applies to what was published before, too: a longer delay takes the game off the
    /// spectators' page until it is due.
    pub fn set_delay(&self, delay: Duration) {
        self.studio.set_delay(delay);
    }

    /// Returns at once. Of snapshots that come within some milliseconds, only the last is sent.
    pub fn publish(&self, snapshot: Snapshot) {
        self.studio.publish(snapshot);
    }
}
