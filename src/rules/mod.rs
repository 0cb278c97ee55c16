//! The game as a value: no Bevy, no I/O, and no words for people.
//!
//! A [`Setup`] deals a [`Game`] and its [`Dealer`]. The game knows what is left to draw, and only
//! the dealer knows the order, so nothing that reads a game can peek.
//!
//! ```
//! use lazaret::rules::{Rule, RuleSet, Setup};
//!
//! let rules = RuleSet::new([Rule::Farmers, Rule::Plague])?;
//! let (mut game, mut dealer) = Setup::new(2, rules, 7).deal()?;
//! let mut events = Vec::new();
//! game.settle(&mut dealer, &mut events);
//! while let Some(&first) = game.moves().first() {
//!     game.play(first, &mut dealer, &mut events)?;
//! }
//! assert!(game.is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

/// Implements `Clone` so that `clone_from` keeps each field's memory, which the derive does not.
/// Search copies a game many thousand times a second.
macro_rules! clone_in_place {
    ($name:ident { $($field:ident),* $(,)? }) => {
        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone()),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}

mod bits;
mod board;
mod dealer;
mod deployment;
mod events;
mod expansions;
mod figures;
mod game;
mod geometry;
mod invariants;
mod moves;
mod notation;
mod pile;
mod placement;
mod play;
mod rule_set;
mod scoring;
mod setup;
pub(crate) mod survey;
#[doc(hidden)]
#[allow(missing_docs, reason = "not part of the promised API")]
pub mod tiles;
mod turn;
mod waiting;

pub use board::PlacedTile;
pub use dealer::Dealer;
pub use events::{Event, Homecoming, Sink};
pub use expansions::{
    abbey_mayor::Barn,
    covid::TestCard,
    plague::{Flea, Outbreak},
    traders_builders::Good,
};
pub use figures::{Figure, FigureId, FigureKind};
pub use game::{Game, MAX_PLAYERS, MIN_PLAYERS, Points, Seat};
pub use geometry::{Rotation, Side, Square};
pub use moves::{Move, MoveError, Spot, Target};
pub use notation::NotationError;
pub use play::NotDue;
pub use rule_set::{Rule, RuleError, RuleSet};
pub use scoring::{Award, Item, Occasion, Reason, Scoring};
pub use setup::{Setup, SetupError};
pub use tiles::{Anchor, FeatureKind, PartName, Port, TileKind};
pub use waiting::{Decision, Draw, Step, Waiting};
