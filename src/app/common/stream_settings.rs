//! What the host has chosen for streaming.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Settings;
use crate::{
    broadcast::{MAX_DELAY, Options},
    chat::{Channel, Server, Timing},
    host::TimeControl,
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
    pub webcam_size: WebcamSize,
    pub webcam_side: WebcamSide,
    /// 0 is no clock.
    pub clock_seconds: u64,
    /// With this, the clock is a bank for the whole game, which gains so many seconds a turn.
    pub clock_increment: Option<u64>,
    /// Empty until one is chosen.
    pub channel: String,
    /// Empty for Twitch's own.
    pub chat_server: String,
    pub vote_seconds: u64,
    pub grace_seconds: u64,
    /// Whether votes count that Shared Chat brings from other channels.
    pub shared_chat: bool,
}

/// How much of the screen the stream layout leaves free for a webcam.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum WebcamSize {
    None,
    Small,
    #[default]
    Medium,
    Large,
}

/// Which of the lower corners that is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum WebcamSide {
    #[default]
    Left,
    Right,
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
            webcam_size: default(),
            webcam_side: default(),
            clock_seconds: 0,
            clock_increment: None,
            channel: String::new(),
            chat_server: String::new(),
            vote_seconds: timing.vote.as_secs(),
            grace_seconds: timing.grace.as_secs(),
            shared_chat: true,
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

    /// The webcam's corner of a screen, if one is kept free.
    pub fn webcam_corner(&self, screen: egui::Rect) -> Option<egui::Rect> {
        let share = match self.webcam_size {
            WebcamSize::Small if self.layout => 0.17,
            WebcamSize::Medium if self.layout => 0.225,
            WebcamSize::Large if self.layout => 0.3,
            _ => return None,
        };
        let corner = match self.webcam_side {
            WebcamSide::Left => egui::Align2::LEFT_BOTTOM,
            WebcamSide::Right => egui::Align2::RIGHT_BOTTOM,
        };
        Some(
            corner.align_size_within_rect(
                egui::vec2(1.0, 9.0 / 16.0) * share * screen.width(),
                screen,
            ),
        )
    }

    pub fn time_control(&self) -> TimeControl {
        TimeControl { seconds: self.clock_seconds, increment: self.clock_increment }
    }
}
