//! Its pictures.

use super::{hill, pasture, vineyard};
use crate::view::room::prelude::*;

/// All the sheep in the bag.
const LARGEST_FLOCK: u8 = 39;

pub fn symbol(ornament: Ornament) -> Option<Symbol> {
    match ornament {
        Ornament::Mark(Mark::Hill) => Some(Symbol::relief(hill::slopes, hill::light)),
        Ornament::Mark(Mark::Vineyard) => {
            Some(Symbol::built(18.0, Siting::Field, vineyard::vines).on(vineyard::soil))
        }
        _ => None,
    }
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
        let tokens = (1..=4).map(Self::Sheep).chain([Self::Wolf, Self::Bag]);
        tokens.chain((1..=LARGEST_FLOCK).map(Self::Flock)).collect()
    }

    fn name(&self) -> String {
        match self {
            Self::Sheep(count) => format!("sheep-{count}"),
            Self::Flock(count) => format!("flock-{count}"),
            _ => id_of("piece", self),
        }
    }

    fn span(&self) -> f32 {
        if let Self::Flock(_) = self { 48.0 } else { 42.0 }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match *self {
            Self::Sheep(count) => pasture::sheep_token(canvas, count),
            Self::Wolf => pasture::wolf_token(canvas),
            Self::Bag => pasture::bag(canvas),
            Self::Flock(count) => pasture::flock(canvas, count),
        }
    }
}
