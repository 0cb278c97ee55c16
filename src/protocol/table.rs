//! The game that the engine referees, with the record that `undo` and `save` need.

use super::Failure;
use crate::{
    record::{Controller, Player, Position, Record, Undo},
    rules::{Event, Game, Move, Setup},
};

pub struct Table {
    pub record: Record,
    position: Position,
    /// `new` has fixed its tokens. Those of a save were only drawn, and may give way after an undo.
    insists_on_tokens: bool,
}

impl Table {
    pub fn deal(setup: Setup) -> Result<Self, Failure> {
        let players = Player::seated(std::iter::repeat_n(Controller::Human, setup.players));
        let record = Record::new(players, setup);
        Ok(Self { position: record.opening()?, record, insists_on_tokens: true })
    }

    /// Takes up a game where it stands, without telling its past events.
    pub fn resume(record: Record) -> Self {
        let mut position = record.position(record.moves.len());
        position.events.clear();
        Self { record, position, insists_on_tokens: false }
    }

    pub fn game(&self) -> &Game {
        &self.position.game
    }

    /// What has happened since this was last asked.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.position.events.drain(..).map(|(_, event)| event).collect()
    }

    pub fn play(&mut self, answer: Move) -> Result<(), Failure> {
        self.position.play(answer).map_err(|illegal| Failure::Illegal(answer, illegal.cause))?;
        if let Some(token) = self.position.dealer.missed_token().filter(|_| self.insists_on_tokens)
        {
            *self = self.at(self.record.clone());
            return Err(Failure::NotInBag { bag: token.bag.key, token: token.name() });
        }
        self.record.moves.push(answer);
        Ok(())
    }

    /// The game without its last move. The record marks it if that move had shown a tile or a card.
    pub fn undone(&self) -> Result<Self, Failure> {
        let keep = self.record.moves.len().checked_sub(1).ok_or(Failure::NothingToUndo)?;
        let is_takeback = self.record.position(keep).game.draws() != self.game().draws();
        let mut record = self.record.clone();
        record.take_back(Undo { keep, is_takeback });
        Ok(self.at(record))
    }

    fn at(&self, record: Record) -> Self {
        Self { insists_on_tokens: self.insists_on_tokens, ..Self::resume(record) }
    }
}
