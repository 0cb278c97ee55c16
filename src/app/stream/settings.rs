//! What the host has chosen for streaming.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::settings::Settings,
    broadcast::{MAX_DELAY, Options},
    chat::{Channel, Server, Timing},
};

pub fn plugin(app: &mut App) {
    let stored = app.world().resource::<Settings>().stream.clone();
    app.insert_resource(stored);
}

/// As a resource, those in force: the stored ones, and over them the command line's, which are
/// only stored once the host changes something in the menu.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StreamSettings {
    pub port: u16,
    pub overlay_port: u16,
    pub public: bool,
    pub delay_seconds: u64,
    pub max_viewers: usize,
    /// The layout for window capture.
    pub layout: bool,
    /// 0 is no clock.
    pub clock_seconds: u64,
    /// Empty until one is chosen.
    pub channel: String,
    /// Empty for Twitch's own.
    pub chat_server: String,
    pub vote_seconds: u64,
    pub grace_seconds: u64,
}

impl Default for StreamSettings {
    fn default() -> Self {
        Self::of(&Options::default(), Timing::default())
    }
}

impl StreamSettings {
    /// With no channel, clock or layout.
    pub fn of(options: &Options, timing: Timing) -> Self {
        Self {
            port: options.port,
            overlay_port: options.overlay_port,
            public: options.is_public,
            delay_seconds: options.delay.as_secs(),
            max_viewers: options.max_viewers,
            layout: false,
            clock_seconds: 0,
            channel: String::new(),
            chat_server: String::new(),
            vote_seconds: timing.vote.as_secs(),
            grace_seconds: timing.grace.as_secs(),
        }
    }

    pub fn options(&self) -> Options {
        Options {
            port: self.port,
            overlay_port: self.overlay_port,
            is_public: self.public,
            delay: Duration::from_secs(self.delay_seconds).min(MAX_DELAY),
            max_viewers: self.max_viewers,
        }
    }

    pub fn timing(&self) -> Timing {
        let within = |seconds: u64, range: std::ops::RangeInclusive<u64>| {
            Duration::from_secs(seconds.clamp(*range.start(), *range.end()))
        };
        Timing {
            vote: within(self.vote_seconds, Timing::VOTE_SECONDS),
            grace: within(self.grace_seconds, Timing::GRACE_SECONDS),
        }
    }

    /// A server that cannot be read never falls back to Twitch's.
    pub fn chat_address(&self) -> Option<(Server, Channel)> {
        let server = match self.chat_server.trim() {
            "" => Server::default(),
            address => address.parse().ok()?,
        };
        Some((server, self.channel.parse().ok()?))
    }

    pub fn clock(&self) -> Option<Duration> {
        (self.clock_seconds > 0).then(|| Duration::from_secs(self.clock_seconds))
    }
}
