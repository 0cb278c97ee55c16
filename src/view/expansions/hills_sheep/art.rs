//! Its pictures.

use crate::view::room::prelude::*;

pub fn symbol(_: Ornament) -> Option<Symbol> {
    None
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// A token from the bag, with so many sheep: 1 to 4.
    Sheep(u8),
    Wolf,
    Bag,
    /// A shepherd's flock on the board, with the number of its sheep.
    Flock(u8),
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
