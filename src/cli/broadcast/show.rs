//! Plays a game at a pace, and publishes each moment of it.

use std::time::{Duration, Instant};

use super::{
    orders::{Order, Orders},
    players::Players,
    say,
};
use crate::{
    broadcast::{Broadcast, Halt, Snapshot},
    chat::{HostError, Outcome, Vote},
    record::{Position, Record, printable},
    rules::Move,
    view::text::{Language, Texts},
};

/// How often chat is looked at. However many vote, viewers get no more updates than this.
const TICK: Duration = Duration::from_millis(100);

pub struct Show {
    broadcast: Broadcast,
    players: Players,
    orders: Orders,
    is_paused: bool,
    /// So many moves are to be played without waiting.
    steps: usize,
    /// Whether any move or game is still to come.
    goes_on: bool,
    published: Snapshot,
}

impl Show {
    pub fn new(broadcast: Broadcast, language: Language, players: Players, orders: Orders) -> Self {
        let published = Snapshot { language, ..Snapshot::default() };
        Self { broadcast, players, orders, is_paused: false, steps: 0, goes_on: true, published }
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
            self.publish_game(&record, &position, self.is_paused.then_some(Halt::Paused));
            let answer = self.await_move(&record, &position, scripted, Instant::now() + pace);
            position.play(answer).expect("players and saves make legal moves");
            record.moves.push(answer);
        }
        if script.concluded {
            (record, position) = (script.clone(), script.position(usize::MAX));
        }
        self.publish_game(
            &record,
            &position,
            (!position.game.is_over()).then_some(Halt::Unfinished),
        );
        self.sum_up(&record, &position);
    }

    /// Keeps the last moment on the air for so long, or for ever.
    pub fn linger(&mut self, time: Option<Duration>) {
        let due = time.map(|time| Instant::now() + time);
        (self.steps, self.goes_on) = (0, due.is_some());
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
            if self.steps > 0 && self.is_voting() {
                self.steps = 0;
                say("a vote has opened, so the step is dropped");
            }
            self.publish_changes();
            let left = due.saturating_duration_since(Instant::now());
            let is_only_early = answer.is_some() && !self.is_paused;
            if self.steps == 0 || answer.is_none() {
                let wait =
                    if is_only_early { Some(left.min(TICK)) } else { self.players.patience() };
                self.attend(wait.unwrap_or(TICK));
            }
            if let Some(answer) = answer.filter(|_| self.has_come(due)) {
                return answer;
            }
        }
    }

    fn is_voting(&self) -> bool {
        self.players.chat.vote(Instant::now()).is_some()
    }

    /// Uses up one of the host's steps, if there is one.
    fn has_come(&mut self, due: Instant) -> bool {
        let is_stepped = self.steps > 0;
        self.steps -= usize::from(is_stepped);
        is_stepped || !self.is_paused && Instant::now() >= due
    }

    /// Waits for so long, or until the host has typed something, and answers that.
    fn attend(&mut self, time: Duration) {
        self.players.report();
        if let Some(order) = self.orders.within(time) {
            say(self.obey(order).unwrap_or_else(|refusal| refusal.to_string()));
        }
    }

    fn obey(&mut self, order: Order) -> Result<String, HostError> {
        Ok(match order {
            Order::Pause => {
                self.is_paused = true;
                "paused".into()
            }
            Order::Resume => {
                self.is_paused = false;
                _ = self.players.chat.resume();
                "resumed".into()
            }
            Order::Step if !self.goes_on => "no move is left to play".into(),
            Order::Step if self.is_voting() => "a vote is open: `overrule LETTER` ends it".into(),
            Order::Step => {
                self.steps += 1;
                "stepping".into()
            }
            Order::Extend(more) => {
                self.players.chat.extend(more)?;
                format!("the vote has {} s more", more.as_secs_f64())
            }
            Order::Overrule(letter) => {
                self.players.chat.overrule(letter)?;
                let when = if self.is_paused {
                    " after `resume`, or move by move with `step`"
                } else {
                    ""
                };
                format!("overruled: {} is played{when}", letter.to_ascii_uppercase())
            }
        })
    }

    fn publish_game(&mut self, record: &Record, position: &Position, halt: Option<Halt>) {
        self.published.game = Snapshot::of(record, &position.game, &position.events).game;
        self.publish(halt);
    }

    /// The broadcast counts a vote's time down by itself.
    fn publish_changes(&mut self) {
        let timeless = |vote| Vote { remaining: Duration::ZERO, ..vote };
        let (old, halt) = (&self.published, self.is_paused.then_some(Halt::Paused));
        let (vote, outcome) = self.standing();
        if (vote.map(timeless), &outcome, halt)
            != (old.vote.clone().map(timeless), &old.outcome, old.halt)
        {
            self.publish(halt);
        }
    }

    fn standing(&self) -> (Option<Vote>, Option<Outcome>) {
        (self.players.chat.vote(Instant::now()), self.players.chat.outcome().cloned())
    }

    fn publish(&mut self, halt: Option<Halt>) {
        (self.published.vote, self.published.outcome) = self.standing();
        self.published.halt = halt;
        self.broadcast.publish(self.published.clone());
    }

    fn sum_up(&self, record: &Record, Position { game, .. }: &Position) {
        let texts = Texts::new(self.published.language);
        let scores = record.players.iter().zip(game.scores());
        let scores: Vec<_> = scores
            .map(|(player, score)| format!("{} {score}", printable(&texts.player(player))))
            .collect();
        let ending = if game.is_over() { "game over" } else { "the file ends here" };
        say(format_args!("{ending}: {}", scores.join(", ")));
    }
}
