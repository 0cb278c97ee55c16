//! The whole log, turn by turn.

use super::{Line, Texts, chronicle_lines, t};
use crate::{
    record::{Player, Record},
    rules::{Event, Occasion, Seat, Target},
};

/// What the log tells besides the events. Unlike a [`Record`], it knows no seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Company {
    pub players: Vec<Player>,
    pub takebacks: Vec<usize>,
    pub timeouts: Vec<(usize, Seat)>,
    pub resignations: Vec<(usize, Seat)>,
}

impl From<&Record> for Company {
    fn from(record: &Record) -> Self {
        Self {
            players: record.players.clone(),
            takebacks: record.takebacks.clone(),
            timeouts: record.timeouts.clone(),
            resignations: record.resignations.clone(),
        }
    }
}

#[derive(Default)]
pub struct Story {
    /// The entries of each turn, its heading first. The final scoring is one more.
    pub turns: Vec<Vec<Entry>>,
    /// How many turns came before the first of those.
    pub skipped: usize,
    events_read: usize,
    takebacks_read: usize,
    timeouts_read: usize,
    resignations_read: usize,
    is_ending: bool,
}

pub struct Entry {
    pub line: Line,
    /// The number of moves made when it happened.
    pub made: usize,
    /// The place in the list of the event that it tells.
    pub event: Option<usize>,
}

impl Story {
    /// At least so many of the last turns, for whoever cannot afford to tell them all.
    pub fn ending(
        texts: &Texts,
        company: &Company,
        events: &[(usize, Event)],
        turns: usize,
    ) -> Self {
        let starts =
            events.iter().enumerate().filter(|(_, it)| matches!(it.1, Event::TurnBegan(_)));
        let starts: Vec<_> = starts.map(|(number, &(made, _))| (number, made)).collect();
        let mut story = Self::default();
        if let Some(first) = starts.len().checked_sub(turns + 1) {
            let (number, made) = starts[first];
            let before = |marks: &[(usize, Seat)]| marks.partition_point(|it| it.0 < made);
            (story.skipped, story.events_read) = (first + 1, number);
            story.takebacks_read = company.takebacks.partition_point(|&it| it < made);
            story.timeouts_read = before(&company.timeouts);
            story.resignations_read = before(&company.resignations);
        }
        story.read(texts, company, events);
        story
    }

    /// Goes on from where it stopped, so `events` must begin with those that it has read.
    pub fn read(&mut self, texts: &Texts, company: &Company, events: &[(usize, Event)]) {
        if self.turns.len() + self.skipped == 0 {
            self.begin_turn(texts, company, 0, 0);
        }
        for (number, &(made, ref event)) in events.iter().enumerate().skip(self.events_read) {
            self.note_interruptions(texts, company, made);
            match event {
                Event::TurnBegan(seat) => self.begin_turn(texts, company, *seat, made),
                // The heading stands for the tile.
                Event::TilePlaced(tile) => {
                    let heading = self.turns.last_mut().map(|turn| &mut turn[0].line);
                    heading.into_iter().for_each(|it| it.place = Some(Target::Tile(tile.square)));
                }
                Event::Scored(it) if it.occasion == Occasion::Final && !self.is_ending => {
                    self.is_ending = true;
                    self.turns.push(Vec::new());
                    self.note(None, t!(texts, "prompt-final-scoring"), made);
                }
                _ => {}
            }
            let earlier = events[..number].iter().rev().map(|(_, event)| event);
            for line in chronicle_lines(texts, &company.players, earlier, event) {
                self.add(Entry { line, made, event: Some(number) });
            }
        }
        self.events_read = events.len();
        self.note_interruptions(texts, company, usize::MAX);
    }

    fn begin_turn(&mut self, texts: &Texts, company: &Company, seat: Seat, made: usize) {
        self.turns.push(Vec::new());
        let (number, player) =
            (self.skipped + self.turns.len(), texts.player(&company.players[seat]));
        self.note(Some(seat), t!(texts, "log-turn", number = number, player = player), made);
    }

    /// Notes the take-backs, timeouts and resignations that came before this move.
    fn note_interruptions(&mut self, texts: &Texts, company: &Company, before: usize) {
        let Company { players, takebacks, timeouts, resignations } = company;
        while let Some(&made) = takebacks.get(self.takebacks_read).filter(|&&it| it < before) {
            self.note(None, t!(texts, "log-takeback"), made);
            self.takebacks_read += 1;
        }
        while let Some(&(made, seat)) = timeouts.get(self.timeouts_read).filter(|it| it.0 < before)
        {
            let player = texts.player(&players[seat]);
            self.note(Some(seat), t!(texts, "log-timeout", player = player), made);
            self.timeouts_read += 1;
        }
        while let Some(&(made, seat)) =
            resignations.get(self.resignations_read).filter(|it| it.0 < before)
        {
            let player = texts.player(&players[seat]);
            self.note(Some(seat), t!(texts, "log-resigned", player = player), made);
            self.resignations_read += 1;
        }
    }

    fn note(&mut self, seat: Option<Seat>, text: String, made: usize) {
        self.add(Entry { line: Line { seat, text, points: None, place: None }, made, event: None });
    }

    fn add(&mut self, entry: Entry) {
        self.turns.last_mut().expect("a turn has begun").push(entry);
    }
}
