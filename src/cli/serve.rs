//! `lazaret serve`

use std::{net::IpAddr, path::PathBuf, thread};

use super::{Outcome, stream::say};
use crate::{
    online::{Limits, Server, ServerOptions},
    record::Home,
};

/// Host many tables for people who play from a link, with no window
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lazaret serve --public
  lazaret serve --port 7881 --data /var/lib/lazaret/a --shard a

It serves until it is interrupted. Every move is on the disk by then.")]
pub struct Arguments {
    /// 0 picks a free one
    #[arg(long, default_value_t = 7880)]
    port: u16,
    /// Where the tables are kept [default: `tables` in the data folder]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// Open the port to the network
    #[arg(long)]
    public: bool,
    /// The first letter of this server's tables, by which a proxy routes among several
    #[arg(long, value_name = "LETTER", value_parser = letter)]
    shard: Option<char>,
    /// A proxy on another machine, whose X-Forwarded-For is believed. One on this machine always is
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    /// The most tables that are kept
    #[arg(long, value_name = "NUMBER", default_value_t = Limits::default().stored_tables)]
    max_tables: usize,
    /// The most tables in memory at once
    #[arg(long, value_name = "NUMBER", default_value_t = Limits::default().live_tables)]
    max_live: usize,
    /// The most connections at once
    #[arg(long, value_name = "NUMBER", default_value_t = Limits::default().connections as u32)]
    max_connections: u32,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let server = Server::start(ServerOptions {
        port: arguments.port,
        is_public: arguments.public,
        data: arguments
            .data
            .clone()
            .map_or_else(|| Home::locate().map(|home| home.tables()), Ok)?,
        shard: arguments.shard,
        proxies: arguments.proxy.clone(),
        limits: Limits {
            stored_tables: arguments.max_tables,
            live_tables: arguments.max_live,
            connections: arguments.max_connections as usize,
            ..Limits::default()
        },
    })?;
    for (heading, address) in ["front page", "on the network"].into_iter().zip(server.addresses()) {
        say(format_args!("{heading}: {address}"));
    }
    loop {
        thread::park();
    }
}

fn letter(text: &str) -> Result<char, &'static str> {
    let letter = text.trim().parse().ok().filter(char::is_ascii_alphanumeric);
    letter.map(|it| it.to_ascii_lowercase()).ok_or("give one letter or digit")
}
