//! A table's host, its routes, servers and pages. Everything stays on loopback.

mod api;
mod crashes;
mod host;
mod limits;
pub mod pages;
#[cfg(target_os = "linux")]
mod proxied;
pub mod rig;
mod secrets;
mod store;
mod views;
