//! Keys become presses. They are read as messages, so that a tap shorter than a frame is not lost.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use crate::app::{
    common::{Action, Device, Menus, Phase, Press, Rebinding, Settings, Steering, frame_seconds},
    ui::Frame,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (press_keys, steer).in_set(Phase::Listen));
}

fn press_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut presses: MessageWriter<Press>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
    frame: Res<Frame>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !frame.is_typing) {
        if *rebinding != Rebinding::None && !key.repeat {
            if let Rebinding::Key(action) = std::mem::take(&mut *rebinding) {
                settings.bindings.bind_key(action, key.key_code);
            }
            continue;
        }
        let bound = settings
            .bindings
            .keys()
            .find(|&(_, own)| own == key.key_code)
            .map(|(action, _)| action);
        let is_other_confirm = matches!(key.key_code, KeyCode::Space | KeyCode::NumpadEnter);
        let action = bound.or(is_other_confirm.then_some(Action::Confirm));
        // Only directions repeat: a key held from the last decision must not answer this one.
        if let Some(action) = action.filter(|action| !key.repeat || action.direction().is_some()) {
            presses.write(Press { device: Device::Keys, action });
        }
    }
}

fn steer(
    keys: Res<ButtonInput<KeyCode>>,
    mut steering: MessageWriter<Steering>,
    (settings, frame, menus): (Res<Settings>, Res<Frame>, Res<Menus>),
    time: Res<Time<Real>>,
) {
    if frame.is_typing || menus.is_open() {
        return;
    }
    let is_held = |wanted| {
        settings
            .bindings
            .keys()
            .any(|(action, key)| action == wanted && (keys.pressed(key) || keys.just_pressed(key)))
    };
    let axis = |more, less| f32::from(is_held(more)) - f32::from(is_held(less));
    let pan =
        Vec2::new(axis(Action::PanRight, Action::PanLeft), axis(Action::PanUp, Action::PanDown));
    steering.write_batch(Steering::held(
        pan,
        axis(Action::ZoomIn, Action::ZoomOut),
        frame_seconds(&time),
    ));
}
