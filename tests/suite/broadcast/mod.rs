//! The server, its feed and pages, and the follower. Everything stays on loopback.

mod feed;
mod follower;
mod rig;
mod secrets;
mod server;
