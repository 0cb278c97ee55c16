//! Which of a seat's possible turns are put to the vote.

use std::{
    collections::{HashMap, HashSet},
    sync::atomic::AtomicBool,
};

use crate::{
    bot::{self, Turn},
    rules::{Decision, FeatureKind, Game, Move, Square, Target},
    view::{
        assist::{Mandate, Routine, routine},
        text::Texts,
    },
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
    /// The square that is printed beside a turn. It is one that votes for it.
    pub calls: HashMap<usize, Square>,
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
        let mut options =
            Self { turns, offered: Vec::new(), by_square: HashMap::new(), calls: HashMap::new() };
        options.offer(game);
        for turn in options.offered.clone().into_iter().chain(0..options.turns.len()) {
            options.give_a_call(game, turn);
            for square in squares_of(game, &options.turns[turn]) {
                options.by_square.entry(square).or_insert(turn);
            }
        }
        options
    }

    /// Where a turn is shown.
    pub fn square(&self, turn: usize) -> Option<Square> {
        let first = || first_target(&self.turns[turn]).map(Target::square);
        self.calls.get(&turn).copied().or_else(first)
    }

    fn free_square(&self, game: &Game, turn: usize) -> Option<Square> {
        let mut squares = squares_of(game, &self.turns[turn]).into_iter();
        squares.find(|square| !self.by_square.contains_key(square))
    }

    fn give_a_call(&mut self, game: &Game, turn: usize) {
        if let Some(square) =
            self.free_square(game, turn).filter(|_| !self.calls.contains_key(&turn))
        {
            self.calls.insert(turn, square);
            self.by_square.insert(square, turn);
        }
    }

    /// Takes the best turn that is unlike those taken, until there are enough or the rest are poor.
    fn offer(&mut self, game: &Game) {
        let is_for_tile = game.decision() == Some(Decision::Tile);
        let fewest = if is_for_tile { FEWEST_FOR_A_TILE } else { 1 };
        let gists: Vec<_> = self.turns.iter().map(|turn| Gist::of(game, turn)).collect();
        let mut next = Some(0);
        while let Some(turn) = next.filter(|_| self.offered.len() < MOST_OFFERED) {
            self.offered.push(turn);
            self.give_a_call(game, turn);
            let Self { turns, offered, .. } = &*self;
            let are_alike = |one: usize, other: usize| {
                gists[one] == gists[other]
                    || !is_for_tile && (turns[one].lead - turns[other].lead).abs() < TRIFLE
            };
            let appeal = |index: usize| {
                let crowd = offered.iter().filter(|&&it| gists[it].square == gists[index].square);
                turns[index].lead - CROWDING * crowd.count() as f64
            };
            next = (0..turns.len())
                .filter(|&index| offered.len() < fewest || turns[index].lead > turns[0].lead - POOR)
                .filter(|&index| !offered.iter().any(|&it| are_alike(it, index)))
                .filter(|&index| self.would_read_apart(game, index))
                .min_by(|&one, &other| appeal(other).total_cmp(&appeal(one)));
        }
    }

    /// An option without a square of its own needs words of its own, in every language.
    fn would_read_apart(&self, game: &Game, turn: usize) -> bool {
        let could_be_mistaken = |other: &&usize| {
            !self.calls.contains_key(other) || self.square(**other) == self.square(turn)
        };
        let reads_apart = |&other: &usize| {
            let words = |texts: &Texts, turn: usize| texts.vote_option(&self.turns[turn].moves);
            Texts::all().iter().all(|texts| words(texts, turn) != words(texts, other))
        };
        self.free_square(game, turn).is_some()
            || self.offered.iter().filter(could_be_mistaken).all(reads_apart)
    }
}

/// What a viewer sees of a turn at a glance: where it starts, and what its figures stand on.
#[derive(PartialEq)]
struct Gist {
    square: Option<Square>,
    grounds: HashSet<FeatureKind>,
    /// Its first move, if a square does not tell that from others.
    deed: Option<Move>,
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
        let has_place = |first: &Move| match first.target() {
            Some(Target::Part(spot)) => !spot.part.kind.is_site() || is_for_figure,
            target => target.is_some() || is_for_figure,
        };
        let deed = Some(turn.moves[0]).filter(|first| !has_place(first));
        Self { square, deed, grounds: turn.moves.iter().filter_map(ground).collect() }
    }
}

fn first_target(turn: &Turn) -> Option<Target> {
    turn.moves.iter().find_map(|it| it.target())
}

/// The squares by which a viewer could name a turn, the most fitting first.
fn squares_of(game: &Game, turn: &Turn) -> Vec<Square> {
    let target = first_target(turn);
    let mut squares = Vec::from_iter(target.map(Target::square));
    if let Some(Target::Feature(spot)) = target {
        squares.extend(game.feature_parts(spot).map(|it| it.square));
    }
    squares
}
