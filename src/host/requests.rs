//! What people ask of the table besides their moves.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Host, Refusal, clocks::Clocks};
use crate::{record::MAX_NAME, rules::Seat};

const SAYINGS_KEPT: usize = 4;
const BETWEEN_SAYINGS: Duration = Duration::from_secs(2);

/// Without a `seat`, the asker's own is meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Request {
    Undo,
    Agree,
    /// Refuses an undo, or withdraws one's own.
    Decline,
    Rematch,
    Resign {
        seat: Option<Seat>,
    },
    /// Gives a seat to the computer.
    HandOver {
        seat: Option<Seat>,
    },
    TakeBack {
        seat: Option<Seat>,
    },
    Say {
        phrase: Phrase,
    },
    Name {
        name: String,
    },
}

/// All that can be said. Everybody reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    OneMoment,
    Thanks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Saying {
    /// Counts the phrases said since the table was last taken up.
    pub number: u64,
    pub seat: Seat,
    pub phrase: Phrase,
}

impl Host {
    /// `party` is the seats of whoever asks: a guest's, or all those at the host's screen.
    pub fn request(&mut self, party: &[Seat], mut request: Request) -> Result<(), Refusal> {
        let own = party.first().copied();
        if let Request::Resign { seat } | Request::HandOver { seat } | Request::TakeBack { seat } =
            &mut request
        {
            *seat = seat.or(own);
        }
        let is_open = self.standing().requests(party).contains(&request);
        match (request, own) {
            (Request::Say { phrase }, Some(seat)) => return self.say(seat, phrase),
            (Request::Name { name }, Some(seat)) => self.rename(seat, &name)?,
            _ if !is_open => return Err(Refusal::NotNow),
            (Request::Undo, _) => {
                self.record.undo_for(party, self.game()).ok_or(Refusal::NothingToUndo)?;
                self.ledger.undo = Some(party.into());
                self.agree(party);
            }
            (Request::Agree | Request::Rematch, _) => self.agree(party),
            (Request::Decline, _) => self.forget_wishes(),
            (Request::Resign { seat: Some(seat) }, _) => self.resign(seat),
            (Request::HandOver { seat: Some(seat) }, _) => self.hand_over(seat, true),
            (Request::TakeBack { seat: Some(seat) }, _) => self.hand_over(seat, false),
            _ => return Err(Refusal::NotNow),
        }
        self.grant_what_is_agreed();
        self.save();
        Ok(())
    }

    fn say(&mut self, seat: Seat, phrase: Phrase) -> Result<(), Refusal> {
        if self
            .sayings
            .iter()
            .any(|(it, then)| it.seat == seat && self.now < *then + BETWEEN_SAYINGS)
        {
            return Err(Refusal::TooSoon);
        }
        let number = self.sayings.last().map_or(1, |(last, _)| last.number + 1);
        self.sayings.push((Saying { number, seat, phrase }, self.now));
        self.sayings.drain(..self.sayings.len().saturating_sub(SAYINGS_KEPT));
        Ok(())
    }

    fn rename(&mut self, seat: Seat, name: &str) -> Result<(), Refusal> {
        let name = Some(name.trim()).filter(|name| name.chars().count() <= MAX_NAME);
        self.record.players[seat].name = name.ok_or(Refusal::LongName)?.into();
        Ok(())
    }

    /// The game goes on for as long as it has a person and a rival left.
    fn resign(&mut self, seat: Seat) {
        self.record.resignations.push((self.record.moves.len(), seat));
        self.forget_wishes();
        let left: Vec<_> = self.seats().filter(|&it| !self.record.has_resigned(it)).collect();
        let has_person = left.iter().any(|&it| self.record.players[it].controller.is_person());
        if left.len() < 2 || !has_person {
            self.conclude();
        }
    }

    fn hand_over(&mut self, seat: Seat, is_handed_over: bool) {
        (self.ledger.chairs[seat].is_handed_over, self.answer) = (is_handed_over, None);
    }

    fn agree(&mut self, party: &[Seat]) {
        party.iter().for_each(|&seat| self.ledger.chairs[seat].agrees = true);
    }

    pub(super) fn forget_wishes(&mut self) {
        self.ledger.undo = None;
        self.ledger.chairs.iter_mut().for_each(|chair| chair.agrees = false);
    }

    pub(super) fn grant_what_is_agreed(&mut self) {
        let standing = self.standing();
        if standing.awaited().next().is_some() {
            return;
        }
        if let Some(party) = self.ledger.undo.take() {
            self.forget_wishes();
            if let Some(undo) = self.record.undo_for(&party, self.game()) {
                let mut earlier = self.record.clone();
                earlier.take_back(undo);
                self.replace(earlier);
            }
        } else if standing.over && standing.seats.iter().any(|seat| seat.agrees) {
            self.begin_rematch();
        }
    }

    /// Everybody moves up a seat, and keeps their token.
    fn begin_rematch(&mut self) {
        let seats = self.seats();
        self.ledger.chairs[seats.clone()].rotate_left(1);
        self.heard[seats].rotate_left(1);
        self.sayings.clear();
        self.ledger.clocks = Clocks::new(self.ledger.clocks.control(), &[]);
        self.ledger.game += 1;
        self.services.begin_next_game();
        self.replace(self.record.rematch());
    }
}
