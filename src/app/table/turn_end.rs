//! Whether a turn may end: its player has the last word.

use bevy::prelude::*;

use crate::rules::Game;

/// The half turn that its player has had the last word on.
#[derive(Resource, Default)]
pub struct TurnEnd(Option<(usize, bool)>);

impl TurnEnd {
    pub fn is_agreed(&self, game: &Game) -> bool {
        self.0 == Some((game.turn_number(), game.is_second_half()))
    }

    pub fn agree(&mut self, game: &Game) {
        self.0 = Some((game.turn_number(), game.is_second_half()));
    }
}
