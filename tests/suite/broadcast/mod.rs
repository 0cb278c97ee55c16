//! The server, its feed and pages, and the follower. Everything stays on loopback.

mod browser;
mod feed;
mod follower;
mod likeness;
mod pages;
mod rig;
mod secrets;
mod server;
