//! The computers and the chat that answer a game's decisions.

use std::time::{Duration, Instant};

use super::say;
use crate::{
    chat::{ChatSeat, Connection, ConnectionState, Timing},
    job::Job,
    record::{Controller, Record},
    rules::{Game, Move},
};

pub struct Players {
    pub chat: ChatSeat,
    connection: Option<Connection>,
    reported: Option<ConnectionState>,
    /// A computer thinks on a thread of its own, so that the host's orders are answered meanwhile.
    thought: Option<Job<Option<Move>>>,
}

impl Players {
    pub fn new(timing: Timing, connection: Option<Connection>) -> Self {
        let chat = ChatSeat::new(timing, rand::random());
        Self { chat, connection, reported: None, thought: None }
    }

    pub fn can_play(&self, controller: Controller) -> bool {
        match controller {
            Controller::Human => false,
            Controller::Computer(_) => true,
            Controller::Chat => self.connection.is_some(),
        }
    }

    /// How soon [`Self::answer`] is worth asking again.
    pub fn patience(&self) -> Option<Duration> {
        self.thought.as_ref().map(|_| Duration::from_millis(2))
    }

    /// Ask about the same game until there is an answer.
    pub fn answer(&mut self, record: &Record, game: &Game) -> Option<Move> {
        match record.players[game.decider()?].controller {
            Controller::Human => None,
            Controller::Computer(bot) => {
                // One seed gives one match, but a search must not sample with the pile's own.
                let seed = (!record.setup.seed).wrapping_add(record.moves.len() as u64);
                let start = || {
                    let game = game.clone();
                    Job::start(move |stop| bot.choose(&game, seed, stop), || {})
                };
                let answer = *self.thought.get_or_insert_with(start).result()?;
                self.thought = None;
                answer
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
