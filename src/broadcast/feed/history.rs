//! The part of the feed from which a game can be played again.

use serde::{Deserialize, Serialize};

use crate::{broadcast::PublicGame, record::Player, rules::Event, view::art::PlayerColour};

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
    pub moves: Vec<String>,
    pub concluded: bool,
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
    /// Takes the draws from the events told, so that it cannot name one ahead of its time.
    pub fn of(public: &PublicGame) -> Self {
        let (mut tiles, mut cards) = (Vec::new(), Vec::new());
        for (_, event) in &public.events {
            match event {
                Event::TileDrawn(tile) | Event::TileDiscarded(tile) => tiles.push(tile.id().into()),
                _ => cards.extend(event.card().map(|card| card.name().into())),
            }
        }
        let seated = |player: &Player| Seated {
            name: player.name.clone(),
            colour: player.colour,
            controller: player.controller.to_string(),
        };
        Self {
            players: public.company.players.iter().map(seated).collect(),
            rules: public.game.rules().iter().map(|rule| rule.name().into()).collect(),
            revision: public.game.revision().number(),
            pile: public.pile,
            tiles,
            cards,
            moves: public.moves.iter().map(ToString::to_string).collect(),
            concluded: public.is_concluded,
        }
    }
}
