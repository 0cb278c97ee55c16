//! What a new table is to be: the body of `POST /api/tables`.

use serde::{Deserialize, Serialize};

use super::fault::Fault;
use crate::{
    broadcast::{Snapshot, feed::History, follower::rebuild::redeal},
    host::{Host, TimeControl, Token},
    record::{Controller, MAX_NAME, Player, Record},
    rules::{RuleSet, Seat, Setup},
    view::text::Language,
};

/// It has no seed, since whoever makes a table may play at it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    seats: Vec<String>,
    #[serde(default)]
    rules: Vec<String>,
    #[serde(default)]
    names: Vec<String>,
    #[serde(default)]
    pub(super) clock: TimeControl,
    casual: Option<bool>,
    language: Option<String>,
    /// Guests' seats that share one token, since they are played at one screen.
    #[serde(default)]
    pub(super) together: Vec<Seat>,
    /// A game to go on with, which brings its own rules, names and colours.
    history: Option<History>,
    #[serde(default)]
    banks: Vec<u64>,
}

impl Order {
    /// Takes a window's game along. What is still hidden in it stays behind.
    pub fn for_game_of(host: &Host, language: Language) -> Self {
        let record = host.record();
        let seat = |player: &Player| match player.controller {
            Controller::Human => Controller::Guest.to_string(),
            other => other.to_string(),
        };
        Self {
            seats: record.players.iter().map(seat).collect(),
            rules: Vec::new(),
            names: Vec::new(),
            clock: host.standing().clock,
            casual: Some(record.casual),
            language: Some(language.code().into()),
            together: host.desk(),
            history: Snapshot::of(record, host.game(), &host.position().events)
                .game
                .as_ref()
                .map(History::of),
            banks: record.banks.clone(),
        }
    }

    pub(super) fn language(&self) -> Result<Language, Fault> {
        self.language.as_deref().map_or(Ok(Language::English), super::routes::language)
    }

    pub(super) fn deal(&self, seed: u64) -> Result<Record, Fault> {
        let seats =
            self.seats.iter().map(|name| controller(name)).collect::<Result<Vec<_>, _>>()?;
        self.check(&seats).map_err(Fault::Invalid)?;
        let mut record = match &self.history {
            Some(history) => redeal(history, seed).map_err(Fault::invalid)?,
            None => {
                let rules = RuleSet::from_names(&self.rules).map_err(Fault::invalid)?;
                let setup = Setup::new(seats.len(), rules, seed);
                setup.deal().map_err(Fault::invalid)?;
                Record::new(Player::seated(seats.iter().copied()), setup)
            }
        };
        for (seat, player) in record.players.iter_mut().enumerate() {
            player.controller = seats[seat];
            if let Some(name) = self.names.get(seat) {
                player.name = name.trim().into();
            }
        }
        Ok(Record { casual: self.casual.unwrap_or(true), banks: self.banks.clone(), ..record })
    }

    fn check(&self, seats: &[Controller]) -> Result<(), String> {
        let TimeControl { seconds, increment } = self.clock;
        let longest = TimeControl::LONGEST;
        let misfits =
            |history: &History| history.players.len() != seats.len() || !self.rules.is_empty();
        let faults = [
            (
                self.names.len().max(self.banks.len()) > seats.len(),
                "there are more names or banks than seats".into(),
            ),
            (
                self.names.iter().any(|name| name.trim().chars().count() > MAX_NAME),
                format!("a name has at most {MAX_NAME} characters"),
            ),
            (
                seconds.max(increment.unwrap_or(0)) > longest,
                format!("a clock has at most {longest} seconds"),
            ),
            (
                self.together.iter().any(|&seat| seats.get(seat) != Some(&Controller::Guest)),
                "`together` must list seats of guests, from 0".into(),
            ),
            (
                self.history.as_ref().is_some_and(misfits),
                "`history` must have a player for each seat, and leaves no room for `rules`".into(),
            ),
        ];
        faults.into_iter().find(|it| it.0).map_or(Ok(()), |it| Err(it.1))
    }

    pub(super) fn invite(&self, host: &mut Host) -> Vec<Option<Token>> {
        let shared = host.invite(&self.together);
        let token = |seat: Seat| match host.record().players[seat].controller {
            _ if self.together.contains(&seat) => Some(shared.clone()),
            Controller::Guest => Some(host.invite(&[seat])),
            _ => None,
        };
        (0..self.seats.len()).map(token).collect()
    }
}

fn controller(name: &str) -> Result<Controller, Fault> {
    let served =
        || Controller::all().filter(|it| !matches!(it, Controller::Human | Controller::Chat));
    name.parse().ok().filter(|found| served().any(|it| it == *found)).ok_or_else(|| {
        let names = served().map(Controller::name).collect::<Vec<_>>().join(", ");
        Fault::Invalid(format!("a seat at a server is one of {names}, and not {name:?}"))
    })
}
