//! The vote and the turn clock, into the feed and out of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    board::{Sprite, coordinates},
    milliseconds, with,
};
use crate::{
    broadcast::{Clock, PublicGame},
    chat::{Vote, VoteOption, VotePhase},
    rules::{Move, NotationError, Seat},
    view::{assist::Sketch, text::Texts},
};

/// Times are in milliseconds, here and below.
#[derive(Serialize, Deserialize)]
pub struct ClockFacts {
    seat: Seat,
    remaining: u64,
    length: u64,
    running: bool,
}

impl From<Clock> for ClockFacts {
    fn from(Clock { seat, remaining, length, is_running }: Clock) -> Self {
        let [remaining, length] = [remaining, length].map(milliseconds);
        Self { seat, remaining, length, running: is_running }
    }
}

impl From<ClockFacts> for Clock {
    fn from(ClockFacts { seat, remaining, length, running }: ClockFacts) -> Self {
        let [remaining, length] = [remaining, length].map(Duration::from_millis);
        Self { seat, remaining, length, is_running: running }
    }
}

#[derive(Serialize, Deserialize)]
pub struct VoteFacts<O = OptionFacts> {
    question: u64,
    seat: Seat,
    #[serde(with = "Phase")]
    phase: VotePhase,
    remaining: u64,
    length: u64,
    options: Vec<O>,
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
    votes: u32,
    nominated: bool,
}

impl TryFrom<VoteFacts> for Vote {
    type Error = NotationError;

    fn try_from(facts: VoteFacts) -> Result<Self, NotationError> {
        let option = |OptionFacts { letter, moves, votes, nominated }| {
            let moves = moves.iter().map(|text| text.parse()).collect::<Result<_, _>>()?;
            Ok(VoteOption { letter, moves, votes, is_nominated: nominated })
        };
        let VoteFacts { question, seat, phase, remaining, length, options } = facts;
        let options = options.into_iter().map(option).collect::<Result<_, _>>()?;
        let [remaining, length] = [remaining, length].map(Duration::from_millis);
        Ok(Self { question, seat, options, phase, remaining, length })
    }
}

pub fn describe_vote(texts: &Texts, public: &PublicGame, vote: &Vote) -> Value {
    let Vote { question, seat, phase, .. } = *vote;
    let [remaining, length] = [vote.remaining, vote.length].map(milliseconds);
    let options = vote.options.iter().map(|it| describe_option(texts, public, seat, it)).collect();
    let display = json!({ "help": texts.how_to_vote(&public.game, &vote.options) });
    with(VoteFacts { question, seat, phase, remaining, length, options }, display)
}

fn describe_option(texts: &Texts, public: &PublicGame, seat: Seat, option: &VoteOption) -> Value {
    let VoteOption { letter, ref moves, votes, is_nominated } = *option;
    let Sketch { tile, pieces, points } =
        Sketch::of(&public.game, public.players[seat].colour, moves);
    let pieces = pieces.into_iter().map(|(piece, at)| Sprite::new(piece, at));
    let sprites: Vec<_> = tile.map(Sprite::tile).into_iter().chain(pieces).collect();
    let display = json!({
        "square": option.square().map(coordinates),
        "text": texts.vote_option(option),
        "points": points,
        "sprites": sprites,
    });
    let moves = moves.iter().map(Move::to_string).collect();
    with(OptionFacts { letter, moves, votes, nominated: is_nominated }, display)
}
