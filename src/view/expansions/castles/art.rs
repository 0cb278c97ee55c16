//! Its pictures.

use crate::view::room::prelude::*;

pub fn symbol(_: Ornament) -> Option<Symbol> {
    None
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// It lies over the edge between two tiles, which follow each other along this axis.
    Castle(crate::rules::tiles::Axis),
    /// One in a player's hand.
    Icon,
    /// Marks a square of a fief.
    Fief,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        Vec::new()
    }

    fn name(&self) -> String {
        id_of("piece", self)
    }

    fn span(&self) -> f32 {
        40.0
    }

    fn draw(&self, _: &mut Canvas) {}
}
