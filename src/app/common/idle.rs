//! A still table needs no drawing: the game sleeps until something happens. A game that goes on
//! keeps its speed behind other windows.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
    prelude::*,
    window::{PresentMode, RequestRedraw, WindowEvent},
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
        .insert_resource(Awake { seconds: LINGER_SECONDS, runs_unseen: false })
        .add_systems(
            Update,
            (notice_activity, rest, wait_for_no_screen).chain().after(super::Phase::Animate),
        );
}

#[derive(Resource)]
pub struct Awake {
    /// For which the game still draws.
    seconds: f32,
    /// The last frame ended awake, but without the focus: the window may be hidden.
    runs_unseen: bool,
}

impl Awake {
    pub fn keep(&mut self) {
        self.seconds = LINGER_SECONDS;
    }

    /// The seconds by which the game moves on in this frame. However few frames a hidden window
    /// gets, none of their time is lost.
    pub fn game_seconds(&self, time: &Time<Real>) -> f32 {
        if self.runs_unseen { time.delta_secs() } else { frame_seconds(time) }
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
    let is_awake = awake.seconds > 0.0;
    awake.seconds -= frame_seconds(&time);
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

/// With vsync, a hidden window may have to wait a second for each frame. Not every system says that
/// a window is hidden, but none leaves it the focus, and without that a timer paces the frames anyway.
fn wait_for_no_screen(mut awake: ResMut<Awake>, mut window: Single<&mut Window>) {
    awake.runs_unseen = awake.seconds > 0.0 && !window.focused;
    let wanted = if window.focused { PresentMode::Fifo } else { PresentMode::AutoNoVsync };
    if window.present_mode != wanted {
        window.present_mode = wanted;
    }
}

/// After the window has been idle, a frame's time is long. Motion does not jump by more than this.
const LONGEST_FRAME: f32 = 0.1;

/// The real seconds of this frame, for timers that a long idle wait must not run out.
pub fn frame_seconds(time: &Time<Real>) -> f32 {
    time.delta_secs().min(LONGEST_FRAME)
}
