//! How things stand between the people at a table. It is the same for all, and holds nothing hidden.

use serde::{Deserialize, Serialize};

use super::{Host, Request, Saying, TimeControl};
use crate::rules::Seat;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Standing {
    pub revision: u64,
    /// How many rematches there have been.
    pub game: u32,
    pub over: bool,
    pub clock: TimeControl,
    pub seats: Vec<SeatStanding>,
    /// Who has asked for an undo.
    pub undo: Option<Seat>,
    /// The last few, oldest first.
    pub sayings: Vec<Saying>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SeatStanding {
    pub name: String,
    pub person: bool,
    /// Only a guest can fail to have arrived, or to be present.
    pub arrived: bool,
    pub present: bool,
    /// The others may hand the seat over.
    pub overdue: bool,
    pub handed_over: bool,
    pub resigned: bool,
    /// In this turn.
    pub timed_out: bool,
    /// To the undo that is asked for or, once the game is over, to a rematch.
    pub agrees: bool,
}

impl SeatStanding {
    /// A person makes its decisions, time allowing.
    pub fn is_playing(&self) -> bool {
        self.person && !self.handed_over && !self.resigned
    }
}

impl Standing {
    /// The people whose consent is lacking. Whoever has resigned is asked again about a rematch.
    pub fn awaited(&self) -> impl Iterator<Item = Seat> {
        (0..self.seats.len()).filter(|&seat| {
            let own = &self.seats[seat];
            !own.agrees && (own.is_playing() || self.over && own.person && !own.handed_over)
        })
    }

    /// What some seats may ask for now, besides a phrase or a name.
    pub fn requests(&self, party: &[Seat]) -> Vec<Request> {
        let own = || party.iter().filter_map(|&seat| self.seats.get(seat));
        if self.over {
            return Vec::from_iter(own().any(|it| !it.agrees).then_some(Request::Rematch));
        }
        let is_playing = own().any(SeatStanding::is_playing);
        let mut requests = match self.undo {
            _ if !is_playing => vec![],
            None => vec![Request::Undo],
            Some(_) if own().all(|it| it.agrees) => vec![Request::Decline],
            Some(_) => vec![Request::Agree, Request::Decline],
        };
        for (index, it) in self.seats.iter().enumerate() {
            let (seat, is_own) = (Some(index), party.contains(&index));
            let choices = [
                (
                    Request::HandOver { seat },
                    it.is_playing() && (is_own || it.overdue && is_playing),
                ),
                (Request::TakeBack { seat }, is_own && it.handed_over && !it.resigned),
                (Request::Resign { seat }, is_own && !it.resigned),
            ];
            requests.extend(choices.into_iter().filter(|it| it.1).map(|it| it.0));
        }
        requests
    }
}

impl Host {
    pub fn standing(&self) -> Standing {
        let describe = |seat: Seat| SeatStanding {
            name: self.record.players[seat].name.clone(),
            person: self.record.players[seat].controller.is_person(),
            arrived: self.has_arrived(seat),
            present: self.is_present(seat),
            overdue: self.is_overdue(seat),
            handed_over: self.ledger.chairs[seat].is_handed_over,
            resigned: self.record.has_resigned(seat),
            timed_out: self.ledger.clocks.has_run_out(seat),
            agrees: self.ledger.chairs[seat].agrees,
        };
        Standing {
            revision: self.ledger.revision,
            game: self.ledger.game,
            over: self.game().is_over(),
            clock: self.ledger.clocks.control(),
            seats: self.seats().map(describe).collect(),
            undo: self.ledger.undo.as_ref().and_then(|party| party.first().copied()),
            sayings: self.sayings.iter().map(|it| it.0).collect(),
        }
    }
}
