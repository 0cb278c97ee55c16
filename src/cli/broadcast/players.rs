//! The computers and the chat that answer a game's decisions.

use std::{sync::atomic::AtomicBool, time::Instant};

use super::say;
use crate::{
    chat::{ChatSeat, Connection, ConnectionState, Timing},
    record::{Controller, Record},
    rules::{Game, Move},
};

pub struct Players {
    pub chat: ChatSeat,
    connection: Option<Connection>,
    reported: Option<ConnectionState>,
}

impl Players {
    pub fn new(timing: Timing, connection: Option<Connection>) -> Self {
        Self { chat: ChatSeat::new(timing, rand::random()), connection, reported: None }
    }

    pub fn can_play(&self, controller: Controller) -> bool {
        match controller {
            Controller::Human => false,
            Controller::Computer(_) => true,
            Controller::Chat => self.connection.is_some(),
        }
    }

    /// A computer answers before this returns, and chat on a later call.
    pub fn answer(&mut self, record: &Record, game: &Game) -> Option<Move> {
        match record.players[game.decider()?].controller {
            Controller::Human => None,
            Controller::Computer(bot) => {
                // One seed gives one match, but a search must not sample with the pile's own.
                let seed = (!record.setup.seed).wrapping_add(record.moves.len() as u64);
                bot.choose(game, seed, &AtomicBool::new(false))
            }
            Controller::Chat => {
                self.chat.poll(Some(game), self.connection.as_ref(), Instant::now())
            }
        }
    }

    /// Prints the connection's state if it has changed.
    pub fn report(&mut self) {
        let state = self.connection.as_ref().map(Connection::state);
        if let Some(state) = state.filter(|state| Some(state) != self.reported.as_ref()) {
            say(format_args!("chat: {state}"));
            self.reported = Some(state);
        }
    }
}
