//! How long a vote lasts, and what is left of it.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use super::VotePhase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// From a question to its bell.
    pub vote: Duration,
    /// How far the viewers' picture lags. Votes count for so long after the bell.
    pub grace: Duration,
}

impl Timing {
    /// What the host may set, in seconds.
    pub const VOTE_SECONDS: RangeInclusive<u64> = 1..=600;
    pub const GRACE_SECONDS: RangeInclusive<u64> = 0..=60;
}

impl Default for Timing {
    fn default() -> Self {
        Self { vote: Duration::from_secs(20), grace: Duration::from_secs(5) }
    }
}

pub struct Countdown {
    length: Duration,
    grace: Duration,
    elapsed: Duration,
    /// When `elapsed` was brought up to date, if time has counted since.
    running_since: Option<Instant>,
    is_paused: bool,
}

impl Countdown {
    pub fn new(length: Duration, grace: Duration) -> Self {
        Self { length, grace, elapsed: Duration::ZERO, running_since: None, is_paused: false }
    }

    pub fn run(&mut self, now: Instant) {
        self.elapsed = self.elapsed(now);
        self.running_since = (!self.is_paused).then_some(now);
    }

    /// No time counts until it is next run.
    pub fn hold(&mut self) {
        self.running_since = None;
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.hold();
    }

    /// After the bell, this opens the vote again for all of `more`.
    pub fn extend(&mut self, more: Duration) {
        self.elapsed = self.elapsed.min(self.length);
        self.length = self.length.saturating_add(more);
    }

    pub fn length(&self) -> Duration {
        self.length
    }

    pub fn remaining(&self, now: Instant) -> Duration {
        self.length.saturating_sub(self.elapsed(now))
    }

    pub fn phase(&self, now: Instant) -> VotePhase {
        match self.remaining(now) {
            _ if self.is_paused => VotePhase::Paused,
            Duration::ZERO => VotePhase::Grace,
            _ => VotePhase::Open,
        }
    }

    pub fn is_over(&self) -> bool {
        !self.is_paused && self.elapsed >= self.length.saturating_add(self.grace)
    }

    fn elapsed(&self, now: Instant) -> Duration {
        self.elapsed + self.running_since.map_or(Duration::ZERO, |since| now - since)
    }
}
