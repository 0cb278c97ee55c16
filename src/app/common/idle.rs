//! A still table needs no drawing: the game sleeps until something happens.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::{Press, Steering};

/// Drawing goes on for this long after the last cause, so that panels and pictures settle.
const LINGER_SECONDS: f32 = 1.0;

/// A pad does not wake the loop, so it has to be asked: often while one is connected, and now and
/// then for a new one.
const PAD_POLL: Duration = Duration::from_millis(16);
const NEW_PAD_POLL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>()
        .insert_resource(Awake(LINGER_SECONDS))
        .add_systems(Update, (notice_activity, rest).chain().after(super::Phase::Animate));
}

/// The seconds for which the game still draws.
#[derive(Resource)]
pub struct Awake(f32);

impl Awake {
    pub fn keep(&mut self) {
        self.0 = LINGER_SECONDS;
    }
}

/// Lets another thread wake the game. Without a window it does nothing.
#[derive(SystemParam)]
pub struct Alarm<'w> {
    proxy: Option<Res<'w, EventLoopProxyWrapper>>,
}

impl Alarm<'_> {
    pub fn bell(&self) -> impl Fn() + Send + Sync + use<> {
        let proxy = self.proxy.as_deref().map(|proxy| (**proxy).clone());
        // Sending fails only when the window has closed, and then nobody is left to wake.
        move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
    }
}

fn notice_activity(
    mut awake: ResMut<Awake>,
    mut window_events: MessageReader<WindowEvent>,
    mut redraws: MessageReader<RequestRedraw>,
    (mut presses, mut steering): (MessageReader<Press>, MessageReader<Steering>),
    (mut plugs, mut buttons): (
        MessageReader<GamepadConnectionEvent>,
        MessageReader<GamepadButtonStateChangedEvent>,
    ),
) {
    let messages = window_events.read().count()
        + redraws.read().count()
        + presses.read().count()
        + steering.read().count()
        + plugs.read().count()
        + buttons.read().count();
    if messages > 0 {
        awake.keep();
    }
}

fn rest(
    mut awake: ResMut<Awake>,
    mut settings: ResMut<WinitSettings>,
    mut camera: Single<&mut Camera>,
    pads: Query<(), With<Gamepad>>,
    time: Res<Time<Real>>,
) {
    let is_awake = awake.0 > 0.0;
    awake.0 -= frame_seconds(&time);
    let poll = UpdateMode::reactive_low_power(if is_awake || !pads.is_empty() {
        PAD_POLL
    } else {
        NEW_PAD_POLL
    });
    settings.focused_mode = if is_awake { UpdateMode::Continuous } else { poll };
    settings.unfocused_mode = poll;
    if camera.is_active != is_awake {
        camera.is_active = is_awake;
    }
}

/// After the window has been idle, a frame's time is long. Motion does not jump by more than this.
const LONGEST_FRAME: f32 = 0.1;

/// The real seconds of this frame, for timers that a long idle wait must not run out.
pub fn frame_seconds(time: &Time<Real>) -> f32 {
    time.delta_secs().min(LONGEST_FRAME)
}
