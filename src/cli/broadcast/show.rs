//! Plays a game at a pace, and publishes each moment of it.

use std::time::{Duration, Instant};

use super::{
    orders::{Order, Orders},
    say,
};
use crate::{
    broadcast::{Broadcast, Halt, Snapshot},
    chat::{Connection, ConnectionState, HostError, Outcome, Timing, Vote},
    host::{Attention, Desk, Host, TimeControl},
    record::{Controller, Record, printable},
    rules::Move,
    view::text::{Language, Texts},
};

/// How often chat is looked at. However many vote, viewers get no more updates than this.
const TICK: Duration = Duration::from_millis(100);

/// How often a computer's thought is looked at.
const THINKING: Duration = Duration::from_millis(2);

pub struct ChatLine {
    pub connection: Option<Connection>,
    pub timing: Timing,
    pub counts_shared_chat: bool,
}

pub struct Show {
    broadcast: Broadcast,
    chat: ChatLine,
    reported: Option<ConnectionState>,
    orders: Orders,
    is_paused: bool,
    /// So many moves are to be played without waiting.
    steps: usize,
    /// Whether any move or game is still to come.
    goes_on: bool,
    published: Snapshot,
}

impl Show {
    pub fn new(broadcast: Broadcast, language: Language, chat: ChatLine, orders: Orders) -> Self {
        let published = Snapshot { language, ..Snapshot::default() };
        Self {
            broadcast,
            chat,
            reported: None,
            orders,
            is_paused: false,
            steps: 0,
            goes_on: true,
            published,
        }
    }

    /// Replays the script's moves after the first `from`, and plays on for as long as someone can.
    pub fn play(&mut self, script: &Record, from: usize, pace: Duration) -> Host {
        let opening = Record { concluded: false, ..script.beginning(from) };
        // One seed gives one match, but a search must not sample with the pile's own.
        let desk = Desk::new(!script.setup.seed, || {});
        let mut host = Host::new(opening, TimeControl::default(), Box::new(desk), Instant::now());
        host.chat.set_timing(self.chat.timing);
        host.chat.count_shared_chat(self.chat.counts_shared_chat);
        while let Some(seat) = host.game().decider() {
            let scripted = script.moves.get(host.record().moves.len()).copied();
            if scripted.is_none() && (script.concluded || !self.can_play(host.controller(seat))) {
                break;
            }
            self.publish_game(&host, script, self.is_paused.then_some(Halt::Paused));
            let answer = self.await_move(&mut host, scripted, Instant::now() + pace);
            host.play(answer).expect("players and saves make legal moves");
        }
        if script.concluded {
            host.conclude();
        }
        self.publish_game(&host, script, (!host.game().is_over()).then_some(Halt::Unfinished));
        self.sum_up(&host);
        host
    }

    fn can_play(&self, controller: Controller) -> bool {
        match controller {
            Controller::Human | Controller::Guest => false,
            Controller::Computer(_) => true,
            Controller::Chat => self.chat.connection.is_some(),
        }
    }

    /// Keeps the last moment on the air for so long, or for ever.
    pub fn linger(&mut self, mut host: Host, time: Option<Duration>) {
        let due = time.map(|time| Instant::now() + time);
        (self.steps, self.goes_on) = (0, due.is_some());
        while !due.is_some_and(|due| self.has_come(due)) {
            self.listen(&mut host, TICK);
        }
    }

    fn await_move(&mut self, host: &mut Host, mut answer: Option<Move>, due: Instant) -> Move {
        loop {
            if answer.is_none() {
                host.attend(Instant::now(), Attention::Ready, self.chat.connection.as_ref());
                answer = host.answer();
            }
            if self.is_paused {
                // A vote may have opened since the order was given.
                _ = host.chat.pause();
            }
            if self.steps > 0 && is_voting(host) {
                self.steps = 0;
                say("a vote has opened, so the step is dropped");
            }
            self.publish_changes(host);
            let wait = match answer {
                Some(_) if !self.is_paused => {
                    due.saturating_duration_since(Instant::now()).min(TICK)
                }
                None if host.is_thinking() => THINKING,
                _ => TICK,
            };
            if self.steps == 0 || answer.is_none() {
                self.listen(host, wait);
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

    /// Waits for so long, or until the host has typed something, and answers that.
    fn listen(&mut self, host: &mut Host, time: Duration) {
        let state = self.chat.connection.as_ref().map(Connection::state);
        if let Some(state) = state.filter(|state| Some(state) != self.reported.as_ref()) {
            say(format_args!("chat: {state}"));
            self.reported = Some(state);
        }
        if let Some(order) = self.orders.within(time) {
            say(self.obey(host, order).unwrap_or_else(|refusal| refusal.to_string()));
        }
    }

    fn obey(&mut self, host: &mut Host, order: Order) -> Result<String, HostError> {
        Ok(match order {
            Order::Pause => {
                self.is_paused = true;
                "paused".into()
            }
            Order::Resume => {
                self.is_paused = false;
                _ = host.chat.resume();
                "resumed".into()
            }
            Order::Step if !self.goes_on => "no move is left to play".into(),
            Order::Step if is_voting(host) => "a vote is open: `overrule LETTER` ends it".into(),
            Order::Step => {
                self.steps += 1;
                "stepping".into()
            }
            Order::Extend(more) => {
                host.chat.extend(more)?;
                format!("the vote has {} s more", more.as_secs_f64())
            }
            Order::Overrule(letter) => {
                host.chat.overrule(letter)?;
                let when = if self.is_paused {
                    " after `resume`, or move by move with `step`"
                } else {
                    ""
                };
                format!("overruled: {} is played{when}", letter.to_ascii_uppercase())
            }
        })
    }

    fn publish_game(&mut self, host: &Host, script: &Record, halt: Option<Halt>) {
        // The script has the marks of take-backs, timeouts and resignations.
        let Record { moves, concluded, .. } = host.record().clone();
        let record = Record { concluded, ..script.beginning(moves.len()) };
        self.published.game =
            Snapshot::of(&Record { moves, ..record }, host.game(), &host.position().events).game;
        self.publish(host, halt);
    }

    /// The broadcast counts a vote's time down by itself.
    fn publish_changes(&mut self, host: &Host) {
        let timeless = |vote| Vote { remaining: Duration::ZERO, ..vote };
        let (old, halt) = (&self.published, self.is_paused.then_some(Halt::Paused));
        let (vote, outcome) = voting(host);
        if (vote.map(timeless), &outcome, halt)
            != (old.vote.clone().map(timeless), &old.outcome, old.halt)
        {
            self.publish(host, halt);
        }
    }

    fn publish(&mut self, host: &Host, halt: Option<Halt>) {
        (self.published.vote, self.published.outcome) = voting(host);
        self.published.halt = halt;
        self.broadcast.publish(self.published.clone());
    }

    fn sum_up(&self, host: &Host) {
        let (record, game) = (host.record(), host.game());
        let texts = Texts::new(self.published.language);
        let scores = record.players.iter().zip(game.scores());
        let scores: Vec<_> = scores
            .map(|(player, score)| format!("{} {score}", printable(&texts.player(player))))
            .collect();
        let ending = if game.is_over() { "game over" } else { "the file ends here" };
        say(format_args!("{ending}: {}", scores.join(", ")));
    }
}

fn is_voting(host: &Host) -> bool {
    host.chat.vote(Instant::now()).is_some()
}

fn voting(host: &Host) -> (Option<Vote>, Option<Outcome>) {
    (host.chat.vote(Instant::now()), host.chat.outcome().cloned())
}
