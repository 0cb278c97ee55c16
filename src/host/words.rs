//! A table's standing, requests and refusals as words.

use super::{Phrase, Refusal, Request, Saying, SeatStanding, Standing, TimeControl};
use crate::{
    record::{MAX_NAME, Player},
    rules::Seat,
    view::text::{Texts, id_of, t},
};

impl Request {
    /// Tells its button from every other's.
    pub fn key(&self) -> String {
        match self {
            Self::Say { phrase } => id_of("phrase", phrase),
            Self::Resign { seat } | Self::HandOver { seat } | Self::TakeBack { seat } => {
                format!("{}/{}", id_of("ask", self), seat.unwrap_or_default())
            }
            _ => id_of("ask", self),
        }
    }
}

impl Texts {
    /// The label of a request's button.
    pub fn request(&self, request: &Request, party: &[Seat], players: &[Player]) -> String {
        let id = id_of("ask", request);
        match *request {
            Request::Say { phrase } => self.phrase(phrase),
            Request::Resign { seat: Some(seat) }
            | Request::HandOver { seat: Some(seat) }
            | Request::TakeBack { seat: Some(seat) }
                if party != [seat] =>
            {
                t!(self, format!("{id}-for"), player = self.player(&players[seat]))
            }
            _ => t!(self, id),
        }
    }

    pub fn phrase(&self, phrase: Phrase) -> String {
        t!(self, id_of("phrase", phrase))
    }

    pub fn saying(&self, Saying { seat, phrase, .. }: Saying, players: &[Player]) -> String {
        t!(self, "table-says", player = self.player(&players[seat]), phrase = self.phrase(phrase))
    }

    /// What is to be said of a seat, if anything.
    pub fn seat_note(&self, seat: &SeatStanding) -> Option<String> {
        let id = match seat {
            SeatStanding { resigned: true, .. } => "seat-resigned",
            SeatStanding { handed_over: true, .. } => "seat-handed-over",
            SeatStanding { arrived: false, .. } => "seat-invited",
            SeatStanding { present: false, .. } => "seat-away",
            _ => return None,
        };
        Some(t!(self, id))
    }

    /// What some seats are being asked, or are waiting to hear, with the requests that answer it.
    pub fn matter(
        &self,
        standing: &Standing,
        party: &[Seat],
        players: &[Player],
    ) -> Option<(String, Vec<Request>)> {
        // A window's table may hold another game for a frame.
        (players.len() == standing.seats.len()).then_some(())?;
        let name = |seat: Seat| self.player(&players[seat]);
        let awaited = || standing.awaited().map(name).collect::<Vec<_>>().join(", ");
        let open = standing.requests(party);
        let is_asked = standing.awaited().any(|seat| party.contains(&seat));
        let keen = standing.seats.iter().position(|seat| seat.agrees).filter(|_| standing.over);
        let urgent = |request: &Request| match *request {
            Request::Agree | Request::Decline | Request::TakeBack { .. } => true,
            Request::Rematch => keen.is_some(),
            Request::HandOver { seat: Some(seat) } => !party.contains(&seat),
            _ => false,
        };
        let answers: Vec<_> = open.into_iter().filter(urgent).collect();
        let words = match (standing.undo, keen, answers.first()) {
            (Some(seat), ..) if is_asked => t!(self, "table-undo-asked", player = name(seat)),
            (Some(_), ..) => t!(self, "table-undo-waiting", players = awaited()),
            (_, Some(seat), _) if is_asked => t!(self, "table-rematch-asked", player = name(seat)),
            (_, Some(_), _) => t!(self, "table-rematch-waiting", players = awaited()),
            (.., Some(&Request::TakeBack { seat: Some(seat) })) => {
                t!(self, "table-standing-in", player = name(seat))
            }
            (.., Some(&Request::HandOver { seat: Some(seat) })) => {
                t!(self, "table-overdue", player = name(seat))
            }
            _ => return None,
        };
        Some((words, answers))
    }

    pub fn host_refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(cause) => self.refusal(cause),
            _ => t!(self, id_of("online", refusal), longest = MAX_NAME),
        }
    }

    pub fn time_control(&self, control: TimeControl) -> String {
        let time = self.length_of_time(control.seconds);
        match control.increment {
            _ if control.seconds == 0 => t!(self, "time-none"),
            None => t!(self, "time-a-turn", time = time),
            Some(more) => t!(self, "time-bank", time = time, more = self.length_of_time(more)),
        }
    }

    /// In the largest unit that divides it.
    pub fn length_of_time(&self, seconds: u64) -> String {
        let units = [("time-days", 86_400), ("time-hours", 3600), ("time-minutes", 60)];
        let fitting = units.into_iter().find(|it| seconds > 0 && seconds.is_multiple_of(it.1));
        let (id, unit) = fitting.unwrap_or(("time-seconds", 1));
        t!(self, id, count = seconds / unit)
    }
}
