//! One module an expansion, each with its own state, steps and decisions.

pub mod abbey_mayor;
pub mod abbot;
pub mod courier;
pub mod covid;
pub mod inns_cathedrals;
pub mod phantom;
pub mod plague;
pub mod princess_dragon;
pub mod river;
pub mod traders_builders;
