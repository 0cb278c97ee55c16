//! The colours that players go by.

use serde::{Deserialize, Serialize};

/// A player's colour. Each has an emblem too, so that colour is never the only sign.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
)]
#[allow(missing_docs, reason = "the names say it")]
pub enum PlayerColour {
    Red,
    Blue,
    Yellow,
    Black,
    Green,
    Pink,
}

impl PlayerColour {
    /// The colours, in the order in which seats take them.
    pub const ALL: [Self; 6] = *<Self as strum::VariantArray>::VARIANTS.as_array().unwrap();
}
