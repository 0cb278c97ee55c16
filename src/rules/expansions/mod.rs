//! One module an expansion, each with its own state, steps and decisions.

pub mod abbot;
pub mod courier;
pub mod covid;
pub mod inns_cathedrals;
pub mod phantom;
pub mod plague;
pub mod river;
pub mod traders_builders;
