//! Inns & Cathedrals: landmarks that raise the stakes of a road or city.
//!
//! The large follower is a [`FigureKind`](crate::rules::FigureKind) of strength two.

use crate::rules::{Points, Reason, tiles::Sign};

/// The item that a sign adds to its feature's score. Several in one feature count once.
pub fn landmark(sign: Sign) -> Option<Reason> {
    match sign {
        Sign::Inn => Some(Reason::Inn),
        Sign::Cathedral => Some(Reason::Cathedral),
        _ => None,
    }
}

/// What a landmark adds to each tile and pennant: one more when completed, or else their whole worth less.
pub fn bonus(is_complete: bool) -> Points {
    if is_complete { 1 } else { -1 }
}
