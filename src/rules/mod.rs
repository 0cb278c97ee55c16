//! The game as a value: no Bevy, no I/O, and no words for people.

mod bits;
mod figures;
mod geometry;
#[doc(hidden)]
pub mod tiles;

pub use figures::{FigureKind, Good, TestCard};
pub use geometry::{Rotation, Side, Square};
pub use tiles::{Anchor, FeatureKind, PartName, Port, TileKind};
