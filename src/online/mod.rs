//! Playing from elsewhere: the routes of a table, the two servers that have them, and their client.
//!
//! ```text
//! a page, `Remote` ─► routes ─► SharedHost ◄─ the window        (`GuestServer`: one table)
//!                                          ◄─ a task, SQLite    (`Server`: many)
//! ```
//!
//! `docs/tables.md` describes what is served.

mod audience;
mod clients;
mod fault;
mod limits;
mod link;
mod order;
mod page;
mod remote;
mod routes;
mod server;
mod shared;
mod store;
mod tables;

pub use limits::Limits;
pub use link::{Link, LinkError};
pub use order::Order;
pub use remote::{Remote, Seated, Trouble, open_table};
pub use server::{GuestServer, ServeError, Server, ServerOptions};
pub use shared::SharedHost;
pub use store::StoreError;
