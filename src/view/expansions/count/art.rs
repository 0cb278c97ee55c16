//! Its pictures.

use crate::view::room::prelude::*;

pub fn symbol(_: Ornament) -> Option<Symbol> {
    None
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Count,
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
