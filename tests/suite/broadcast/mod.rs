//! The server, its feed and pages, and the follower. Everything stays on loopback.

pub mod browser;
mod feed;
mod follower;
mod likeness;
mod pages;
pub mod phone;
pub mod rig;
pub mod secrets;
mod server;
mod story;
