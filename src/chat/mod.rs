//! A Twitch channel's chat at the table: the connection, the options, and the vote.
//!
//! A [`Connection`] turns chat's messages into ballots on a thread of its own. A [`ChatSeat`] is
//! polled with the game, puts its questions, and answers with moves. `docs/chat.md` has the rules
//! of the vote.

mod address;
mod ballot;
mod connection;
mod countdown;
mod inbox;
mod options;
mod reader;
mod said;
mod seat;
mod socket;
mod standing;
mod tally;
mod thought;
mod words;

pub use address::{Channel, ChannelError, Server, ServerError};
pub use connection::{Connection, ConnectionState, Loss, Patience};
pub use countdown::Timing;
pub use seat::{ChatSeat, HostError};
pub use standing::{Ground, Outcome, Vote, VoteOption, VotePhase, Winner};
pub use tally::MAX_OPTIONS;
