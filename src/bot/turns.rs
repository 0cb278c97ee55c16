//! Whole turns with their worth, for others to choose from.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{
    Bot, Budget, Limits, candidates,
    evaluation::Weights,
    planner::{Care, Planner},
};
use crate::rules::{Game, Move};

/// The playouts that find the master's own choice.
const PLAYOUTS: u32 = 48;

/// So many of the best first moves are also tried with each figure that could follow.
const VARIED: usize = 3;

/// Roughly what a tile brings, in points. The evaluation does not see one that is yet to be drawn.
const A_TILE: f64 = 4.0;

/// One seat's moves from a decision on, until something hidden is shown or another seat decides.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// At least one.
    pub moves: Vec<Move>,
    /// The lead that the seat can then expect, in points.
    pub lead: f64,
}

/// The best turns, with the other uses of a figure for the very best, and the best turn that starts
/// at each other place. The master's choice comes first, and the rest by their worth. Setting
/// `stop` cuts the list short.
pub fn turns(game: &Game, seed: u64, stop: &AtomicBool) -> Vec<Turn> {
    let limits = Limits { budget: Budget::Iterations(PLAYOUTS), threads: 1, stop };
    let Some(choice) = Bot::Master.think(game, seed, &limits) else { return Vec::new() };
    let mut planner = Planner::new(Weights::master(game.rules()), game, Care::Hasty);
    let openings = openings(&mut planner, game, choice).into_iter();
    let others = openings.take_while(|_| !stop.load(Ordering::Relaxed));
    let mut turns: Vec<_> =
        [choice].into_iter().chain(others).map(|it| best_turn(&mut planner, game, it)).collect();
    rank(&mut turns[1..]);
    let best = turns.iter().take(VARIED);
    let varied: Vec<_> = best.flat_map(|it| variations(&mut planner, game, &it.moves)).collect();
    turns.extend(varied);
    rank(&mut turns[1..]);
    turns
}

/// The first moves, besides `choice`, that are worth following through.
fn openings(planner: &mut Planner, game: &Game, choice: Move) -> Vec<Move> {
    let others = game.moves().into_iter().filter(|&it| it != choice);
    let mut valued: Vec<_> = others.map(|it| (it, planner.value_of(game, it))).collect();
    valued.sort_by(|one, other| other.1.total_cmp(&one.1));
    let mut places = HashSet::from([choice.target()]);
    let kept = valued.into_iter().enumerate().filter_map(|(rank, (first, _))| {
        (places.insert(first.target()) || rank < VARIED).then_some(first)
    });
    kept.collect()
}

fn rank(turns: &mut [Turn]) {
    turns.sort_by(|one, other| other.lead.total_cmp(&one.lead));
}

fn best_turn(planner: &mut Planner, game: &Game, first: Move) -> Turn {
    let (mut moves, mut ahead, mut last) = (Vec::new(), game.clone(), first);
    loop {
        moves.push(last);
        let mut after = ahead.clone();
        advance(&mut after, last);
        let goes_on = after.decider() == game.decider() && !after.is_between_tiles();
        let Some(next) = goes_on.then(|| planner.best_move(&after)).flatten() else {
            let draws_instead =
                ahead.is_between_tiles() && last == Move::Pass && game.tiles_left() > 0;
            // The last move is judged with the fewest guesses about what follows it.
            let lead = planner.value_of(&ahead, last) + A_TILE * f64::from(draws_instead);
            return Turn { moves, lead };
        };
        (ahead, last) = (after, next);
    }
}

/// The turns that part from `moves` where a figure is first on offer after their first move.
fn variations(planner: &mut Planner, game: &Game, moves: &[Move]) -> Vec<Turn> {
    let (mut ahead, mut answers) = (game.clone(), Vec::new());
    for played in 1..moves.len() {
        advance(&mut ahead, moves[played - 1]);
        candidates::list(&ahead, &mut answers);
        if answers.iter().any(|it| matches!(it, Move::Figure(..))) {
            let vary = |answer| {
                let rest = best_turn(planner, &ahead, answer);
                Turn { moves: [&moves[..played], &rest.moves].concat(), ..rest }
            };
            return answers.into_iter().filter(|&it| it != moves[played]).map(vary).collect();
        }
    }
    Vec::new()
}

fn advance(game: &mut Game, answer: Move) {
    game.apply(answer, &mut ()).expect("the move is legal");
    game.run_steps(&mut ());
}
