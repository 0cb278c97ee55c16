//! One test binary, because linking Bevy is slow. Each topic is a module.

mod art;
mod bots;
mod common;
mod greedy;
mod rules;
