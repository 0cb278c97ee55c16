//! What a broadcast's command line has, with a window or without: its flags, and its addresses.

use std::{
    fmt::Display,
    io::{self, Write},
    time::Duration,
};

use clap::{builder::BoolishValueParser, value_parser};

use crate::{
    broadcast::{Addresses, MAX_DELAY, Options},
    chat::{Channel, Server, Timing},
};

/// Each one that is not given leaves the usual value, or the user's setting.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct StreamFlags {
    /// The spectators' port; 0 picks a free one [default: 7878]
    #[arg(long)]
    port: Option<u16>,
    /// The overlays' port, which is never open to the network [default: 7879]
    #[arg(long, value_name = "PORT")]
    pub overlay_port: Option<u16>,
    /// Open the spectators' port to the network
    #[arg(long)]
    public: bool,
    /// Keep the spectators so far behind the game, up to 3600 [default: 0]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(..=MAX_DELAY.as_secs()))]
    delay: Option<u64>,
    /// The most viewers who get each move at once; the others poll [default: 2000]
    #[arg(long, value_name = "NUMBER")]
    max_viewers: Option<usize>,
    /// The Twitch channel whose chat plays the `chat` seats: its name or a link
    #[arg(long)]
    pub channel: Option<Channel>,
    /// irc://host:port, or ircs://host:port over TLS [default: Twitch]
    #[arg(long, value_name = "ADDRESS")]
    pub chat_server: Option<Server>,
    /// How long chat has for a turn, from 1 to 600 [default: 20]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(Timing::VOTE_SECONDS))]
    vote: Option<u64>,
    /// How long votes still count after the bell, up to 60: the stream's lag [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(Timing::GRACE_SECONDS))]
    grace: Option<u64>,
    /// Whether votes count that Twitch's Shared Chat brings from other channels [default: yes]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub shared_chat: Option<bool>,
}

impl StreamFlags {
    pub fn options(&self, usual: &Options) -> Options {
        Options {
            port: self.port.unwrap_or(usual.port),
            overlay_port: self.overlay_port.unwrap_or(usual.overlay_port),
            is_public: self.public || usual.is_public,
            delay: self.delay.map_or(usual.delay, Duration::from_secs),
            max_viewers: self.max_viewers.unwrap_or(usual.max_viewers),
        }
    }

    pub fn timing(&self, usual: Timing) -> Timing {
        Timing {
            vote: self.vote.map_or(usual.vote, Duration::from_secs),
            grace: self.grace.map_or(usual.grace, Duration::from_secs),
        }
    }
}

pub fn announce(addresses: &Addresses) {
    say(format_args!("spectators: {}", addresses.spectators));
    if let Some(address) = &addresses.network {
        say(format_args!("on the network: {address}"));
    }
    for (name, address) in &addresses.overlays {
        say(format_args!("{name} overlay: {address}"));
    }
}

/// The broadcast goes on even if nobody reads this any more.
pub fn say(line: impl Display) {
    _ = writeln!(io::stdout(), "{line}");
}
