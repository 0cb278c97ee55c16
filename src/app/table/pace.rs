//! The time that an event takes on the screen.

use bevy::prelude::*;

use crate::app::common::{Awake, Menus, Phase, Settings};

/// With reduced motion, whatever would move fades for this long.
pub const FADE_SECONDS: f32 = 0.1;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_systems(Update, keep_pace.in_set(Phase::Pace));
}

/// The clock of all motion on the table. It runs at the chosen speed, and a click skips ahead.
#[derive(Resource, Default)]
pub struct Pace {
    length: f32,
    elapsed: f32,
    delta: f32,
    is_skipping: bool,
    /// A replay's own speed, in place of the setting.
    pub speed: Option<f32>,
}

impl Pace {
    /// Holds the next event back until this one has had so many seconds.
    pub fn hold(&mut self, seconds: f32) {
        self.length = if self.is_holding() { self.length.max(seconds) } else { seconds };
        self.elapsed = 0.0;
    }

    pub fn is_holding(&self) -> bool {
        self.elapsed < self.length
    }

    /// How long the event being told has been on the screen.
    pub fn elapsed(&self) -> f32 {
        self.elapsed
    }

    pub fn remaining(&self) -> f32 {
        self.length - self.elapsed
    }

    /// How far motion advances in this frame.
    pub fn delta(&self) -> f32 {
        self.delta
    }

    /// Ends whatever is moving.
    pub fn skip(&mut self) {
        self.is_skipping = true;
    }

    pub fn clear(&mut self) {
        self.elapsed = self.length;
    }
}

fn keep_pace(
    mut pace: ResMut<Pace>,
    (time, awake): (Res<Time<Real>>, Res<Awake>),
    settings: Res<Settings>,
    menus: Res<Menus>,
) {
    const PAST_ANY_MOTION: f32 = 60.0;
    pace.delta = match std::mem::take(&mut pace.is_skipping) {
        true => PAST_ANY_MOTION,
        false => awake.game_seconds(&time) * pace.speed.unwrap_or(settings.speed),
    };
    if !menus.is_open() {
        pace.elapsed = (pace.elapsed + pace.delta).min(pace.length);
    }
}
