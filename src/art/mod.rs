//! The painter: tile data becomes shapes, and shapes become pixels.
//!
//! It needs no window and no image files, gives the same picture every time, and may be called
//! from any thread. `docs/art.md` explains the method.

mod arrangement;
mod board;
mod canvas;
mod cards;
mod depth;
mod dice;
pub mod fonts;
mod geometry;
mod layout;
mod legends;
mod motifs;
mod overlay;
pub mod palette;
mod picture;
mod pieces;
pub mod places;
mod shape;
mod sheet;
mod table;
mod tile;

pub use arrangement::{arrange_hand, arrange_pieces};
pub use board::paint_board;
pub use cards::paint_card;
pub use layout::Layout;
pub use overlay::{Overlay, paint_overlay};
pub use palette::{PlayerColour, Rgb};
pub use picture::Picture;
pub use pieces::{Piece, paint_piece};
pub use sheet::paint_sheet;
pub use table::paint_table;
pub use tile::paint_tile;
