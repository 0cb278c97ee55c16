//! Which key and which button stand for each action.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Action::{self, *};

const KEYS: [(Action, KeyCode); 25] = [
    (Confirm, KeyCode::Enter),
    (Back, KeyCode::Escape),
    (Pass, KeyCode::KeyP),
    (Next, KeyCode::KeyR),
    (Previous, KeyCode::KeyE),
    (Tool, KeyCode::KeyT),
    (Undo, KeyCode::KeyU),
    (Redo, KeyCode::KeyO),
    (Look, KeyCode::KeyL),
    (Sight, KeyCode::KeyV),
    (Fit, KeyCode::KeyF),
    (Pause, KeyCode::KeyM),
    (Hint, KeyCode::KeyH),
    (Rules, KeyCode::F1),
    (Up, KeyCode::ArrowUp),
    (Right, KeyCode::ArrowRight),
    (Down, KeyCode::ArrowDown),
    (Left, KeyCode::ArrowLeft),
    (Onward, KeyCode::Tab),
    (ZoomIn, KeyCode::PageUp),
    (ZoomOut, KeyCode::PageDown),
    (PanUp, KeyCode::KeyW),
    (PanRight, KeyCode::KeyD),
    (PanDown, KeyCode::KeyS),
    (PanLeft, KeyCode::KeyA),
];

/// Redo, hints and the rules are in the pause menu, and the lens has a button for the sights.
const BUTTONS: [(Action, GamepadButton); 16] = [
    (Confirm, GamepadButton::South),
    (Back, GamepadButton::East),
    (Pass, GamepadButton::West),
    (Next, GamepadButton::RightTrigger),
    (Previous, GamepadButton::LeftTrigger),
    (Tool, GamepadButton::North),
    (Undo, GamepadButton::LeftThumb),
    (Look, GamepadButton::Select),
    (Fit, GamepadButton::RightThumb),
    (Pause, GamepadButton::Start),
    (Up, GamepadButton::DPadUp),
    (Right, GamepadButton::DPadRight),
    (Down, GamepadButton::DPadDown),
    (Left, GamepadButton::DPadLeft),
    (ZoomIn, GamepadButton::RightTrigger2),
    (ZoomOut, GamepadButton::LeftTrigger2),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    /// Only what differs from the usual.
    keys: BTreeMap<Action, KeyCode>,
    buttons: BTreeMap<Action, GamepadButton>,
    /// How far the left and the right stick must be pushed before they do anything.
    pub jump_dead_zone: f32,
    pub pan_dead_zone: f32,
    pub rumble: bool,
}

/// The action that takes the next key or button that is pressed.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rebinding {
    #[default]
    None,
    Key(Action),
    Button(Action),
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            keys: default(),
            buttons: default(),
            jump_dead_zone: 0.5,
            pan_dead_zone: 0.3,
            rumble: true,
        }
    }
}

impl Bindings {
    pub fn keys(&self) -> impl Iterator<Item = (Action, KeyCode)> {
        bound(&KEYS, &self.keys)
    }

    pub fn buttons(&self) -> impl Iterator<Item = (Action, GamepadButton)> {
        bound(&BUTTONS, &self.buttons)
    }

    pub fn bind_key(&mut self, action: Action, key: KeyCode) {
        bind(&KEYS, &mut self.keys, action, key);
    }

    /// A stored file may give away the usual key of an action that it did not know. That action
    /// gets a key that has been left free.
    pub fn free_taken_keys(&mut self) {
        for (action, key) in KEYS {
            let is_taken =
                !self.keys.contains_key(&action) && self.keys.values().any(|&it| it == key);
            let free =
                KEYS.iter().map(|it| it.1).find(|&spare| self.keys().all(|it| it.1 != spare));
            self.keys.extend(free.filter(|_| is_taken).map(|free| (action, free)));
        }
    }

    pub fn reset_keys(&mut self) {
        self.keys.clear();
    }

    pub fn reset_buttons(&mut self) {
        self.buttons.clear();
    }

    pub fn bind_button(&mut self, action: Action, button: GamepadButton) {
        bind(&BUTTONS, &mut self.buttons, action, button);
    }
}

fn bound<T: Copy>(
    usual: &[(Action, T)],
    changed: &BTreeMap<Action, T>,
) -> impl Iterator<Item = (Action, T)> {
    usual.iter().map(|&(action, input)| (action, changed.get(&action).copied().unwrap_or(input)))
}

/// An action that had this input gets the old one in exchange, so that none is ever left without.
fn bind<T: Copy + PartialEq>(
    usual: &[(Action, T)],
    changed: &mut BTreeMap<Action, T>,
    action: Action,
    input: T,
) {
    let old = bound(usual, changed).find(|&(own, _)| own == action).map(|(_, old)| old);
    let rival = bound(usual, changed).find(|&(_, own)| own == input).map(|(rival, _)| rival);
    changed.extend(rival.zip(old));
    changed.insert(action, input);
    changed.retain(|&action, &mut input| !usual.contains(&(action, input)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_another_action_s_button_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind_button(Confirm, GamepadButton::East);
        let first_two: Vec<_> = bindings.buttons().take(2).collect();
        assert_eq!(first_two, [(Confirm, GamepadButton::East), (Back, GamepadButton::South)]);
        bindings.bind_button(Back, GamepadButton::East);
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn an_action_whose_usual_key_was_given_away_gets_the_key_that_was_left() {
        let mut bindings = Bindings { keys: [(Hint, KeyCode::KeyV)].into(), ..default() };
        bindings.free_taken_keys();
        assert_eq!(bindings.keys, [(Hint, KeyCode::KeyV), (Sight, KeyCode::KeyH)].into());
    }
}
