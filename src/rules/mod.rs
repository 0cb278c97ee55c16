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

// These define the macros through which the others call the expansions.
#[macro_use]
mod stages;
#[macro_use]
mod list;
#[macro_use]
pub(crate) mod expansions;

mod admission;
#[doc(hidden)]
#[allow(missing_docs, reason = "not part of the promised API")]
pub mod bags;
mod bits;
mod board;
mod dealer;
mod dealing;
mod deployment;
mod expansion;
mod figures;
mod game;
mod geometry;
mod invariants;
mod notation;
mod picking;
#[doc(hidden)]
#[allow(missing_docs, reason = "not part of the promised API")]
pub mod pieces;
mod pile;
mod placement;
mod play;
mod progress;
pub(crate) mod report;
mod revision;
mod rule_set;
mod scoring;
#[doc(hidden)]
#[allow(missing_docs, reason = "not part of the promised API")]
pub mod seen;
mod species;
pub(crate) mod survey;
#[doc(hidden)]
#[allow(missing_docs, reason = "not part of the promised API")]
pub mod tiles;
mod turn;
mod vocabulary;
mod whole_pieces;

pub use board::PlacedTile;
pub use dealer::Dealer;
pub use expansions::exports::*;
pub use figures::{Figure, FigureId};
pub use game::{Game, MAX_PLAYERS, MIN_PLAYERS, Points, Seat};
pub use geometry::{Rotation, Side, Square};
pub use notation::NotationError;
pub(crate) use notation::Object;
pub use play::NotDue;
pub use revision::Revision;
pub use rule_set::{Rule, RuleSet};
pub use tiles::{Anchor, PartName, Port, TileKind};
pub use vocabulary::*;
