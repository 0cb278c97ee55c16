//! Playing a record again, and finding what an undo takes back.

use thiserror::Error;

use super::{Controller, Record};
use crate::rules::{
    Dealer, Event, Game, MAX_PLAYERS, Move, MoveError, Seat, SetupError, seen::Seen,
};

/// A game after some of its moves.
#[derive(Clone, Debug)]
pub struct Position {
    pub game: Game,
    pub dealer: Dealer,
    /// All that has happened, each with the number of moves made by then.
    pub events: Vec<(usize, Event)>,
    made: usize,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("move {number}, `{attempt}`, is not legal: {cause}")]
pub struct IllegalMove {
    /// From 1.
    pub number: usize,
    pub attempt: Move,
    pub cause: MoveError,
}

impl Position {
    pub fn play(&mut self, attempt: Move) -> Result<(), IllegalMove> {
        let number = self.made + 1;
        let mut events = Vec::new();
        let played = self.game.play(attempt, &mut self.dealer, &mut events);
        played.map_err(|cause| IllegalMove { number, attempt, cause })?;
        self.made = number;
        self.events.extend(events.into_iter().map(|event| (number, event)));
        Ok(())
    }

    /// All that the draws have shown.
    pub(crate) fn seen(&self) -> Seen {
        Seen::of(self.events.iter().map(|(_, event)| event))
    }

    pub(crate) fn conclude(&mut self) {
        self.game.conclude();
        self.settle();
    }

    fn settle(&mut self) {
        let mut events = Vec::new();
        self.game.settle(&mut self.dealer, &mut events);
        self.events.extend(events.into_iter().map(|event| (self.made, event)));
    }
}

/// What an undo would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    /// The number of moves that stay.
    pub keep: usize,
    /// It goes back past something hidden that has since been shown.
    pub is_takeback: bool,
}

impl Record {
    /// The game before its first move.
    pub fn opening(&self) -> Result<Position, SetupError> {
        let (game, dealer) = self.setup.deal()?;
        let mut position = Position { game, dealer, events: Vec::new(), made: 0 };
        position.settle();
        Ok(position)
    }

    /// The game after so many moves, or after all if there are fewer.
    ///
    /// # Panics
    /// If the record is not valid. Those that were played or read from a file are.
    pub fn position(&self, moves: usize) -> Position {
        let mut position = self.opening().expect("a record's set-up is valid");
        for &made in self.moves.iter().take(moves) {
            position.play(made).expect("a record's moves are legal");
        }
        if self.concluded && moves >= self.moves.len() {
            position.conclude();
        }
        position
    }

    /// The record as it was after so many moves.
    pub fn beginning(&self, moves: usize) -> Self {
        let mut beginning = self.clone();
        beginning.concluded &= moves >= self.moves.len();
        beginning.moves.truncate(moves);
        beginning.takebacks.retain(|&kept| kept <= moves);
        beginning.timeouts.retain(|&(made, _)| made < moves);
        beginning.resignations.retain(|&(made, _)| made <= moves);
        beginning
    }

    /// What an undo takes back, if anything. `shown` is the game as far as the players have seen it.
    ///
    /// Until a tile or card is drawn, it is a person's last decision. After that it is all that this
    /// person decided in that turn, with all that followed, and only in a casual game.
    pub fn undo(&self, shown: &Game) -> Option<Undo> {
        let is_at_the_desk = |seat: Seat| self.players[seat].controller == Controller::Human;
        let [turn, decision] = self.ways_back(shown, is_at_the_desk)?;
        if decision.is_takeback { self.casual.then_some(turn) } else { Some(decision) }
    }

    /// What an undo takes back that others are asked for: all that one of these seats last decided
    /// in one turn. In a strict game that has drawn since, it is their last decision at most.
    pub fn undo_for(&self, party: &[Seat], shown: &Game) -> Option<Undo> {
        let ways = self.ways_back(shown, |seat| party.contains(&seat))?;
        ways.into_iter().find(|undo| self.casual || !undo.is_takeback)
    }

    /// To before the last decision of one of some seats, and before that seat's first in that turn.
    fn ways_back(&self, shown: &Game, is_own: impl Fn(Seat) -> bool) -> Option<[Undo; 2]> {
        let mut position = self.opening().ok()?;
        let (mut last, mut first_decisions) = (None, [None; MAX_PLAYERS]);
        for (index, &made) in self.moves.iter().enumerate() {
            let game = &position.game;
            if game.opens_turn() {
                first_decisions = [None; MAX_PLAYERS];
            }
            let seat = game.decider()?;
            let here = Undo { keep: index, is_takeback: game.draws() != shown.draws() };
            let first = *first_decisions[seat].get_or_insert(here);
            if is_own(seat) {
                last = Some([first, here]);
            }
            position.play(made).ok()?;
        }
        last
    }

    /// Forgets the moves that an undo takes back, and returns them.
    pub fn take_back(&mut self, undo: Undo) -> Vec<Move> {
        // The resignation that ended the game goes with its end. Others stand.
        if std::mem::take(&mut self.concluded) {
            self.resignations.pop_if(|it| it.0 == self.moves.len());
        }
        for mark in
            self.takebacks.iter_mut().chain(self.resignations.iter_mut().map(|it| &mut it.0))
        {
            *mark = undo.keep.min(*mark);
        }
        self.takebacks.extend(undo.is_takeback.then_some(undo.keep));
        self.takebacks.dedup();
        self.timeouts.retain(|&(made, _)| made < undo.keep);
        self.moves.split_off(undo.keep)
    }
}
