//! Makes a record of what a feed says, and checks it by playing it.

use std::{error::Error, str::FromStr};

use serde::Deserialize;
use serde_json::Value;

use super::{FollowError, Watched};
use crate::{
    broadcast::feed::{ClockFacts, History, OutcomeFacts, Seated, VERSION, VoteFacts},
    chat::{MAX_OPTIONS, Outcome, Vote},
    host::Clock,
    record::{MAX_NAME, Player, Record, printable},
    rules::{Dealer, Revision, RuleSet, Setup, TileKind, bags::Bag, seen::Seen},
};

type Checked<T> = Result<T, Box<dyn Error>>;

/// Keeps the last record, since most updates change only a vote.
#[derive(Default)]
pub struct Rebuilder {
    last: Option<(History, Record)>,
}

impl Rebuilder {
    pub fn read(&mut self, state: &Value) -> Result<Option<Watched>, FollowError> {
        match state["version"].as_u64().filter(|_| state["feed"] == "lazaret") {
            Some(VERSION) if state["game"].is_null() => Ok(None),
            Some(VERSION) => (self.watched(state).map(Some))
                .map_err(|cause| FollowError::Inconsistent(printable(&cause.to_string()))),
            Some(version) if version > VERSION => Err(FollowError::Newer(version)),
            _ => Err(FollowError::NotAFeed),
        }
    }

    /// The record, and how many of its draws are real.
    pub fn record(&mut self, history: History) -> Checked<(Record, usize)> {
        let draws = history.counts().iter().sum();
        let record = match self.last.take() {
            Some((known, record)) if known == history => record,
            last => {
                let record = rebuild(&history)?;
                // A feed has no date. One for the whole sitting keeps its records comparable.
                Record { started: last.map_or(record.started, |(_, it)| it.started), ..record }
            }
        };
        self.last = Some((history, record.clone()));
        Ok((record, draws))
    }

    fn watched(&mut self, state: &Value) -> Checked<Watched> {
        let history = History::deserialize(&state["game"]["history"])?;
        let (record, draws) = self.record(history)?;

        let vote =
            Option::<VoteFacts>::deserialize(&state["vote"])?.map(Vote::try_from).transpose()?;
        let outcome = Option::<OutcomeFacts>::deserialize(&state["outcome"])?;
        let outcome = outcome.map(Outcome::try_from).transpose()?;
        let clock = Option::<ClockFacts>::deserialize(&state["clock"])?.map(Clock::from);
        let mut seats = vote.iter().map(|it| it.seat).chain(clock.map(|it| it.seat));
        if seats.any(|seat| seat >= record.players.len()) {
            return Err("the vote or the clock is for a seat that nobody has".into());
        }
        if vote.as_ref().is_some_and(|vote| vote.options.len() > MAX_OPTIONS) {
            return Err(format!("the vote has more than {MAX_OPTIONS} options").into());
        }
        Ok(Watched { record, draws, vote, outcome, clock })
    }
}

/// The game so far, with all that is still hidden dealt anew.
pub fn redeal(history: &History, seed: u64) -> Checked<Record> {
    let mut record = rebuild(history)?;
    let end = record.position(record.moves.len());
    if end.seen().counts() != history.counts() {
        return Err("the last move leads to a draw that is not given".into());
    }
    record.setup.seed = seed;
    // Once tiles have gone back, the seed alone decides what comes.
    if !end.seen().is_stirred {
        // Buried tiles are still in the pile, as far as anybody knows.
        let mut pile = Dealer::shuffled(&end.game, seed).deck().to_vec();
        let mut buried = pile.split_off(end.game.tiles_left().min(pile.len())).into_iter();
        let top = end.seen().tiles.into_iter().filter_map(|tile| tile.or_else(|| buried.next()));
        record.setup.deck = Some(top.chain(pile).collect());
    }
    let mut position = record.opening()?;
    record.moves.iter().try_for_each(|&made| position.play(made))?;
    Ok(record)
}

fn rebuild(history: &History) -> Checked<Record> {
    let mut setup = Setup::new(history.players.len(), RuleSet::from_names(&history.rules)?, 0);
    let unknown = || format!("revision {} of the rules needs a newer Lazaret", history.revision);
    setup.revision = Revision::from_repr(history.revision).ok_or_else(unknown)?;
    setup.deck = Some(deck(&setup, history)?);
    if setup.rules.stirs_pile() {
        setup.shown = parse_all(&history.tiles)?;
    }
    setup.tests = parse_all(&history.cards)?;
    for (key, names) in &history.bags {
        setup.tokens.extend(Bag::read(key, names)?);
    }
    let mut record = Record::new(players(&history.players)?, setup);
    record.moves = parse_all(&history.moves)?;
    record.concluded = history.concluded;
    record.takebacks.clone_from(&history.takebacks);
    record.timeouts.clone_from(&history.timeouts);
    record.resignations.clone_from(&history.resignations);
    let mut marks = (record.timeouts.iter().chain(&record.resignations).copied())
        .chain(record.takebacks.iter().map(|&made| (made, 0)));
    if marks.any(|(made, seat)| made > record.moves.len() || seat >= record.players.len()) {
        return Err("a take-back, a timeout or a resignation is at no moment of the game".into());
    }

    let mut position = record.opening()?;
    let mut events_before_last_move = 0;
    for &made in &record.moves {
        events_before_last_move = position.events.len();
        position.play(made)?;
    }
    let earlier = position.events[..events_before_last_move].iter().map(|(_, event)| event);
    let (given, needed) = (history.counts(), Seen::of(earlier).counts());
    if (0..given.len()).any(|kind| given[kind] < needed[kind]) {
        return Err("a move follows a draw that is not given".into());
    }
    let possible = if record.concluded { record.position(record.moves.len()) } else { position };
    if given.iter().zip(possible.seen().counts()).any(|(&given, possible)| given > possible) {
        let draws: usize = given.iter().sum();
        return Err(format!("{draws} draws are more than the moves lead to").into());
    }
    Ok(record)
}

/// The tiles that were drawn, and in place of the buried ones and after them, others of the box in an order that the rules could deal.
fn deck(setup: &Setup, history: &History) -> Checked<Vec<TileKind>> {
    let shown = parse_all::<TileKind>(&history.tiles)?.into_iter().enumerate();
    let first_times = shown.filter(|(place, _)| !history.repeats.contains(place));
    let (mut drawn, length) = (Vec::from_iter(first_times.map(|it| it.1)), history.pile);
    let mut rest = setup.deal()?.1.deck().to_vec();
    // A given deck may hold a start tile that a shuffled one leaves in the box.
    let boxed = setup.rules.boxed_tiles();
    let spare = boxed.len() - rest.len();
    rest.extend(boxed.into_iter().filter(|tile| tile.is_start()).take(spare));
    // A tile that went back may have been buried.
    let buried = if setup.rules.stirs_pile() { 0 } else { history.buried.len() };
    if !(drawn.len() + buried..=rest.len()).contains(&length) {
        return Err(format!("these rules and draws have no pile of {length} tiles").into());
    }
    for tile in &drawn {
        if let Some(index) = rest.iter().position(|other| other == tile) {
            rest.remove(index);
        }
    }
    let mut rest = rest.into_iter();
    let room = length - drawn.len();
    for (&place, filler) in history.buried.iter().take(room).zip(&mut rest) {
        drawn.insert(place.min(drawn.len()), filler);
    }
    drawn.extend(rest);
    drawn.truncate(length);
    Ok(drawn)
}

fn players(seats: &[Seated]) -> Checked<Vec<Player>> {
    let mut players: Vec<Player> = Vec::new();
    for &Seated { ref name, colour, ref controller } in seats {
        if players.iter().any(|other| other.colour == colour) {
            return Err(format!("two players are {colour:?}").into());
        }
        let name = name.chars().take(MAX_NAME).collect();
        players.push(Player { name, colour, controller: controller.parse()? });
    }
    Ok(players)
}

fn parse_all<T: FromStr>(words: &[String]) -> Result<Vec<T>, T::Err> {
    words.iter().map(|word| word.parse()).collect()
}
