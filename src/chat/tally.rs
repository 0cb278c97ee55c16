//! The letters of one question, and who has voted for what.

use std::{cmp::Reverse, collections::HashMap};

use rand::{Rng, seq::SliceRandom};

use super::{
    Ground, VoteOption, Winner,
    ballot::{Ballot, Choice},
    options::Options,
};
use crate::rules::{Move, Square};

/// The most options of a question, the nominated ones included.
pub const MAX_OPTIONS: usize = 8;

/// The most viewers who are counted for one question.
const MAX_VOTERS: usize = 200_000;

/// A turn is known by its place among the [`Options`].
pub struct Tally {
    options: Options,
    /// The turn under each letter.
    lettered: Vec<usize>,
    /// The turn that each viewer is for. It need not have a letter.
    voters: HashMap<u64, usize>,
    /// By turn.
    votes: Vec<u32>,
}

impl Tally {
    pub fn new(options: Options, rng: &mut impl Rng) -> Self {
        let mut lettered = options.offered.clone();
        lettered.shuffle(rng);
        Self { lettered, voters: HashMap::new(), votes: vec![0; options.turns.len()], options }
    }

    /// A ballot for nothing that can be played leaves the viewer's earlier one standing.
    pub fn count(&mut self, Ballot { voter, choice, .. }: Ballot) {
        let turn = match choice {
            Choice::Letter(letter) => self.turn_under(letter),
            Choice::Square(square) => self.options.by_square.get(&square).copied(),
        };
        let has_room = self.voters.len() < MAX_VOTERS || self.voters.contains_key(&voter);
        let Some(turn) = turn.filter(|_| has_room) else { return };
        if let Some(earlier) = self.voters.insert(voter, turn) {
            self.votes[earlier] -= 1;
        }
        self.votes[turn] += 1;
        // A letter stays, since viewers answer what they saw seconds ago. A square wins without one too.
        if !self.lettered.contains(&turn) && self.lettered.len() < MAX_OPTIONS {
            self.lettered.push(turn);
        }
    }

    /// Of equals, the one that the computer ranks highest.
    pub fn leader(&self) -> (usize, Ground) {
        let most = self.votes.iter().copied().max().unwrap_or_default();
        let mut leaders = (0..self.votes.len()).filter(|&turn| self.votes[turn] == most);
        let first = leaders.next().expect("a question has options");
        match (most, leaders.next()) {
            (0, _) => (first, Ground::NoVotes),
            (_, Some(_)) => (first, Ground::Tie),
            (_, None) => (first, Ground::Votes),
        }
    }

    pub fn moves(&self, turn: usize) -> &[Move] {
        &self.options.turns[turn].moves
    }

    /// The turn's, and everybody's.
    pub fn votes(&self, turn: usize) -> (u32, u32) {
        (self.votes[turn], self.votes.iter().sum())
    }

    /// What viewers call a turn that could win.
    pub fn name(&self, turn: usize) -> Winner {
        let letter = self.letters().find(|it| it.1 == turn).map(|it| Winner::Letter(it.0));
        letter.unwrap_or_else(|| Winner::Square(self.options.calls[&turn]))
    }

    pub fn standing(&self) -> Vec<VoteOption> {
        let show = |(letter, turn): (char, usize)| VoteOption {
            letter,
            moves: self.moves(turn).into(),
            square: self.options.square(turn),
            owns_square: self.options.calls.contains_key(&turn),
            votes: self.votes[turn],
            is_nominated: !self.options.offered.contains(&turn),
        };
        self.letters().map(show).collect()
    }

    /// The squares that name a turn without a letter, the strongest first. The computer's ranking
    /// has no say in their order.
    pub fn further_squares(&self) -> Vec<(Square, u32)> {
        let further = self.options.calls.iter().filter(|it| !self.lettered.contains(it.0));
        let mut squares: Vec<_> = further.map(|(&turn, &it)| (it, self.votes[turn])).collect();
        squares.sort_by_key(|&(square, votes)| (Reverse(votes), square));
        squares
    }

    pub fn turn_under(&self, letter: char) -> Option<usize> {
        self.letters().find(|it| it.0 == letter.to_ascii_uppercase()).map(|it| it.1)
    }

    fn letters(&self) -> impl Iterator<Item = (char, usize)> {
        ('A'..).zip(self.lettered.iter().copied())
    }
}
