//! Pads become presses. Each has its own map of actions, so a press knows whose it is.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use crate::app::common::{
    Action, Device, Menus, Phase, Press, Rebinding, Settings, Steering, frame_seconds,
};

/// A direction that is held repeats after a while, and then quickly.
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.13;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        InputManagerPlugin::<Action>::default(),
        InputManagerPlugin::<Stick>::default(),
    ))
    .add_systems(
        Update,
        (map_pads, (press_buttons, jump, steer, rebind).chain().run_if(has_focus))
            .chain()
            .in_set(Phase::Listen),
    );
}

#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[actionlike(DualAxis)]
enum Stick {
    Jump,
    Pan,
}

/// The direction that a pad holds, and the seconds until it repeats.
#[derive(Component, Default)]
struct Held(Option<(Action, f32)>);

/// Unlike keys, a pad is heard by every program at once.
fn has_focus(window: Single<&Window>) -> bool {
    window.focused
}

fn map_pads(mut commands: Commands, pads: Query<(Entity, Ref<Gamepad>)>, settings: Res<Settings>) {
    let bindings = &settings.bindings;
    for (pad, _) in pads.iter().filter(|(_, gamepad)| gamepad.is_added() || settings.is_changed()) {
        let sticks = InputMap::default()
            .with_dual_axis(
                Stick::Jump,
                GamepadStick::LEFT.with_circle_deadzone_unscaled(bindings.jump_dead_zone),
            )
            .with_dual_axis(
                Stick::Pan,
                GamepadStick::RIGHT.with_circle_deadzone(bindings.pan_dead_zone),
            );
        let buttons = InputMap::new(bindings.buttons());
        commands
            .entity(pad)
            .insert((buttons.with_gamepad(pad), sticks.with_gamepad(pad)))
            .insert_if_new(Held::default());
    }
}

fn press_buttons(
    pads: Query<(Entity, &Gamepad, &ActionState<Action>)>,
    mut presses: MessageWriter<Press>,
    rebinding: Res<Rebinding>,
) {
    // A button that has just been given a new action is still down, and was not pressed for it.
    let fresh = pads.iter().filter(|(_, gamepad, _)| gamepad.get_just_pressed().next().is_some());
    for (pad, _, actions) in fresh.filter(|_| *rebinding == Rebinding::None) {
        let mut pressed = actions.get_just_pressed();
        pressed.retain(|action| action.direction().is_none());
        pressed.sort();
        presses.write_batch(
            pressed.into_iter().map(|action| Press { device: Device::Pad(pad), action }),
        );
    }
}

fn jump(
    mut pads: Query<(Entity, &ActionState<Action>, &ActionState<Stick>, &mut Held), With<Gamepad>>,
    mut presses: MessageWriter<Press>,
    rebinding: Res<Rebinding>,
    time: Res<Time<Real>>,
) {
    for (pad, buttons, sticks, mut held) in &mut pads {
        let stick = sticks.axis_pair(&Stick::Jump);
        let pushes = [stick.y, stick.x, -stick.y, -stick.x];
        // The direction already held is favoured, so that a stick near a diagonal does not flutter.
        let push = |index: &usize| {
            let is_held = held.0.is_some_and(|(action, _)| action == Action::DIRECTIONS[*index]);
            pushes[*index] * if is_held { 1.5 } else { 1.0 }
        };
        let strongest =
            (0..4).max_by(|a, b| push(a).total_cmp(&push(b))).filter(|it| push(it) > 0.0);
        let pressed = Action::DIRECTIONS.into_iter().find(|action| buttons.pressed(action));
        let action = pressed.or(strongest.map(|index| Action::DIRECTIONS[index]));
        held.0 = action.map(|action| {
            let wait = held
                .0
                .filter(|&(old, _)| old == action)
                .map(|(_, wait)| wait - frame_seconds(&time));
            if wait.is_none_or(|wait| wait <= 0.0) && *rebinding == Rebinding::None {
                presses.write(Press { device: Device::Pad(pad), action });
            }
            (
                action,
                wait.map_or(
                    FIRST_REPEAT_SECONDS,
                    |wait| if wait > 0.0 { wait } else { REPEAT_SECONDS },
                ),
            )
        });
    }
}

fn steer(
    pads: Query<(&ActionState<Action>, &ActionState<Stick>), With<Gamepad>>,
    mut steering: MessageWriter<Steering>,
    menus: Res<Menus>,
    time: Res<Time<Real>>,
) {
    for (buttons, sticks) in pads.iter().filter(|_| !menus.is_open()) {
        let zoom = f32::from(buttons.pressed(&Action::ZoomIn))
            - f32::from(buttons.pressed(&Action::ZoomOut));
        steering.write_batch(Steering::held(
            sticks.axis_pair(&Stick::Pan),
            zoom,
            frame_seconds(&time),
        ));
    }
}

fn rebind(pads: Query<&Gamepad>, mut rebinding: ResMut<Rebinding>, mut settings: ResMut<Settings>) {
    let Some(&button) = pads.iter().flat_map(Gamepad::get_just_pressed).next() else { return };
    if *rebinding != Rebinding::None
        && let Rebinding::Button(action) = std::mem::take(&mut *rebinding)
    {
        settings.bindings.bind_button(action, button);
    }
}
