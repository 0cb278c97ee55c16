//! Votes, countdowns and connections as words.

use std::time::Duration;

use super::{Texts, id_of, t};
use crate::{
    broadcast::{Connection, FollowError},
    chat::{Channel, ConnectionState, Loss, VoteOption, VotePhase},
    rules::{Game, Move},
};

/// A second that has begun counts, so that 0:00 shows only when the time is up.
pub fn minutes_and_seconds(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Texts {
    pub fn vote_phase(&self, phase: VotePhase) -> String {
        t!(
            self,
            match phase {
                VotePhase::Open => "web-vote",
                VotePhase::Paused => "web-vote-paused",
                VotePhase::Grace => "web-vote-grace",
            }
        )
    }

    /// A few words for each move. The tile, the passes and the sequels are left to the picture.
    pub fn vote_option(&self, option: &VoteOption) -> String {
        let phrase = |&choice: &Move| match choice {
            Move::Tile(..) | Move::Pass | Move::Lift(_) | Move::Cure(_) | Move::Refuge(_) => None,
            Move::Flea(_) | Move::Flee(..) | Move::Fairy(_) | Move::Princess(_) | Move::Barn(_) => {
                Some(t!(self, id_of("tool", choice)))
            }
            _ => Some(self.choice(choice)),
        };
        let phrases: Vec<_> = option.moves.iter().filter_map(phrase).collect();
        match option.moves.first() {
            Some(Move::Tile(..)) if phrases.is_empty() => t!(self, "web-tile-only"),
            Some(&only) if phrases.is_empty() => self.choice(only),
            _ => phrases.join(" · "),
        }
    }

    /// With a square that could be nominated, if there is one.
    pub fn how_to_vote(&self, game: &Game, options: &[VoteOption]) -> String {
        let squares = game.moves().into_iter().filter_map(|it| Some(it.target()?.square()));
        let mut free = squares.filter(|&it| options.iter().all(|own| own.square() != Some(it)));
        let how = t!(self, "web-vote-how");
        match free.next() {
            Some(square) => format!("{how} {} {square}", t!(self, "web-vote-nominate")),
            None => how,
        }
    }

    pub fn chat_connection(&self, connection: Option<(&Channel, ConnectionState)>) -> String {
        match connection {
            None => t!(self, "chat-no-channel"),
            Some((_, ConnectionState::Retrying(Loss::Unreachable(cause)))) => {
                t!(self, "chat-unreachable", cause = cause)
            }
            Some((channel, state)) => t!(self, id_of("chat", state), channel = channel.name()),
        }
    }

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
