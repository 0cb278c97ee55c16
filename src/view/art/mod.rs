//! The painter: tile data becomes shapes, and shapes become pixels.
//!
//! It needs no window and no image files, gives the same picture every time, and may be called
//! from any thread. `docs/art.md` explains the method.

mod arrangement;
mod board;
pub mod brushes;
mod canvas;
mod depth;
mod dice;
pub mod fonts;
mod geometry;
mod layout;
pub(in crate::view) mod motifs;
pub(in crate::view) mod numerals;
mod overlay;
pub mod palette;
mod panorama;
mod picture;
mod pieces;
pub mod places;
mod shape;
mod sheet;
pub(in crate::view) mod span;
mod symbols;
mod table;
mod tile;

pub use arrangement::{Arranged, Hand, Level, Look, Slot, Subject, arrange_pieces, outline};
pub use board::paint_board;
pub use layout::Layout;
pub use overlay::{Overlay, paint_overlay, paint_span_overlay};
pub use palette::{PlayerColour, Rgb};
pub use picture::Picture;
pub use pieces::{Motif, paint_motif};
pub use sheet::paint_sheet;
pub(in crate::view) use symbols::Ornament;
pub use table::paint_table;
pub use tile::paint_tile;
