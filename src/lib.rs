//! Lazaret: a tile-laying game with COVID-19, the Courier and the Plague.
//!
//! Only [`rules`] is a promised API. The other modules serve the binary and its tests.

#[doc(hidden)]
pub mod art;
mod embedded;
pub mod rules;
