//! The part of the feed from which a game can be played again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    broadcast::PublicGame,
    record::Player,
    rules::{Seat, bags::Bag, seen::Seen},
    view::{art::PlayerColour, text::Company},
};

/// Everything is in the notation of `docs/protocol.md`.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct History {
    pub players: Vec<Seated>,
    pub rules: Vec<String>,
    /// A broadcast that gives none is by the first.
    #[serde(default = "first_revision")]
    pub revision: u32,
    /// How many tiles the pile began with.
    pub pile: usize,
    /// The tiles and test cards drawn so far, in order.
    pub tiles: Vec<String>,
    pub cards: Vec<String>,
    /// The places in the pile of the tiles that left it unseen.
    #[serde(default)]
    pub buried: Vec<usize>,
    /// The places in `tiles` of those that had gone back into the pile.
    #[serde(default)]
    pub repeats: Vec<usize>,
    /// The tokens drawn so far, under the keys of their bags.
    #[serde(default)]
    pub bags: BTreeMap<String, Vec<String>>,
    pub moves: Vec<String>,
    pub concluded: bool,
    /// As in a save.
    #[serde(default)]
    pub takebacks: Vec<usize>,
    #[serde(default)]
    pub timeouts: Vec<(usize, Seat)>,
    #[serde(default)]
    pub resignations: Vec<(usize, Seat)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Seated {
    pub name: String,
    pub colour: PlayerColour,
    pub controller: String,
}

fn first_revision() -> u32 {
    crate::rules::Revision::First.number()
}

impl History {
    /// How many tiles, cards and tokens it names.
    pub fn counts(&self) -> [usize; 3] {
        [self.tiles.len(), self.cards.len(), self.bags.values().map(Vec::len).sum()]
    }

    /// Takes the draws from the events told, so that it cannot name one ahead of its time.
    pub fn of(public: &PublicGame) -> Self {
        let seen = Seen::of(public.events.iter().map(|(_, event)| event));
        let bag = |(key, names): (&str, Vec<&str>)| {
            (key.into(), names.into_iter().map(String::from).collect())
        };
        let seated = |player: &Player| Seated {
            name: player.name.clone(),
            colour: player.colour,
            // Readers that know no guests have to go on working.
            controller: player.controller.at_one_screen().to_string(),
        };
        // A window that is catching up knows of moments that it has not shown.
        let (made, Company { takebacks, timeouts, resignations, .. }) =
            (public.moves.len(), &public.company);
        let so_far =
            |marks: &[(usize, Seat)]| marks.iter().copied().filter(|it| it.0 <= made).collect();
        Self {
            players: public.company.players.iter().map(seated).collect(),
            rules: public.game.rules().iter().map(|rule| rule.name().into()).collect(),
            revision: public.game.revision().number(),
            pile: public.pile,
            tiles: seen.shown_tiles().map(|tile| tile.id().into()).collect(),
            cards: seen.cards.iter().map(|card| card.name().into()).collect(),
            buried: seen.buried(),
            repeats: seen.repeats.clone(),
            bags: Bag::write(&seen.tokens).map(bag).collect(),
            moves: public.moves.iter().map(ToString::to_string).collect(),
            concluded: public.is_concluded,
            takebacks: takebacks.iter().copied().filter(|&it| it <= made).collect(),
            timeouts: so_far(timeouts),
            resignations: so_far(resignations),
        }
    }
}
