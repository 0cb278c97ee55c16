//! A spectator's connection as words.

use super::{Connection, FollowError};
use crate::view::text::{Texts, t};

impl Texts {
    /// Why a spectator's picture is not live, if it is not.
    pub fn watch_trouble(&self, connection: &Connection) -> Option<String> {
        Some(match connection {
            Connection::Streaming | Connection::Polling => return None,
            Connection::Connecting => t!(self, "watch-connecting"),
            Connection::Lost(cause) => t!(self, "watch-lost", cause = cause.as_str()),
            Connection::Failed(FollowError::NotAFeed) => t!(self, "watch-not-a-feed"),
            Connection::Failed(FollowError::Newer(_)) => t!(self, "watch-newer"),
            Connection::Failed(error) => t!(self, "watch-failed", cause = error.to_string()),
        })
    }
}
