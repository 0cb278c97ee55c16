//! The part of the feed from which a game can be played again.

use serde::{Deserialize, Serialize};

use crate::{art::PlayerColour, broadcast::PublicGame, record::Player, rules::Event};

/// Everything is in the notation of `docs/protocol.md`.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct History {
    pub players: Vec<Seated>,
    pub rules: Vec<String>,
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

impl History {
    /// Takes the draws from the events told, so that it cannot name one ahead of its time.
    pub fn of(public: &PublicGame) -> Self {
        let (mut tiles, mut cards) = (Vec::new(), Vec::new());
        for event in &public.events {
            match event {
                Event::TileDrawn(tile) | Event::TileDiscarded(tile) => tiles.push(tile.id().into()),
                Event::FigureTested(_, card) => cards.push(card.name().into()),
                _ => {}
            }
        }
        let seated = |player: &Player| Seated {
            name: player.name.clone(),
            colour: player.colour,
            controller: player.controller.to_string(),
        };
        Self {
            players: public.players.iter().map(seated).collect(),
            rules: public.game.rules().iter().map(|rule| rule.name().into()).collect(),
            pile: public.pile,
            tiles,
            cards,
            moves: public.moves.iter().map(ToString::to_string).collect(),
            concluded: public.is_concluded,
        }
    }
}
