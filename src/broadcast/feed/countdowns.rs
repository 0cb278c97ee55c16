//! The vote and the turn clock, into the feed and out of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    board::{self, Sprite, coordinates},
    milliseconds, with,
};
use crate::{
    broadcast::{Clock, PublicGame},
    chat::{Vote, VoteOption, VotePhase},
    rules::{Event, Game, Move, NotationError, Points, Seat},
    text::{Texts, t},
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
    json!(VoteFacts { question, seat, phase, remaining, length, options })
}

fn describe_option(texts: &Texts, public: &PublicGame, seat: Seat, option: &VoteOption) -> Value {
    let VoteOption { letter, ref moves, votes, is_nominated } = *option;
    let square = option.square().map(coordinates);
    let (sprites, points) = foresee(public, seat, moves);
    let display = json!({
        "square": square,
        "text": sentence(texts, moves),
        "points": points,
        "sprites": sprites,
    });
    let moves = moves.iter().map(Move::to_string).collect();
    with(OptionFacts { letter, moves, votes, nominated: is_nominated }, display)
}

/// The option's own square and picture stand beside this, so it is brief, and figures come first.
fn sentence(texts: &Texts, moves: &[Move]) -> String {
    let Some((&first, later)) = moves.split_first() else { return String::new() };
    let mut later = later.to_vec();
    later.sort_by_key(|it| !matches!(it, Move::Figure(..)));
    let opening = (!matches!(first, Move::Tile(..))).then(|| texts.choice(first));
    let phrases: Vec<_> =
        opening.into_iter().chain(later.into_iter().filter_map(|it| phrase(texts, it))).collect();
    if phrases.is_empty() { t!(texts, "web-tile-only") } else { phrases.join(" · ") }
}

/// A move after an option's first. Those that only finish the one before have no words.
fn phrase(texts: &Texts, choice: Move) -> Option<String> {
    let square = choice.target()?.square().to_string();
    Some(match choice {
        Move::Cure(_) | Move::Lift(_) | Move::Refuge(_) => return None,
        Move::Infect(_) => t!(texts, "web-then-infect", square = square),
        Move::Flea(_) => t!(texts, "web-then-flea", square = square),
        Move::Dragon(_) => t!(texts, "web-then-dragon", square = square),
        Move::Fairy(_) => t!(texts, "web-then-fairy", square = square),
        Move::Princess(_) => t!(texts, "web-then-princess", square = square),
        _ => texts.choice(choice),
    })
}

/// What the moves put on the board and what they score for the seat, up to the first draw.
fn foresee(public: &PublicGame, seat: Seat, moves: &[Move]) -> (Vec<Sprite>, Points) {
    let sprites = |game: &Game| [board::tiles(game), board::pieces(game, &public.players)].concat();
    let mut game = public.game.clone();
    let (mut added, mut events) = (Vec::new(), Vec::new());
    for &choice in moves {
        let before = sprites(&game);
        if game.apply(choice, &mut events).is_err() {
            break;
        }
        // Before the steps, which may score a figure and send it home at once.
        added.extend(sprites(&game).into_iter().filter(|sprite| !before.contains(sprite)));
        game.run_steps(&mut events);
    }
    let awards = events.iter().flat_map(|event| match event {
        Event::Scored(scoring) => &scoring.awards[..],
        _ => &[],
    });
    (added, awards.filter(|award| award.seat == seat).map(|award| award.points).sum())
}
