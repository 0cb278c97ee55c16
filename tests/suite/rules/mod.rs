//! The rules: what holds of every game, each ruling, and faults that other programs shipped.

mod conservation;
mod courier;
mod covid;
mod dealing;
mod legality;
mod pitfalls;
mod plague;
