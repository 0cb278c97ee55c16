//! Driving a game: which rule lists, takes and runs what.

use thiserror::Error;

use super::{Dealer, Decision, Game, Move, MoveError, Sink, Step, Waiting, expansion::Verdict};

/// The game was handed a step, a tile or a card that it is not waiting for, and is unchanged.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("the game is not waiting for that")]
pub struct NotDue;

impl Game {
    /// Every legal move, with one of each group of look-alike rotations.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.list_moves(&mut moves);
        moves
    }

    /// Like [`Game::moves`], into a list that is cleared first and keeps its memory.
    pub fn list_moves(&self, moves: &mut Vec<Move>) {
        moves.clear();
        let Some(decision) = self.decision() else { return };
        match decision {
            Decision::Tile => self.list_tile_moves(moves),
            // Both arms mean the same, and the first compiles to what this decision needs alone.
            Decision::Figure => self.list_answers(Decision::Figure, moves),
            _ => self.list_other_answers(decision, moves),
        }
    }

    #[inline(never)]
    fn list_other_answers(&self, decision: Decision, moves: &mut Vec<Move>) {
        self.list_answers(decision, moves);
    }

    #[inline(always)]
    fn list_answers(&self, decision: Decision, moves: &mut Vec<Move>) {
        self.list_placements(decision, moves);
        each!(self.rules, |E| E::list_moves(self, decision, moves));
        if decision.is_open() {
            self.list_moves_beside(moves);
            if self.check_pass().is_ok() {
                moves.push(Move::Pass);
            }
        }
    }

    #[inline(always)]
    fn list_moves_beside(&self, moves: &mut Vec<Move>) {
        each!(self.rules, |E| E::list_moves_beside(self, moves));
    }

    /// Those of [`Game::moves`] after which the same decision is asked again.
    pub(crate) fn moves_beside(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.decision().is_some_and(Decision::is_open) {
            self.list_moves_beside(&mut moves);
        }
        moves
    }

    #[inline(always)]
    pub(super) fn has_move_beside(&self) -> bool {
        any!(self.rules, |E| E::has_move_beside(self))
    }

    #[inline(always)]
    fn check_pass(&self) -> Verdict {
        each!(self.rules, |E| E::check_pass(self)?);
        Ok(())
    }

    /// One of [`Game::moves`], each as likely, if `below(n)` is a random number under `n`. This is
    /// quicker than listing them, for which `scratch` is used where it cannot be avoided.
    pub fn random_move(
        &self,
        scratch: &mut Vec<Move>,
        mut below: impl FnMut(u32) -> u32,
    ) -> Option<Move> {
        self.random_tile_move(&mut below).or_else(|| {
            self.list_moves(scratch);
            (!scratch.is_empty()).then(|| scratch[below(scratch.len() as u32) as usize])
        })
    }

    /// Whether an open decision would have any answer but a pass.
    #[inline(always)]
    pub(super) fn has_choice(&self, decision: Decision) -> bool {
        self.has_placement(decision)
            || any!(self.rules, |E| E::has_move(self, decision))
            || self.has_move_beside()
    }

    /// Takes a move, and nothing more: the game may then wait for a step or a draw.
    ///
    /// # Errors
    /// If the move is not legal now. The game is then unchanged.
    #[inline(always)]
    pub fn apply(&mut self, answer: Move, events: &mut impl Sink) -> Result<(), MoveError> {
        let decision = match self.waiting() {
            Waiting::Decision(decision) => decision,
            Waiting::Over => return Err(MoveError::GameOver),
            Waiting::Draw(_) | Waiting::Step(_) => return Err(MoveError::NotAsked),
        };
        match (decision, answer) {
            (Decision::Tile, Move::Tile(square, rotation)) => {
                self.place_tile(square, rotation, events)
            }
            (Decision::Figure, Move::Figure(kind, spot)) => self.place_figure(kind, spot, events),
            (_, Move::Pass) if decision.is_open() => self.check_pass().map(|()| self.next_stage()),
            (_, Move::Figure(kind, spot)) if decision.figures_offered().contains(kind) => {
                self.deploy(kind, spot, events).map(|()| self.next_stage())
            }
            // An expansion that is not in play is asked too, since it can say why not.
            _ => first!(|E| E::apply(self, decision, answer, events))
                .unwrap_or(Err(MoveError::WrongDecision(decision))),
        }
    }

    /// Runs the step that the game waits for.
    ///
    /// # Errors
    /// If it waits for something else.
    #[inline(always)]
    pub fn run_step(&mut self, step: Step, events: &mut impl Sink) -> Result<(), NotDue> {
        if self.waiting() != Waiting::Step(step) {
            return Err(NotDue);
        }
        self.run_stage(events);
        Ok(())
    }

    /// Runs steps and draws until a decision is asked or the game is over.
    ///
    /// # Panics
    /// If the dealer belongs to another game.
    #[inline(always)]
    pub fn settle(&mut self, dealer: &mut Dealer, events: &mut impl Sink) {
        loop {
            let done = match self.waiting() {
                Waiting::Step(step) => self.run_step(step, events),
                Waiting::Draw(draw) => dealer.deal(draw, self, events),
                Waiting::Decision(_) | Waiting::Over => return,
            };
            done.expect("the dealer belongs to this game");
        }
    }

    /// Runs steps until the game needs a decision or something hidden. This is how far one can foresee.
    pub fn run_steps(&mut self, events: &mut impl Sink) {
        while let Waiting::Step(step) = self.waiting() {
            self.run_step(step, events).expect("the step is the one that is due");
        }
    }

    /// Takes a move and [settles](Game::settle) the game.
    ///
    /// # Errors
    /// If the move is not legal now. The game is then unchanged.
    ///
    /// # Panics
    /// If the dealer belongs to another game.
    pub fn play(
        &mut self,
        answer: Move,
        dealer: &mut Dealer,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        self.apply(answer, events)?;
        self.settle(dealer, events);
        debug_assert_eq!(self.check_invariants(), Ok(()), "after {answer}");
        Ok(())
    }
}
