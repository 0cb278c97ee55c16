//! The letters of one question, and who has voted for what.

use std::collections::HashMap;

use rand::{Rng, seq::SliceRandom};

use super::{
    VoteOption,
    ballot::{Ballot, Choice},
    options::Options,
};
use crate::rules::Move;

/// The most options of a question, the nominated ones included.
pub const MAX_OPTIONS: usize = 8;

/// The most viewers who are counted for one question.
const MAX_VOTERS: usize = 200_000;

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
    pub fn count(&mut self, Ballot { voter, choice }: Ballot) {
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
        // A viewer who leaves the leader may also put a square without a letter ahead.
        self.nominate(turn);
        self.nominate(self.leader());
    }

    /// Letters go to the squares that are named first, and stay, since viewers answer what they saw
    /// seconds ago. So that the quickest cannot shut the others out, the last letter is kept for
    /// whichever other square leads the vote.
    fn nominate(&mut self, turn: usize) {
        if self.lettered.contains(&turn) {
            return;
        }
        if self.lettered.len() < MAX_OPTIONS - 1 {
            self.lettered.push(turn);
        } else if self.lettered.iter().all(|&it| self.votes[it] < self.votes[turn]) {
            self.lettered.truncate(MAX_OPTIONS - 1);
            self.lettered.push(turn);
        }
    }

    fn leader(&self) -> usize {
        self.most_voted(0..self.votes.len())
    }

    /// Of equals, the one that the computer ranks highest.
    fn most_voted(&self, turns: impl Iterator<Item = usize>) -> usize {
        let best = turns.min_by_key(|&turn| (std::cmp::Reverse(self.votes[turn]), turn));
        best.expect("a question has options")
    }

    pub fn winner(&self) -> &[Move] {
        &self.options.turns[self.most_voted(self.lettered.iter().copied())].moves
    }

    pub fn moves_under(&self, letter: char) -> Option<&[Move]> {
        self.turn_under(letter).map(|turn| &self.options.turns[turn].moves[..])
    }

    pub fn standing(&self) -> Vec<VoteOption> {
        let show = |(letter, turn): (char, usize)| VoteOption {
            letter,
            moves: self.options.turns[turn].moves.clone(),
            votes: self.votes[turn],
            is_nominated: !self.options.offered.contains(&turn),
        };
        self.letters().map(show).collect()
    }

    fn turn_under(&self, letter: char) -> Option<usize> {
        self.letters().find(|it| it.0 == letter.to_ascii_uppercase()).map(|it| it.1)
    }

    fn letters(&self) -> impl Iterator<Item = (char, usize)> {
        ('A'..).zip(self.lettered.iter().copied())
    }
}
