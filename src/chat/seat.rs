//! A seat that chat plays: it thinks of options, holds the vote, and plays the winner.

use std::time::{Duration, Instant};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use thiserror::Error;

use super::{
    Connection, ConnectionState, Ground, Outcome, Timing, Vote, countdown::Countdown,
    options::Options, tally::Tally, thought::Thought,
};
use crate::rules::{Decision, Game, Move};

/// Answers for all of chat's seats in a game. It never blocks, and never reads a clock.
pub struct ChatSeat {
    timing: Timing,
    rng: Xoshiro256PlusPlus,
    stage: Stage,
    questions: u64,
    /// When a question was last on the screen.
    last_shown: Option<Instant>,
    is_heard: bool,
    counts_shared_chat: bool,
    outcome: Option<Outcome>,
}

enum Stage {
    Idle,
    Thinking(Thought),
    Voting(Box<Question>),
    /// The winner's moves, each with the position that it answers.
    Playing(Vec<(Game, Move)>),
}

struct Question {
    game: Game,
    tally: Tally,
    countdown: Countdown,
    is_shown: bool,
}

/// Why the host's order is not carried out.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum HostError {
    #[error("no vote is open")]
    NoVote,
    #[error("the vote has no option {0:?}")]
    NoOption(char),
}

impl ChatSeat {
    /// The seed decides the order of the letters. Viewers see that, so it must not be the game's.
    pub fn new(timing: Timing, seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            timing,
            rng,
            stage: Stage::Idle,
            questions: 0,
            last_shown: None,
            is_heard: false,
            counts_shared_chat: true,
            outcome: None,
        }
    }

    /// Call this every frame, with the game whenever it waits for a decision of chat's. It gives
    /// the answer once there is one, and again for as long as the game stands there.
    ///
    /// Without a game, an open vote is hidden and its countdown held.
    pub fn poll(
        &mut self,
        asked: Option<&Game>,
        connection: Option<&Connection>,
        now: Instant,
    ) -> Option<Move> {
        // Those that came while no question was open are dropped here.
        let mut ballots = connection.map(Connection::take_ballots).unwrap_or_default();
        ballots.retain(|ballot| self.counts_shared_chat || !ballot.is_relayed);
        self.is_heard = connection.is_some_and(|it| it.state() == ConnectionState::Joined);
        let asked = asked.filter(|game| game.decision().is_some());
        if let Stage::Voting(question) = &mut self.stage {
            ballots.into_iter().for_each(|ballot| question.tally.count(ballot));
            question.is_shown = asked == Some(&question.game);
            if !question.is_shown {
                question.countdown.hold();
            }
        }
        let game = asked?;
        match &mut self.stage {
            Stage::Playing(plan) if plan.iter().any(|step| step.0 == *game) => {}
            Stage::Voting(question) if question.is_shown => {
                self.last_shown = Some(now);
                question.countdown.run(now);
                if question.countdown.is_over() {
                    let (turn, ground) = question.tally.leader();
                    self.close(turn, ground);
                }
            }
            Stage::Thinking(thought) if thought.is_about(game) => {
                // A lagging viewer still answers the last question, and must not answer this one.
                let is_quiet = self.last_shown.is_none_or(|then| now - then >= self.timing.grace);
                if let Some(options) =
                    thought.options(now).filter(|it| is_quiet || it.offered.len() == 1).cloned()
                {
                    self.put(game, options, now);
                }
            }
            _ => self.stage = Stage::Thinking(Thought::about(game, now)),
        }
        let Stage::Playing(plan) = &self.stage else { return None };
        plan.iter().find(|step| step.0 == *game).map(|step| step.1)
    }

    fn put(&mut self, game: &Game, options: Options, now: Instant) {
        if let [only] = options.offered[..] {
            self.stage = Stage::Playing(plan(game, &options.turns[only].moves));
            return;
        }
        // What comes up in the course of a turn is a smaller matter than the tile.
        let share = if game.decision() == Some(Decision::Tile) { 1 } else { 2 };
        let mut countdown = Countdown::new(self.timing.vote / share, self.timing.grace);
        countdown.run(now);
        let (game, tally) = (game.clone(), Tally::new(options, &mut self.rng));
        self.stage = Stage::Voting(Box::new(Question { game, tally, countdown, is_shown: true }));
        self.questions += 1;
        self.last_shown = Some(now);
    }

    fn close(&mut self, turn: usize, ground: Ground) {
        let Stage::Voting(question) = &self.stage else { return };
        let Question { game, tally, .. } = &**question;
        let ((votes, total), moves) = (tally.votes(turn), tally.moves(turn));
        self.outcome = game.decider().map(|seat| Outcome {
            question: self.questions,
            seat,
            winner: tally.name(turn),
            moves: moves.into(),
            votes,
            total,
            ground,
        });
        self.stage = Stage::Playing(plan(game, moves));
    }

    /// How the last vote ended.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The vote to show, if one is open.
    pub fn vote(&self, now: Instant) -> Option<Vote> {
        let Stage::Voting(question) = &self.stage else { return None };
        let Question { game, tally, countdown, is_shown: true } = &**question else { return None };
        let (others, unnamed): (Vec<_>, Vec<_>) =
            tally.further_squares().into_iter().partition(|&(_, votes)| votes > 0);
        Some(Vote {
            question: self.questions,
            seat: game.decider()?,
            options: tally.standing(),
            others,
            example: unnamed.first().map(|it| it.0),
            is_heard: self.is_heard,
            phase: countdown.phase(now),
            remaining: countdown.remaining(now),
            length: countdown.length(),
        })
    }

    /// Stops this vote's countdown. Ballots still count.
    pub fn pause(&mut self) -> Result<(), HostError> {
        self.question().map(|it| it.countdown.set_paused(true))
    }

    pub fn resume(&mut self) -> Result<(), HostError> {
        self.question().map(|it| it.countdown.set_paused(false))
    }

    pub fn extend(&mut self, more: Duration) -> Result<(), HostError> {
        self.question().map(|it| it.countdown.extend(more))
    }

    /// Ends the vote, and has this option played.
    pub fn overrule(&mut self, letter: char) -> Result<(), HostError> {
        let turn = self.question()?.tally.turn_under(letter).ok_or(HostError::NoOption(letter))?;
        self.close(turn, Ground::Host);
        Ok(())
    }

    /// It holds from the next question on.
    pub fn set_timing(&mut self, timing: Timing) {
        self.timing = timing;
    }

    /// Whether the votes count that Shared Chat brings from other channels.
    pub fn count_shared_chat(&mut self, counts: bool) {
        self.counts_shared_chat = counts;
    }

    /// Forgets the vote and its winner. After an undo or a load, chat is then asked anew.
    pub fn void(&mut self) {
        self.stage = Stage::Idle;
        self.outcome = None;
    }

    fn question(&mut self) -> Result<&mut Question, HostError> {
        match &mut self.stage {
            Stage::Voting(question) => Ok(question),
            _ => Err(HostError::NoVote),
        }
    }
}

fn plan(game: &Game, moves: &[Move]) -> Vec<(Game, Move)> {
    let mut ahead = game.clone();
    let step = |&answer: &Move| {
        let before = ahead.clone();
        ahead.apply(answer, &mut ()).expect("an option is a legal turn");
        ahead.run_steps(&mut ());
        (before, answer)
    };
    moves.iter().map(step).collect()
}
