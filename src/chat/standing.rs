//! A vote as it is shown, in the window and on the stream.

use std::time::Duration;

use crate::rules::{Move, Seat, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vote {
    /// Differs for every question that is put.
    pub question: u64,
    pub seat: Seat,
    /// In the order of their letters.
    pub options: Vec<VoteOption>,
    pub phase: VotePhase,
    /// What is left of `length`. It is zero after the bell.
    pub remaining: Duration,
    pub length: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VoteOption {
    /// From `A`.
    pub letter: char,
    /// The seat's next moves, as far as they can be known now.
    pub moves: Vec<Move>,
    pub votes: u32,
    /// A viewer put it forward by naming its square.
    pub is_nominated: bool,
}

impl VoteOption {
    /// Where its letter stands on the board. A pass has no such place.
    pub fn square(&self) -> Option<Square> {
        self.moves.iter().find_map(|it| it.target()).map(|target| target.square())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VotePhase {
    Open,
    /// The host has stopped the countdown. Votes still count.
    Paused,
    /// The bell has rung, and votes that were on their way still count.
    Grace,
}
