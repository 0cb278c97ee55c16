//! Lazaret: a tile-laying game with COVID-19, the Courier and the Plague.
//!
//! Only [`rules`] is a promised API. The other modules serve the binary and its tests.

#[cfg(feature = "window")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod arena;
#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod broadcast;
#[doc(hidden)]
pub mod chat;
#[doc(hidden)]
pub mod cli;
mod embedded;
#[doc(hidden)]
pub mod host;
mod job;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod record;
pub mod rules;
#[doc(hidden)]
pub mod view;
