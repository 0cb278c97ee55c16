//! How long a computer player may think.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use crate::rules::{Decision, Game};

/// An amount of thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    Time(Duration),
    /// So many playouts. With a seed, the choice is then the same on every run.
    Iterations(u32),
}

impl Budget {
    /// What one decision gets of a turn's budget. The tile matters most, and has most to choose from.
    pub fn share_for(self, game: &Game) -> Self {
        let percent = match game.decision() {
            Some(Decision::Tile) => 70,
            Some(Decision::Figure) => 15,
            _ if game.is_between_tiles() => 15,
            _ => 5,
        };
        match self {
            Self::Time(time) => Self::Time(time / 100 * percent),
            Self::Iterations(all) => {
                Self::Iterations((u64::from(all) * u64::from(percent) / 100) as u32)
            }
        }
    }
}

/// All that bounds the thinking about one decision.
#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    pub budget: Budget,
    pub threads: usize,
    /// Once this is set, the best move found so far is the answer.
    pub stop: &'a AtomicBool,
}

/// Says when to stop.
#[derive(Clone, Copy)]
pub(super) struct Alarm<'a> {
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl<'a> Alarm<'a> {
    pub fn set(limits: &Limits<'a>) -> Self {
        let deadline = match limits.budget {
            Budget::Time(time) => Instant::now().checked_add(time),
            Budget::Iterations(_) => None,
        };
        Self { deadline, stop: limits.stop }
    }

    pub fn never() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self::only_on(&NEVER)
    }

    pub fn only_on(stop: &'a AtomicBool) -> Self {
        Self { deadline: None, stop }
    }

    /// An alarm that rings after the first of so many equal parts of the time that is left.
    pub fn first_part_of(self, parts: u32) -> Self {
        let now = Instant::now();
        Self { deadline: self.deadline.map(|end| now + end.duration_since(now) / parts), ..self }
    }

    pub fn has_rung(self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
