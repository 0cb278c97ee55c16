//! The turn clock, into the feed and out of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::milliseconds;
use crate::{host::Clock, rules::Seat};

/// Times are in milliseconds.
#[derive(Serialize, Deserialize)]
pub struct ClockFacts {
    seat: Seat,
    remaining: u64,
    length: u64,
    running: bool,
}

impl From<Clock> for ClockFacts {
    fn from(Clock { seat, remaining, length, is_running }: Clock) -> Self {
        let [remaining, length] = [remaining, length].map(milliseconds);
        Self { seat, remaining, length, running: is_running }
    }
}

impl From<ClockFacts> for Clock {
    fn from(ClockFacts { seat, remaining, length, running }: ClockFacts) -> Self {
        let [remaining, length] = [remaining, length].map(Duration::from_millis);
        Self { seat, remaining, length, is_running: running }
    }
}
