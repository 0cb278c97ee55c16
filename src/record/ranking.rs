//! Who is ahead.

use crate::rules::{Points, Seat};

/// Each seat's place from 1, which equals share. Whoever has resigned comes after all who have not.
pub fn ranks(scores: &[Points], resignations: &[(usize, Seat)]) -> Vec<usize> {
    let merit = |seat: Seat| (resignations.iter().all(|it| it.1 != seat), scores[seat]);
    let seats = 0..scores.len();
    let rank = |seat| 1 + seats.clone().filter(|&other| merit(other) > merit(seat)).count();
    seats.clone().map(rank).collect()
}
