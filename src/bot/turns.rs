//! Whole turns with their worth, for others to choose from.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{
    candidates,
    evaluation::Weights,
    planner::{Care, Planner},
};
use crate::rules::{Game, Move};

/// So many of the best first moves are followed through, however great the hurry.
const ALWAYS_FOLLOWED: usize = 6;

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

/// The best turns by the master's evaluation, best first: the best that starts at each place, and
/// for the very best the other uses of a figure. Once `hurry` is set, the lesser ones stop at
/// their first move.
pub fn turns(game: &Game, hurry: &AtomicBool) -> Vec<Turn> {
    if let Some(valued) = candidates::by_rule_of_thumb(game) {
        return valued
            .into_iter()
            .map(|(answer, lead)| Turn { moves: vec![answer], lead })
            .collect();
    }
    let mut planner = Planner::new(Weights::master(game.rules()), game, Care::Hasty);
    let mut turns = Vec::new();
    for (rank, opening) in openings(&mut planner, game).into_iter().enumerate() {
        if rank >= ALWAYS_FOLLOWED && hurry.load(Ordering::Relaxed) {
            turns.push(opening);
            continue;
        }
        let turn = best_turn(&mut planner, game, opening.moves[0]);
        if rank < VARIED {
            turns.extend(variations(&mut planner, game, &turn.moves));
        }
        turns.push(turn);
    }
    rank(&mut turns);
    turns
}

/// The first moves that are worth following through, best first.
fn openings(planner: &mut Planner, game: &Game) -> Vec<Turn> {
    let open = |first| Turn { moves: vec![first], lead: lead_after(planner, game, first) };
    let mut openings: Vec<_> = game.moves().into_iter().map(open).collect();
    rank(&mut openings);
    let mut places = HashSet::new();
    let is_kept =
        |(rank, turn): &(usize, Turn)| places.insert(turn.moves[0].target()) || *rank < VARIED;
    openings.into_iter().enumerate().filter(is_kept).map(|(_, turn)| turn).collect()
}

fn lead_after(planner: &mut Planner, game: &Game, answer: Move) -> f64 {
    let draws_instead = game.is_between_tiles() && answer == Move::Pass && game.tiles_left() > 0;
    planner.value_of(game, answer) + A_TILE * f64::from(draws_instead)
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
        let goes_on = after.decider() == game.decider()
            && !after.is_between_tiles()
            && candidates::rule_of_thumb(&after).is_none();
        let Some(next) = goes_on.then(|| planner.best_move(&after)).flatten() else {
            // The last move is judged with the fewest guesses about what follows it.
            return Turn { moves, lead: lead_after(planner, &ahead, last) };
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
