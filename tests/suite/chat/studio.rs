//! A game with chat in every seat, a server, and a clock that only the test moves.

use std::time::{Duration, Instant};

use lazaret::{
    bot::Bot,
    chat::{ChatSeat, Connection, ConnectionState, Patience, Timing, Vote},
    rules::{Move, Setup},
};

use super::{
    eventually,
    irc::{self, CHANNEL, Irc, Welcome},
    until,
};
use crate::common::Table;

pub const TIMING: Timing = Timing { vote: Duration::from_secs(20), grace: Duration::from_secs(4) };

/// Quick to try again, and slow to give up on a busy machine.
pub const EAGER: Patience = Patience {
    answer: Duration::from_secs(100),
    first_wait: Duration::from_millis(10),
    longest_wait: Duration::from_millis(80),
};

pub fn connect(url: &str, patience: Patience) -> Connection {
    Connection::with_patience(url.parse().unwrap(), CHANNEL.parse().unwrap(), patience, || {})
}

#[track_caller]
pub fn await_state(connection: &Connection, state: &ConnectionState) {
    until(&state.to_string(), || connection.state() == *state);
}

/// Returns when the connection has taken in all that was sent, by having its state change after it.
pub fn flush(irc: &Irc, connection: &Connection) {
    irc.send(&irc::suspended());
    await_state(connection, &ConnectionState::Suspended);
    irc.send(&irc::joined());
    await_state(connection, &ConnectionState::Joined);
}

pub struct Studio {
    pub table: Table,
    pub seat: ChatSeat,
    pub irc: Irc,
    pub connection: Connection,
    pub now: Instant,
}

pub enum Next {
    Vote(Vote),
    Move(Move),
}

impl Studio {
    pub fn new(table: Table) -> Self {
        let irc = Irc::start(Welcome::Join);
        let connection = connect(&irc.url(), EAGER);
        await_state(&connection, &ConnectionState::Joined);
        Self { table, seat: ChatSeat::new(TIMING, 1), irc, connection, now: Instant::now() }
    }

    /// The start of a turn that has five good options, and many other squares for its tile.
    pub fn midgame() -> Self {
        let mut table = Table::new(&Setup::new(2, "farmers".parse().unwrap(), 3));
        while table.game.turn_number() < 22 {
            table.step(Bot::Greedy);
        }
        Self::new(table)
    }

    pub fn poll(&mut self) -> Option<Move> {
        self.seat.poll(Some(&self.table.game), Some(&self.connection), self.now)
    }

    pub fn pass_time(&mut self, time: Duration) -> Option<Move> {
        self.now += time;
        self.irc.pass_time(time);
        self.poll()
    }

    /// Waits out the pause between two questions, and then for the seat to have thought.
    pub fn next(&mut self) -> Next {
        self.now += TIMING.grace;
        self.irc.pass_time(TIMING.grace);
        eventually("a vote or a move", || {
            self.poll().map(Next::Move).or_else(|| self.seat.vote(self.now).map(Next::Vote))
        })
    }

    #[track_caller]
    pub fn open_vote(&mut self) -> Vote {
        match self.next() {
            Next::Vote(vote) => vote,
            Next::Move(answer) => panic!("`{answer}` was played without a vote"),
        }
    }

    #[track_caller]
    pub fn vote(&self) -> Vote {
        self.seat.vote(self.now).expect("a vote is open")
    }

    /// Has these viewers' messages counted.
    pub fn hear(&mut self, messages: &[(usize, &str)]) {
        self.irc.say_all(messages.iter().map(|&(user, text)| (user, text.into())));
        flush(&self.irc, &self.connection);
        self.poll();
    }

    pub fn counts(&self) -> Vec<u32> {
        self.vote().options.iter().map(|option| option.votes).collect()
    }

    /// Lets the vote run out, and gives the moves that the seat would then play.
    pub fn close(&mut self) -> Vec<Move> {
        self.pass_time(self.vote().remaining + TIMING.grace).expect("the vote is over");
        let (mut ahead, made) = (self.table.clone(), self.table.moves.len());
        while ahead.game.turn_number() == self.table.game.turn_number() {
            ahead.play(self.seat.poll(Some(&ahead.game), None, self.now).expect("it is decided"));
        }
        ahead.moves.split_off(made)
    }

    /// Checks that the seat plays these moves with no further vote, also after frames between them
    /// in which nothing is asked.
    #[track_caller]
    pub fn play_out(&mut self, moves: &[Move]) {
        for &expected in moves {
            assert_eq!(self.poll(), Some(expected));
            self.table.play(expected);
            assert_eq!(self.seat.poll(None, Some(&self.connection), self.now), None);
        }
    }
}
