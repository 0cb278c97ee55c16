//! Driving a game: which rule lists, takes and runs what.

use thiserror::Error;

use super::{Dealer, Decision, Draw, FigureKind, Game, Move, MoveError, Sink, Step, Waiting};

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
            Decision::Tile => return self.list_tile_moves(moves),
            Decision::Infect => return self.list_infect_moves(moves),
            Decision::Cure => return self.list_cure_moves(moves),
            Decision::Lift => return self.list_lift_moves(moves),
            Decision::Refuge => return self.list_refuge_moves(moves),
            Decision::Dragon | Decision::Abbey | Decision::Wagon => {
                return self.list_dragon_or_abbey_moves(decision, moves);
            }
            Decision::Figure => self.list_figure_moves(moves),
            Decision::Phantom => self.list_phantom_moves(moves),
            Decision::Plague => {}
        }
        self.list_plague_moves(moves);
        if self.check_pass().is_ok() {
            moves.push(Move::Pass);
        }
    }

    /// Out of line, so that the usual decisions do not pay for these.
    #[inline(never)]
    fn list_dragon_or_abbey_moves(&self, decision: Decision, moves: &mut Vec<Move>) {
        match decision {
            Decision::Dragon => moves.extend(self.dragon_moves()),
            Decision::Abbey => moves.extend(self.abbey_moves().chain([Move::Pass])),
            _ => moves.extend(self.wagon_moves().chain([Move::Pass])),
        }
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

    /// Whether a decision would have any answer but a pass.
    #[inline(always)]
    pub(super) fn has_choice(&self, decision: Decision) -> bool {
        match decision {
            Decision::Tile | Decision::Cure | Decision::Lift | Decision::Refuge => true,
            Decision::Infect => self.can_spread_infection(),
            Decision::Figure => self.has_figure_move() || self.has_plague_move(),
            Decision::Phantom => self.has_phantom_move() || self.has_plague_move(),
            Decision::Plague => self.has_plague_move(),
            Decision::Dragon => self.dragon_hunts_on(),
            Decision::Abbey => self.can_play_abbey(self.turn.seat),
            Decision::Wagon => !self.half.wagons.is_empty() && self.wagon_driver().is_some(),
        }
    }

    /// Takes a move, and nothing more: the game may then wait for a step or a draw.
    ///
    /// # Errors
    /// If the move is not legal now. The game is then unchanged.
    #[inline(always)]
    pub fn apply(&mut self, answer: Move, events: &mut impl Sink) -> Result<(), MoveError> {
        use Decision::{
            Abbey, Cure, Dragon, Figure, Infect, Lift, Phantom, Plague, Refuge, Tile, Wagon,
        };
        let decision = match self.waiting() {
            Waiting::Decision(decision) => decision,
            Waiting::Over => return Err(MoveError::GameOver),
            Waiting::Draw(_) | Waiting::Step(_) => return Err(MoveError::NotAsked),
        };
        match (decision, answer) {
            (Tile, Move::Tile(square, rotation)) => self.place_tile(square, rotation, events),
            (Infect, Move::Infect(spot)) => self.infect(spot, events),
            (Cure, Move::Cure(spot)) => self.cure(spot, events),
            (Figure, Move::Figure(kind, spot)) => self.place_figure(kind, spot, events),
            (Figure, Move::Recall(spot)) => self.recall_abbot(spot, events),
            (Phantom, Move::Figure(kind, spot)) => self.place_phantom(kind, spot, events),
            (Figure | Phantom | Plague, Move::Flea(square)) => self.spread_flea(square, events),
            (Lift, Move::Lift(square)) => self.lift_flea(square, events),
            (Figure | Phantom | Plague, Move::Flee(kind, spot)) => self.flee(kind, spot),
            (Refuge, Move::Refuge(spot)) => self.take_refuge(spot, events),
            (Figure | Phantom | Plague, Move::Pass) => {
                self.check_pass().map(|()| self.next_stage())
            }
            (Dragon, Move::Dragon(square)) => self.move_dragon(square, events),
            (Figure, Move::Fairy(spot)) => self.move_fairy(spot, events),
            (Figure, Move::Princess(spot)) => self.banish_knight(spot, events),
            (Abbey, Move::Abbey(square)) => self.place_abbey(square, events),
            (Abbey, Move::Pass) => {
                self.decline_abbey(events);
                Ok(())
            }
            (Wagon, Move::Figure(FigureKind::Wagon, spot)) => self.move_wagon(spot, events),
            (Wagon, Move::Pass) => self.keep_wagon_home(),
            (Figure, Move::Barn(corner)) => self.build_barn(corner, events),
            _ => Err(MoveError::WrongDecision(decision)),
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
        match step {
            Step::Eradicate => self.eradicate(events),
            Step::EarnSecondHalf => self.earn_second_half(events),
            Step::BeginOutbreak => self.begin_outbreak(events),
            Step::CallCourier => self.call_courier(events),
            Step::SeedInfection => self.seed_infection(events),
            Step::TakeGoods => self.take_goods(events),
            Step::ScoreFeature => self.score_completed(events),
            Step::DeliverLetter => self.deliver_letter(events),
            Step::EndTurn => self.end_turn(events),
            Step::ScoreUnfinished => self.score_unfinished(events),
            Step::ScoreGoods => self.score_goods(events),
            Step::GiveFairyPoint => self.give_fairy_point(events),
            Step::SummonDragon => self.summon_dragon(events),
            Step::WakeDragon => self.wake_dragon(events),
            Step::ScoreFarmers => self.score_farmers(events),
            Step::ScoreBarns => self.score_barns(events),
            Step::EndGame => self.end_game(events),
        }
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
                Waiting::Draw(Draw::Tile) => match dealer.next_tile(self) {
                    Some(tile) => self.draw_tile(tile, events),
                    None => Err(NotDue),
                },
                Waiting::Draw(Draw::TestCard) => {
                    self.draw_test_card(dealer.next_card(self), events)
                }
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
