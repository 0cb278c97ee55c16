//! The vote and its outcome, into the feed and out of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Scene,
    board::{Sprite, coordinates},
    milliseconds, with,
};
use crate::{
    chat::{Ground, Outcome, Vote, VoteOption, VotePhase, Winner},
    rules::{Figure, Move, NotationError, Seat, Square},
    view::{
        art::{Motif, Picture},
        assist::{Fate, Sketch},
        text::{Texts, t},
    },
};

/// Times are in milliseconds. An older host sends none of the fields that have a default.
#[derive(Serialize, Deserialize)]
pub struct VoteFacts<O = OptionFacts> {
    question: u64,
    seat: Seat,
    #[serde(with = "Phase")]
    phase: VotePhase,
    remaining: u64,
    length: u64,
    options: Vec<O>,
    #[serde(default)]
    others: Vec<OtherFacts>,
    #[serde(default)]
    example: Option<[i16; 2]>,
    #[serde(default)]
    unheard: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "VotePhase", rename_all = "lowercase")]
enum Phase {
    Open,
    Paused,
    Grace,
}

#[derive(Serialize, Deserialize)]
pub struct OptionFacts {
    letter: char,
    moves: Vec<String>,
    square: Option<[i16; 2]>,
    #[serde(default)]
    call: Option<String>,
    votes: u32,
    nominated: bool,
}

#[derive(Serialize, Deserialize)]
struct OtherFacts {
    square: [i16; 2],
    votes: u32,
}

#[derive(Serialize, Deserialize)]
pub struct OutcomeFacts {
    question: u64,
    seat: Seat,
    /// A letter or a square.
    winner: String,
    moves: Vec<String>,
    votes: u32,
    total: u32,
    ground: Ground,
}

fn square([x, y]: [i16; 2]) -> Square {
    Square::new(x, y)
}

fn read(moves: &[String]) -> Result<Vec<Move>, NotationError> {
    moves.iter().map(|text| text.parse()).collect()
}

fn write(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

impl TryFrom<VoteFacts> for Vote {
    type Error = NotationError;

    fn try_from(facts: VoteFacts) -> Result<Self, NotationError> {
        let option = |it: &OptionFacts| {
            Ok(VoteOption {
                letter: it.letter,
                moves: read(&it.moves)?,
                square: it.square.map(square),
                owns_square: it.call.is_some(),
                votes: it.votes,
                is_nominated: it.nominated,
            })
        };
        Ok(Self {
            question: facts.question,
            seat: facts.seat,
            options: facts.options.iter().map(option).collect::<Result<_, _>>()?,
            others: facts.others.iter().map(|it| (square(it.square), it.votes)).collect(),
            example: facts.example.map(square),
            phase: facts.phase,
            remaining: Duration::from_millis(facts.remaining),
            length: Duration::from_millis(facts.length),
            is_heard: !facts.unheard,
        })
    }
}

impl TryFrom<OutcomeFacts> for Outcome {
    type Error = NotationError;

    fn try_from(facts: OutcomeFacts) -> Result<Self, NotationError> {
        let OutcomeFacts { question, seat, winner, moves, votes, total, ground } = facts;
        let winner = match winner.parse() {
            Ok(letter) => Winner::Letter(letter),
            Err(_) => Winner::Square(winner.parse()?),
        };
        Ok(Self { question, seat, winner, moves: read(&moves)?, votes, total, ground })
    }
}

impl Scene<'_> {
    pub(super) fn vote(&self, vote: &Vote) -> Value {
        let other = |&(square, votes)| OtherFacts { square: coordinates(square), votes };
        let facts = VoteFacts {
            question: vote.question,
            seat: vote.seat,
            phase: vote.phase,
            remaining: milliseconds(vote.remaining),
            length: milliseconds(vote.length),
            options: vote.options.iter().map(|it| self.option(vote, it)).collect(),
            others: vote.others.iter().map(other).collect(),
            example: vote.example.map(coordinates),
            unheard: !vote.is_heard,
        };
        let help = match vote.is_heard {
            true => self.texts.how_to_vote(vote),
            false => t!(self.texts, "web-vote-unheard"),
        };
        with(facts, json!({ "help": help, "further": self.texts.further_votes(vote) }))
    }

    fn option(&self, vote: &Vote, option: &VoteOption) -> Value {
        let Sketch { tile, pieces, outline, victims, points } =
            Sketch::of(self.game, self.colours[vote.seat], &option.moves);
        let pieces = pieces.into_iter().map(|(piece, at)| Sprite::new(piece, at));
        let tiles = tile.into_iter().flat_map(|it| it.whole()).map(Sprite::tile);
        let sprites: Vec<_> = tiles.chain(pieces).collect();
        let facts = OptionFacts {
            letter: option.letter,
            moves: write(&option.moves),
            square: option.square.map(coordinates),
            call: option.call().map(|it| it.to_string()),
            votes: option.votes,
            nominated: option.is_nominated,
        };
        let victim = |figure: Figure| {
            let icon =
                Motif::FigureIcon { kind: figure.kind, colour: Some(self.colours[figure.owner]) };
            let name = self.texts.figure(figure, self.players());
            json!({ "picture": Picture::from(icon), "text": t!(self.texts, Fate::SENT_HOME.message("stake"), figure = name) })
        };
        let display = json!({
            "text": self.texts.vote_option(&option.moves),
            "victims": Vec::from_iter(victims.into_iter().map(victim)),
            "points": points,
            "sprites": sprites,
            "outline": Sprite::all(outline),
            "leading": vote.leads(option.votes),
        });
        with(facts, display)
    }
}

pub fn describe_outcome(texts: &Texts, outcome: &Outcome) -> Value {
    let Outcome { question, seat, winner, ref moves, votes, total, ground } = *outcome;
    let display = json!({ "title": texts.outcome(outcome), "text": texts.vote_option(moves) });
    let (winner, moves) = (winner.to_string(), write(moves));
    with(OutcomeFacts { question, seat, winner, moves, votes, total, ground }, display)
}
