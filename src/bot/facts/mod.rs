//! What can be said of any position and any move, whatever the rules.
//!
//! No fact names an expansion. They speak of features, figures, pieces and the pile, by kind, so a
//! new kind brings its own facts, which count for nothing until the network has been trained again.

mod bags;
mod catchment;
mod countable;
mod landmarks;
mod moves;
mod odds;
mod outlook;
mod position;
mod shapes;
mod survey;
mod vacancies;
mod vocabulary;

pub use bags::{Bags, Entry};
pub use countable::Countable;
pub use moves::{Choices, Stakes};
pub use position::{AMOUNTS, POINTS_A_UNIT, Position, describe_turn};
pub use survey::Survey;
pub use vocabulary::{Ground, MoveFact, SeatFact, StakeFact, Standing, TurnFact};

/// From 0 toward 1 as an amount grows, and a half at `usual`.
fn soft(amount: impl Into<f32>, usual: f32) -> f32 {
    let amount = amount.into();
    amount / (amount.abs() + usual)
}

pub fn one_if(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}
