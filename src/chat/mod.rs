//! A Twitch channel's chat at the table: the connection, the options, and the vote.

mod standing;

pub use standing::{Vote, VoteOption, VotePhase};
