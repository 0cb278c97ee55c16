//! Its pictures.

use super::{animals, fairground, troupe};
use crate::view::room::prelude::*;

pub fn symbol(ornament: Ornament) -> Option<Symbol> {
    match ornament {
        Ornament::Site(FeatureKind::Circus) => {
            Some(Symbol::hub(fairground::ring, fairground::flags))
        }
        Ornament::Site(FeatureKind::Acrobats) => {
            Some(Symbol::hub(fairground::stage, fairground::rigging))
        }
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    BigTop,
    /// The token of an animal that pays so many points.
    Animal(u8),
    Pyramid,
    /// Marks a square round the big top.
    Ring,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        let animals = [1, 3, 4, 5, 6, 7].map(Self::Animal);
        [Self::BigTop, Self::Pyramid, Self::Ring].into_iter().chain(animals).collect()
    }

    fn name(&self) -> String {
        match self {
            Self::Animal(points) => format!("animal-{points}"),
            _ => id_of("piece", self),
        }
    }

    fn span(&self) -> f32 {
        match self {
            Self::BigTop => 80.0,
            Self::Animal(_) => 46.0,
            Self::Pyramid => 38.0,
            Self::Ring => 100.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match *self {
            Self::BigTop => fairground::big_top(canvas),
            Self::Animal(points) => animals::token(canvas, points),
            Self::Pyramid => troupe::pyramid(canvas),
            Self::Ring => fairground::bunting_in_corners(canvas),
        }
    }
}
