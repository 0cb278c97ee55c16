//! What tiles are made of. `build.rs` compiles this file too, so it names nothing else in the crate.

use enumset::EnumSetType;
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

/// What a feature is.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    EnumSetType,
    strum::VariantArray,
)]
#[enumset(no_super_impls, no_ops)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum FeatureKind {
    City,
    Road,
    River,
    Field,
    Monastery,
    Garden,
}

impl FeatureKind {
    pub(crate) const ALL: [Self; 6] = *<Self as strum::VariantArray>::VARIANTS.as_array().unwrap();

    /// The kind's word in the move notation.
    pub fn name(self) -> &'static str {
        match self {
            Self::City => "city",
            Self::Road => "road",
            Self::River => "river",
            Self::Field => "field",
            Self::Monastery => "monastery",
            Self::Garden => "garden",
        }
    }

    /// A building lies on one tile, and is completed by the eight tiles round it.
    pub(crate) fn is_building(self) -> bool {
        matches!(self, Self::Monastery | Self::Garden)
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
