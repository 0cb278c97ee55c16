//! Looking through the rest of a turn, as far as the next tile.
//!
//! The *effort* is about how many endings are looked at. Each decision shares it out among its
//! answers by their chance of being the best, and skips those whose share is too small.

use arrayvec::ArrayVec;

use super::{
    budget::Alarm,
    judge::{Judge, Mind},
    rule_of_thumb,
    sense::Outcome,
    spares::Spares,
    values::Values,
};
use crate::rules::{Dealer, Draw, Game, Move, Seat, Waiting};

/// An answer with a smaller share of an ending is skipped, unless it is the likeliest.
const LEAST_SHARE: f32 = 0.5;

/// Of two lines that are as good, the one with fewer moves is played. This is in points a move.
const FUSS: f32 = 0.02;

/// From this effort on, draws are weighed with more care.
const CAREFUL: f32 = 8.0;

/// The best way that was found to go on with a turn.
#[derive(Clone, Default)]
pub struct Line {
    /// What its end can be expected to be worth.
    pub values: Values,
    /// As far as the first draw, the last move first.
    moves: ArrayVec<Move, 12>,
    /// Some answer was skipped, so that more effort might find better.
    pub is_partial: bool,
}

impl Line {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().rev().copied()
    }

    fn after(mut self, first: Move) -> Self {
        if self.moves.is_full() {
            self.moves.remove(0);
        }
        self.moves.push(first);
        self
    }
}

pub struct Planner<'a> {
    pub judge: Judge<'a>,
    /// Once it has rung, the planner answers at once, and its answers mean nothing.
    pub alarm: Alarm<'a>,
    spares: Spares,
    spare_rankings: Vec<Vec<(Move, f32)>>,
}

impl<'a> Planner<'a> {
    /// Ready for the turn that `game` is in.
    pub fn new(mind: Mind<'a>, game: &Game, alarm: Alarm<'a>) -> Self {
        let mut judge = Judge::new(mind);
        judge.begin_turn(game);
        Self { judge, alarm, spares: Spares::default(), spare_rankings: Vec::new() }
    }

    /// The answers to the decision that is asked with their chances of being the best, the likeliest first.
    pub fn ranked(&mut self, game: &Game) -> Vec<(Move, f32)> {
        self.likeliest(game, 0.0)
    }

    /// What a line is worth to a seat.
    pub fn merit(&self, line: &Line, seat: Seat, players: usize) -> f32 {
        self.judge.aim(&line.values, seat, players) - FUSS * line.moves.len() as f32
    }

    /// For the decision that is asked.
    pub fn best_line(&mut self, game: &Game, effort: f32) -> Line {
        let mut copy = self.spares.copy_of(game);
        let line = self.decide(&mut copy, effort, !game.is_between_tiles());
        self.spares.keep(copy);
        line
    }

    /// The best that begins with this answer.
    pub fn line_after(&mut self, game: &Game, answer: Move, effort: f32) -> Line {
        let mut copy = self.spares.copy_of(game);
        let line = self.answer(&mut copy, answer, effort, !game.is_between_tiles());
        self.spares.keep(copy);
        line
    }

    /// What the rest of the turn can be expected to bring, whatever the game waits for.
    pub fn worth_of(&mut self, mut game: Game, effort: f32) -> Values {
        let has_laid = !game.is_between_tiles();
        self.go_on(&mut game, effort, has_laid).values
    }

    /// Plays a line, and after each draw the best that it then finds. Returns what the end is worth.
    pub fn play_out(
        &mut self,
        game: &mut Game,
        line: &Line,
        dealer: &mut Dealer,
        effort: f32,
    ) -> Values {
        self.play_out_watched(game, line, dealer, effort, |_, _| None)
    }

    /// The same. `watch` sees each decision, and may give another line to play from there.
    pub fn play_out_watched(
        &mut self,
        game: &mut Game,
        line: &Line,
        dealer: &mut Dealer,
        effort: f32,
        mut watch: impl FnMut(&mut Self, &Game) -> Option<Line>,
    ) -> Values {
        let (mut line, mut has_laid) = (line.clone(), !game.is_between_tiles());
        loop {
            line = watch(self, game).unwrap_or(line);
            let Some(answer) = line.moves.pop() else { return line.values };
            has_laid |= answer.lays_tile();
            game.apply(answer, &mut ()).expect("a line's moves are legal");
            let has_drawn = settle_short_of_a_tile(game, dealer);
            if !goes_on(game, has_laid) {
                return if has_drawn { self.judge.values(game) } else { line.values };
            } else if has_drawn || line.moves.is_empty() {
                line = self.best_line(game, effort);
            }
        }
    }

    /// Visits each way in which the turn may end after an answer, with its chance.
    pub fn for_each_ending(
        &mut self,
        game: &Game,
        answer: Move,
        effort: f32,
        visit: &mut impl FnMut(&mut Judge, f32, &Game),
    ) {
        let mut open = vec![(1.0, game.clone(), !game.is_between_tiles(), Some(answer))];
        while let Some((chance, mut game, has_laid, given)) = open.pop() {
            game.run_steps(&mut ());
            let known = open.len();
            for_each_outcome(&game, 1.0, &mut |share, outcome| {
                let mut copy = game.clone();
                outcome(&mut copy);
                open.push((chance * share as f32, copy, has_laid, None));
            });
            let best =
                || goes_on(&game, has_laid).then(|| self.best_line(&game, effort).moves.pop())?;
            if let Some(answer) = given.or_else(best) {
                game.apply(answer, &mut ()).expect("a line's moves are legal");
                open.push((chance, game, has_laid || answer.lays_tile(), None));
            } else if open.len() == known {
                visit(&mut self.judge, chance, &game);
            }
        }
    }

    // From here on, the game is a copy that may be played on.

    fn answer(&mut self, game: &mut Game, answer: Move, effort: f32, has_laid: bool) -> Line {
        game.apply(answer, &mut ()).expect("a listed move is legal");
        self.go_on(game, effort, has_laid || answer.lays_tile()).after(answer)
    }

    fn go_on(&mut self, game: &mut Game, effort: f32, has_laid: bool) -> Line {
        if self.alarm.has_rung() {
            return Line::default();
        }
        game.run_steps(&mut ());
        if goes_on(game, has_laid) {
            return self.decide(game, effort, has_laid);
        }
        let mut expected: Option<Line> = None;
        for_each_outcome(game, effort, &mut |chance, outcome| {
            let mut copy = self.spares.copy_of(game);
            outcome(&mut copy);
            let line = self.go_on(&mut copy, effort * chance as f32, has_laid);
            self.spares.keep(copy);
            let sum = expected.get_or_insert_default();
            (sum.values, sum.is_partial) = (sum.values.plus(chance as f32, line.values), true);
        });
        expected.unwrap_or_else(|| Line { values: self.judge.values(game), ..Line::default() })
    }

    fn decide(&mut self, game: &mut Game, effort: f32, has_laid: bool) -> Line {
        let (seat, players) = (decider(game), game.players());
        let ranking = self.likeliest(game, LEAST_SHARE / effort);
        let kept: f32 = ranking.iter().map(|it| it.1).sum();
        let (mut best, mut is_partial) = ((f32::MIN, Line::default()), kept < 0.999);
        for (rank, &(answer, chance)) in ranking.iter().enumerate() {
            let effort = effort * chance / kept;
            let line = if rank + 1 == ranking.len() {
                self.answer(game, answer, effort, has_laid)
            } else {
                let mut copy = self.spares.copy_of(game);
                let line = self.answer(&mut copy, answer, effort, has_laid);
                self.spares.keep(copy);
                line
            };
            is_partial |= line.is_partial;
            let merit = self.merit(&line, seat, players);
            if merit > best.0 {
                best = (merit, line);
            }
        }
        self.spare_rankings.push(ranking);
        Line { is_partial, ..best.1 }
    }

    /// The likeliest answer, and after it the others that have at least this chance.
    fn likeliest(&mut self, game: &Game, least: f32) -> Vec<(Move, f32)> {
        let mut moves = self.spares.lists.pop().unwrap_or_default();
        let mut ranking = self.spare_rankings.pop().unwrap_or_default();
        game.list_moves(&mut moves);
        self.judge.weigh(game, &moves, &mut ranking);
        self.spares.lists.push(moves);
        let most = ranking.iter().map(|it| it.1).fold(0.0, f32::max);
        if most >= least {
            ranking.retain(|it| it.1 >= least);
        } else if let Some(first) = ranking.iter().position(|it| it.1 == most) {
            ranking.swap(0, first);
            ranking.truncate(1);
        }
        ranking.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranking
    }
}

pub fn decider(game: &Game) -> Seat {
    game.decider().expect("a decision is asked")
}

/// Whether a decision is asked that belongs to the turn.
fn goes_on(game: &Game, has_laid: bool) -> bool {
    game.decision().is_some()
        && !(has_laid && game.is_between_tiles())
        && !rule_of_thumb::decides(game)
}

fn for_each_outcome(game: &Game, effort: f32, visit: &mut impl FnMut(f64, Outcome)) {
    if matches!(game.waiting(), Waiting::Draw(draw) if !is_of_a_tile(draw)) {
        let (seat, weighed) =
            if effort < CAREFUL { (None, 3) } else { (Some(game.active_seat()), 5) };
        each!(game.rules(), |S| S::for_each_outcome(game, seat, weighed, visit));
    }
}

fn is_of_a_tile(draw: Draw) -> bool {
    matches!(draw, Draw::Tile | Draw::TileAside | Draw::TileToChoose)
}

/// Says whether anything was drawn.
fn settle_short_of_a_tile(game: &mut Game, dealer: &mut Dealer) -> bool {
    let mut has_drawn = false;
    game.run_steps(&mut ());
    while let Waiting::Draw(draw) = game.waiting()
        && !is_of_a_tile(draw)
    {
        dealer.deal(draw, game, &mut ()).expect("the dealer belongs to this game");
        game.run_steps(&mut ());
        has_drawn = true;
    }
    has_drawn
}

/// Deals, and gives the quietest answer to whatever no search can decide. Says whether a decision is asked.
pub fn go_to_next_turn(game: &mut Game, dealer: &mut Dealer) -> bool {
    game.settle(dealer, &mut ());
    while let Some(answer) = rule_of_thumb::quietest(game) {
        game.apply(answer, &mut ()).expect("a listed move is legal");
        game.settle(dealer, &mut ());
    }
    !game.is_over()
}
