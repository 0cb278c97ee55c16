//! Plays a game at a pace, and publishes each moment of it.

use std::time::{Duration, Instant};

use super::{
    orders::{Order, Orders},
    players::Players,
    say,
};
use crate::{
    broadcast::{Broadcast, Snapshot},
    chat::{HostError, Vote},
    record::{Position, Record, printable},
    rules::Move,
    view::text::{Language, Texts},
};

/// How often chat is looked at. However many vote, viewers get no more updates than this.
const TICK: Duration = Duration::from_millis(100);

pub struct Show {
    broadcast: Broadcast,
    language: Language,
    players: Players,
    orders: Orders,
    is_paused: bool,
    /// So many moves are to be played without waiting.
    steps: usize,
    /// The vote as it was last published.
    vote: Option<Vote>,
}

impl Show {
    pub fn new(broadcast: Broadcast, language: Language, players: Players, orders: Orders) -> Self {
        Self { broadcast, language, players, orders, is_paused: false, steps: 0, vote: None }
    }

    /// Replays the script's moves after the first `from`, and plays on for as long as someone can.
    pub fn play(&mut self, script: &Record, from: usize, pace: Duration) {
        let moves = script.moves.iter().copied().take(from).collect();
        let mut record = Record { moves, concluded: false, ..script.clone() };
        let mut position = record.position(from);
        self.players.chat.void();
        while let Some(seat) = position.game.decider() {
            let scripted = script.moves.get(record.moves.len()).copied();
            let can_play =
                !script.concluded && self.players.can_play(record.players[seat].controller);
            if scripted.is_none() && !can_play {
                break;
            }
            self.publish(&record, &position);
            let answer = self.await_move(&record, &position, scripted, Instant::now() + pace);
            position.play(answer).expect("players and saves make legal moves");
            record.moves.push(answer);
        }
        if script.concluded {
            (record, position) = (script.clone(), script.position(usize::MAX));
        }
        self.publish(&record, &position);
        self.sum_up(&record, &position);
    }

    /// Keeps the last moment on the air for so long, or for ever.
    pub fn linger(&mut self, time: Option<Duration>) {
        let due = time.map(|time| Instant::now() + time);
        while !due.is_some_and(|due| self.has_come(due)) {
            self.attend(TICK);
        }
    }

    fn await_move(
        &mut self,
        record: &Record,
        position: &Position,
        mut answer: Option<Move>,
        due: Instant,
    ) -> Move {
        loop {
            answer = answer.or_else(|| self.players.answer(record, &position.game));
            if self.is_paused {
                // A vote may have opened since the order was given.
                _ = self.players.chat.pause();
            }
            if self.has_vote_changed() {
                self.publish(record, position);
            }
            let left = due.saturating_duration_since(Instant::now());
            let is_only_early = answer.is_some() && !self.is_paused;
            if self.steps == 0 || answer.is_none() {
                self.attend(if is_only_early { left.min(TICK) } else { TICK });
            }
            if let Some(answer) = answer.filter(|_| self.has_come(due)) {
                return answer;
            }
        }
    }

    /// Uses up one of the host's steps, if there is one.
    fn has_come(&mut self, due: Instant) -> bool {
        let is_stepped = self.steps > 0;
        self.steps -= usize::from(is_stepped);
        is_stepped || !self.is_paused && Instant::now() >= due
    }

    /// Waits for so long, or until the host has typed something.
    fn attend(&mut self, time: Duration) {
        self.players.report();
        if let Some(Err(refusal)) = self.orders.within(time).map(|order| self.obey(order)) {
            say(refusal);
        }
    }

    fn obey(&mut self, order: Order) -> Result<(), HostError> {
        let chat = &mut self.players.chat;
        match order {
            Order::Pause => {
                self.is_paused = true;
                say("paused");
            }
            Order::Resume => {
                self.is_paused = false;
                _ = chat.resume();
                say("resumed");
            }
            Order::Step => self.steps += 1,
            Order::Extend(more) => chat.extend(more)?,
            Order::Overrule(letter) => chat.overrule(letter)?,
        }
        Ok(())
    }

    /// The broadcast counts a vote's time down by itself.
    fn has_vote_changed(&self) -> bool {
        let timeless = |vote| Vote { remaining: Duration::ZERO, ..vote };
        self.players.chat.vote(Instant::now()).map(timeless) != self.vote.clone().map(timeless)
    }

    fn publish(&mut self, record: &Record, position: &Position) {
        self.vote = self.players.chat.vote(Instant::now());
        let snapshot = Snapshot::of(record, &position.game, &position.events);
        self.broadcast.publish(Snapshot {
            language: self.language,
            vote: self.vote.clone(),
            ..snapshot
        });
    }

    fn sum_up(&self, record: &Record, Position { game, .. }: &Position) {
        let texts = Texts::new(self.language);
        let scores = record.players.iter().zip(game.scores());
        let scores: Vec<_> = scores
            .map(|(player, score)| format!("{} {score}", printable(&texts.player(player))))
            .collect();
        let ending = if game.is_over() { "game over" } else { "the file ends here" };
        say(format_args!("{ending}: {}", scores.join(", ")));
    }
}
