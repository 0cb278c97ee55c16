//! The Princess & the Dragon, as two plugins.

pub mod dragon;
pub mod fairy;
