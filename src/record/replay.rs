//! Turning what a file says into a valid record, by playing it.

use super::{Player, Position, Record, error::Fault};
use crate::rules::Setup;

/// A record that grows only by legal moves, with the game that they lead to.
pub struct Replay {
    pub record: Record,
    pub position: Position,
}

impl Replay {
    pub fn new(players: Vec<Player>, setup: Setup) -> Result<Self, Fault> {
        let record = Record::new(players, setup);
        let position = record.opening()?;
        for (seat, player) in record.players.iter().enumerate() {
            if record.players[..seat].iter().any(|other| other.colour == player.colour) {
                return Err(Fault::SharedColour(player.colour));
            }
        }
        Ok(Self { record, position })
    }

    /// Plays these moves, and stops before the first that is misspelt or illegal.
    pub fn play(&mut self, moves: &[String]) -> Result<(), Fault> {
        for text in moves {
            let number = self.record.moves.len() + 1;
            let attempt = text.parse().map_err(|cause| Fault::Notation(number, cause))?;
            self.position.play(attempt)?;
            self.record.moves.push(attempt);
        }
        Ok(())
    }
}
