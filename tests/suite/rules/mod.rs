//! The rules: what holds of every game, each ruling, and faults that other programs shipped.

pub mod abbey;
mod barn;
mod conservation;
mod courier;
mod covid;
mod dealing;
mod dragon;
mod fairy;
mod interplay;
mod king_robber;
mod legality;
mod mayor_and_wagon;
mod pitfalls;
mod plague;
mod princess_and_portal;
mod revisions;
mod undo;
