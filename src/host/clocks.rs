//! The time controls. When a person's time is up, the computer finishes their turn.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Attention, Host};
use crate::{
    record::Controller,
    rules::{MAX_PLAYERS, Seat},
};

/// The default is no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// For each turn or, with an increment, for the whole game.
    pub seconds: u64,
    /// The seconds that a seat's bank gains after each of its turns.
    #[serde(default)]
    pub increment: Option<u64>,
}

/// The time that a seat has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub seat: Seat,
    /// What is left of `length`.
    pub remaining: Duration,
    pub length: Duration,
    pub is_running: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Clocks {
    control: TimeControl,
    /// The turn that is being timed, and whose it is.
    turn: Option<(usize, Seat)>,
    /// Turns up to this one have had their increment, so an undo earns none.
    paid: usize,
    /// Whoever decides in another's turn does so on their own clock.
    left: [Duration; MAX_PLAYERS],
    run_out: [bool; MAX_PLAYERS],
    #[serde(skip)]
    running: Option<Seat>,
}

impl TimeControl {
    /// Thirty days.
    pub const LONGEST: u64 = 30 * 24 * 60 * 60;

    fn length(self) -> Duration {
        Duration::from_secs(self.seconds.min(Self::LONGEST))
    }

    fn gain(self) -> Option<Duration> {
        let increment = self.increment.filter(|_| self.seconds > 0)?;
        Some(Duration::from_secs(increment.min(Self::LONGEST)))
    }
}

impl Clocks {
    /// `banks` are a save's, in milliseconds.
    pub fn new(control: TimeControl, banks: &[u64]) -> Self {
        let mut left = [control.length(); MAX_PLAYERS];
        for (own, &bank) in left.iter_mut().zip(banks).filter(|_| control.gain().is_some()) {
            *own = Duration::from_millis(bank.min(1000 * TimeControl::LONGEST));
        }
        Self { control, left, ..Self::default() }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    pub fn banks(&self, seats: usize) -> Vec<u64> {
        let banks = self.left[..seats].iter().filter(|_| self.control.gain().is_some());
        banks.map(|left| left.as_millis() as u64).collect()
    }

    pub fn has_run_out(&self, seat: Seat) -> bool {
        self.run_out[seat]
    }

    pub fn time_to_run(&self) -> Option<Duration> {
        self.running.map(|seat| self.left[seat])
    }

    /// Whatever turn comes next is timed afresh.
    pub fn begin_again(&mut self) {
        (self.turn, self.run_out) = Default::default();
    }

    fn begin_turn(&mut self, turn: (usize, Seat)) {
        let last = self.turn.replace(turn);
        if last == Some(turn) {
            return;
        }
        self.run_out = Default::default();
        match (self.control.gain(), last) {
            (None, _) => self.left.fill(self.control.length()),
            (Some(gain), Some((number, seat))) if number > self.paid => {
                (self.left[seat], self.paid) = (self.left[seat] + gain, number);
            }
            (Some(_), _) => {}
        }
    }
}

impl Host {
    /// Another control starts every clock afresh.
    pub fn set_time_control(&mut self, control: TimeControl) {
        if control != self.ledger.clocks.control {
            self.ledger.clocks = Clocks::new(control, &[]);
            self.save();
        }
    }

    /// A person's clock, if there are clocks.
    pub fn clock(&self, seat: Seat) -> Option<Clock> {
        let Clocks { control, left, running, .. } = &self.ledger.clocks;
        let is_timed = control.seconds > 0
            && self.record.players[seat].controller.is_person()
            && self.is_playing(seat);
        let (remaining, length) = (left[seat], control.length().max(left[seat]));
        is_timed.then_some(Clock { seat, remaining, length, is_running: *running == Some(seat) })
    }

    /// Time that has passed already is not counted again.
    pub fn pass_time(&mut self, now: Instant) {
        let elapsed = now.saturating_duration_since(self.now);
        self.now += elapsed;
        let Clocks { left, run_out, running: Some(seat), .. } = &mut self.ledger.clocks else {
            return;
        };
        left[*seat] = left[*seat].saturating_sub(elapsed);
        if left[*seat].is_zero() {
            run_out[*seat] = true;
            self.record.timeouts.push((self.record.moves.len(), *seat));
            self.save();
        }
    }

    /// No clock runs until every guest has come, nor against somebody who cannot see their decision.
    pub(super) fn set_clock_going(&mut self) {
        let game = &self.position.game;
        if self.attention == Attention::Ready || self.record.has_guests() {
            self.ledger.clocks.begin_turn((game.turn_number(), game.active_seat()));
        }
        let seat = match self.attention {
            Attention::LastWord(seat) => Some(seat),
            _ => game.decider(),
        };
        let is_timed = |&seat: &Seat| match self.controller(seat) {
            Controller::Guest => true,
            Controller::Human => self.attention != Attention::Elsewhere,
            _ => false,
        };
        let has_begun = self.ledger.clocks.control.seconds > 0 && self.have_all_arrived();
        self.ledger.clocks.running = seat.filter(|_| has_begun).filter(is_timed);
    }
}
