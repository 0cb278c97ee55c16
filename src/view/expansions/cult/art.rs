//! Its pictures.

use crate::view::room::prelude::*;

pub fn symbol(_: Ornament) -> Option<Symbol> {
    None
}
