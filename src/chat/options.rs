//! Which of a seat's possible turns are put to the vote.

use std::{
    collections::{HashMap, HashSet},
    sync::atomic::AtomicBool,
};

use crate::{
    bot::{self, Turn},
    rules::{Decision, FeatureKind, Game, Move, Square, Target},
    view::assist::{Mandate, Routine, routine},
};

const MOST_OFFERED: usize = 5;

/// A tile gets so many options if it has them, however poor: chat is there to be asked.
const FEWEST_FOR_A_TILE: usize = 3;

/// A turn that looks so many points worse than the computer's is not a good one.
const POOR: f64 = 5.0;

/// An option on a square that already has one must be so many points better than one elsewhere.
const CROWDING: f64 = 1.5;

/// Between answers closer than this, in points, the choice does not matter.
const TRIFLE: f64 = 0.25;

/// The turns that can win a vote. Each is known by its place in `turns`.
#[derive(Clone)]
pub struct Options {
    /// As the computer ranks them, so the first is its own choice.
    pub turns: Vec<Turn>,
    /// With only one, there is nothing to ask.
    pub offered: Vec<usize>,
    /// What a viewer gets by naming a square.
    pub by_square: HashMap<Square, usize>,
}

impl Options {
    /// The options for the decision that is asked. This takes too long for a frame.
    pub fn of(game: &Game, hurry: &AtomicBool) -> Self {
        let mandate =
            Mandate { takes_spare_pieces: true, wants_second_figure: true, ..Mandate::default() };
        let turns = match routine(game, mandate) {
            Some(Routine::AtOnce(answer) | Routine::Forced(answer)) => {
                vec![Turn { moves: vec![answer], lead: 0.0 }]
            }
            Some(Routine::EndTurn) => vec![Turn { moves: vec![Move::Pass], lead: 0.0 }],
            None => bot::turns(game, hurry),
        };
        let offered = offer(game, &turns);
        let mut by_square = HashMap::new();
        for index in offered.iter().copied().chain(0..turns.len()) {
            for square in squares_of(game, turns[index].moves[0]) {
                by_square.entry(square).or_insert(index);
            }
        }
        Self { turns, offered, by_square }
    }
}

/// Takes the best turn that is unlike those taken, until there are enough or the rest are poor.
fn offer(game: &Game, turns: &[Turn]) -> Vec<usize> {
    let is_for_tile = game.decision() == Some(Decision::Tile);
    let gists: Vec<_> = turns.iter().map(|turn| Gist::of(game, turn)).collect();
    let are_alike = |one: usize, other: usize| {
        gists[one] == gists[other]
            || !is_for_tile && (turns[one].lead - turns[other].lead).abs() < TRIFLE
    };
    let fewest = if is_for_tile { FEWEST_FOR_A_TILE } else { 1 };
    let mut offered = vec![0];
    while offered.len() < MOST_OFFERED {
        let appeal = |index: usize| {
            let crowd = offered.iter().filter(|&&it| gists[it].square == gists[index].square);
            turns[index].lead - CROWDING * crowd.count() as f64
        };
        let next = (0..turns.len())
            .filter(|&index| offered.len() < fewest || turns[index].lead > turns[0].lead - POOR)
            .filter(|&index| !offered.iter().any(|&it| are_alike(it, index)))
            .min_by(|&one, &other| appeal(other).total_cmp(&appeal(one)));
        let Some(next) = next else { break };
        offered.push(next);
    }
    offered
}

/// What a viewer sees of a turn at a glance: where it starts, and what its figures stand on.
#[derive(PartialEq)]
struct Gist {
    square: Option<Square>,
    grounds: HashSet<FeatureKind>,
}

impl Gist {
    fn of(game: &Game, turn: &Turn) -> Self {
        let ground = |made: &Move| match made {
            Move::Figure(_, spot) => Some(spot.part.kind),
            _ => None,
        };
        // The same figures are the same turn, whatever side moves come before them.
        let is_for_figure = game.decision().is_some_and(|it| !it.figures_offered().is_empty());
        let square = turn.moves[0].target().map(Target::square).filter(|_| !is_for_figure);
        Self { square, grounds: turn.moves.iter().filter_map(ground).collect() }
    }
}

/// The squares by which a viewer can name a move.
fn squares_of(game: &Game, answer: Move) -> Vec<Square> {
    match answer.target() {
        Some(Target::Feature(spot)) => game.feature_parts(spot).map(|it| it.square).collect(),
        target => target.map(Target::square).into_iter().collect(),
    }
}
