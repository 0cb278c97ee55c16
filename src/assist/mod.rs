//! Help for a person at the table: where the choices are, what they will do, and what need not be asked.
//!
//! It reads a game, decides no rule, and knows no window.

mod aids;
mod autopilot;
mod cursor;
mod gains;
mod marking;
mod navigation;
mod offer;
mod preview;
mod sketch;
mod stake;
mod suggestion;
mod summary;

pub use aids::{dead_squares, field_owners, fitting_copies};
pub use autopilot::{Mandate, Routine, pass_ends_turn, routine};
pub use cursor::Cursor;
pub use gains::{Alternative, Comparison, Gain};
pub use marking::MARK_ROOM;
pub use navigation::{Direction, nearest};
pub use offer::{Group, Offer, Place, Tool};
pub use preview::Preview;
pub use sketch::{Sketch, Transfer, begun, piece_put_by};
pub use stake::{Fate, Freed, Stake};
pub use suggestion::{spare_piece, suggestion};
pub use summary::{Row, Summary};

pub use crate::art::places::{
    Point, badge_point, barn_point, centre, corner_at, courier_point, distance, fairy_point,
    flea_point, spot_at, square_at, standing_point, token_point,
};
