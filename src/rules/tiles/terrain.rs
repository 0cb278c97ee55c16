//! What tiles are made of. `build.rs` compiles this file too, so it names nothing else in the crate.

use serde::Deserialize;

/// The most parts that one tile may have.
pub const MAX_PARTS: usize = 12;
/// The most tiles that all sets may hold together.
pub const MAX_TILES: usize = 1000;

/// One of the twelve points of a tile's rim, clockwise.
///
/// Roads, rivers and cities meet an edge at its middle port, and fields at the outer two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, strum::VariantArray)]
#[allow(missing_docs, clippy::upper_case_acronyms, reason = "compass points")]
#[rustfmt::skip]
pub enum Port { NNW, N, NNE, ENE, E, ESE, SSE, S, SSW, WSW, W, WNW }

impl Port {
    /// Every port, clockwise from the north edge's western end.
    pub const ALL: [Self; 12] = *<Self as strum::VariantArray>::VARIANTS.as_array().unwrap();

    pub(crate) fn name(self) -> &'static str {
        ["NNW", "N", "NNE", "ENE", "E", "ESE", "SSE", "S", "SSW", "WSW", "W", "WNW"][self as usize]
    }

    pub(crate) fn is_middle(self) -> bool {
        self as usize % 3 == 1
    }
}

/// What an edge shows. Tiles fit where their terrains are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    Field,
    Road,
    City,
    River,
}

/// Where a part meets its tile's rim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Anchor {
    /// At this port. The rules always give the first one, and accept any.
    Port(Port),
    /// Nowhere: a building, or a field that touches no edge.
    Inner,
    /// Nowhere either: the second such field of a tile.
    SecondInner,
}
