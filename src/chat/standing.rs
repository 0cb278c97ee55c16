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
    /// The squares that have votes but came too late for a letter, the strongest first.
    pub others: Vec<(Square, u32)>,
    /// A square that could still be put forward.
    pub example: Option<Square>,
    pub phase: VotePhase,
    /// What is left of `length`. It is zero after the bell.
    pub remaining: Duration,
    pub length: Duration,
    /// Whether chat is being read.
    pub is_heard: bool,
}

impl Vote {
    pub fn total(&self) -> u32 {
        self.counts().sum()
    }

    /// Whether so many votes are the most. Gold means this, wherever a vote is shown.
    pub fn leads(&self, votes: u32) -> bool {
        votes > 0 && self.counts().all(|other| other <= votes)
    }

    fn counts(&self) -> impl Iterator<Item = u32> {
        self.options.iter().map(|it| it.votes).chain(self.others.iter().map(|it| it.1))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VoteOption {
    /// From `A`.
    pub letter: char,
    /// The seat's next moves, as far as they can be known now.
    pub moves: Vec<Move>,
    /// Where its letter stands on the board. A pass has no such place.
    pub square: Option<Square>,
    /// Whether typing that square votes for it. If not, the square must not be printed.
    pub owns_square: bool,
    pub votes: u32,
    /// A viewer put it forward by naming its square.
    pub is_nominated: bool,
}

impl VoteOption {
    /// The square to print beside it.
    pub fn call(&self) -> Option<Square> {
        self.square.filter(|_| self.owns_square)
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

/// How a vote ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub question: u64,
    pub seat: Seat,
    pub winner: Winner,
    pub moves: Vec<Move>,
    /// The winner's, and everybody's.
    pub votes: u32,
    pub total: u32,
    pub ground: Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Letter(char),
    /// One that had no letter.
    Square(Square),
}

/// Why the winner won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ground {
    Votes,
    /// The computer chose among those with the most votes.
    Tie,
    NoVotes,
    Host,
}

impl std::fmt::Display for Winner {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Square(square) => square.fmt(f),
        }
    }
}
