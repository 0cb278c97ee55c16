//! Guests: their tokens, and whether they are there.

use std::{
    fmt,
    time::{Duration, Instant},
};

use rand::distr::{Alphanumeric, SampleString};
use ring::digest::{SHA256, digest};

use super::Host;
use crate::{record::Controller, rules::Seat};

/// A guest counts as there for so long after a request. One who waits for news asks more often.
pub const PRESENCE: Duration = Duration::from_secs(35);

/// At a table without a clock, a guest who has been away and awaited for so long can be replaced.
const PATIENCE: Duration = Duration::from_secs(120);

/// What lets a guest play. The host keeps only its hash.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    /// Letters and digits, which is 130 bits.
    pub const LENGTH: usize = 22;

    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    /// The secret itself, for a link or a header.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// Being so random, it needs neither salt nor a slow hash.
    fn key(&self) -> String {
        let hash = digest(&SHA256, self.0.as_bytes());
        let (halves, _) = hash.as_ref().as_chunks();
        halves.iter().map(|&half| format!("{:032x}", u128::from_be_bytes(half))).collect()
    }
}

/// It stays out of whatever is logged.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

impl Host {
    /// A new token for some seats, in place of any that they had.
    pub fn invite(&mut self, party: &[Seat]) -> Token {
        let token = Token(Alphanumeric.sample_string(&mut rand::rng(), Token::LENGTH));
        for &seat in party {
            let chair = &mut self.ledger.chairs[seat];
            (chair.key, chair.has_arrived, self.heard[seat]) = (Some(token.key()), false, None);
        }
        self.set_clock_going();
        token
    }

    /// The seats that a token was given for. The host may have given them to others meanwhile.
    pub fn party_of(&self, token: &Token) -> Vec<Seat> {
        let key = Some(token.key());
        self.seats().filter(|&seat| self.ledger.chairs[seat].key == key).collect()
    }

    /// Notes that a token's guest is there, and returns the seats that they play.
    pub fn admit(&mut self, token: &Token) -> Option<Vec<Seat>> {
        let mut party = Some(self.party_of(token)).filter(|party| !party.is_empty())?;
        let mut is_new = false;
        for &seat in &party {
            self.heard[seat] = Some(self.now);
            is_new |= !std::mem::replace(&mut self.ledger.chairs[seat].has_arrived, true);
        }
        if is_new {
            self.save();
        }
        party.retain(|&seat| self.is_guest(seat));
        Some(party)
    }

    fn is_guest(&self, seat: Seat) -> bool {
        self.record.players[seat].controller == Controller::Guest
    }

    pub(super) fn has_arrived(&self, seat: Seat) -> bool {
        !self.is_guest(seat) || self.ledger.chairs[seat].has_arrived
    }

    pub(super) fn have_all_arrived(&self) -> bool {
        self.seats().all(|seat| self.has_arrived(seat) || !self.is_playing(seat))
    }

    pub(super) fn is_present(&self, seat: Seat) -> bool {
        !self.is_guest(seat) || self.heard[seat].is_some_and(|then| self.now < then + PRESENCE)
    }

    /// Whether the others may give a seat to the computer. With a clock, its own time must have run out.
    pub(super) fn is_overdue(&self, seat: Seat) -> bool {
        let has_run_out = self.record.timeouts.iter().any(|it| it.1 == seat);
        let is_timed = self.ledger.clocks.control().seconds > 0 && self.have_all_arrived();
        let is_awaited = self.game().decider() == Some(seat) && self.waited() >= PATIENCE;
        !self.is_present(seat) && if is_timed { has_run_out } else { is_awaited }
    }

    pub(super) fn next_absence(&self) -> Option<Instant> {
        let lapses = self.heard.iter().flatten().map(|&then| then + PRESENCE);
        lapses.chain([self.changed + PATIENCE]).filter(|&due| due > self.now).min()
    }
}
