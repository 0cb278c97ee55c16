//! Every device becomes the same few intents. Nothing past this module knows a key from a button.

mod bindings;
mod keyboard;
mod mouse;
mod pads;
mod screen_saver;
mod seating;

use bevy::prelude::*;
pub use bindings::{Bindings, Rebinding};
use leafwing_input_manager::Actionlike;
pub use mouse::Pointer;
pub use screen_saver::{ScreenWanted, screen_saver_plugin};
pub use seating::{Holder, Seating};
use serde::{Deserialize, Serialize};

use super::{Phase, Screen, menus::Menus, seats::Aim};
use crate::view::assist::Direction;

pub fn plugin(app: &mut App) {
    app.add_message::<Press>()
        .add_message::<Intent>()
        .add_message::<MenuPress>()
        .add_message::<Steering>()
        .init_resource::<Device>()
        .init_resource::<Rebinding>()
        .add_plugins((
            keyboard::plugin,
            mouse::plugin,
            pads::plugin,
            seating::plugin,
            screen_saver::plugin,
        ))
        .add_systems(Update, route.in_set(Phase::Route));
}

/// As a resource, the device that was used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keys,
    Pad(Entity),
}

#[derive(
    Actionlike,
    Reflect,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
pub enum Action {
    Up,
    Right,
    Down,
    Left,
    /// The next choice in reading order.
    Onward,
    Confirm,
    Back,
    Pass,
    /// The next rotation or figure.
    Next,
    Previous,
    /// The next kind of move: from figure to flea to flight, say.
    Tool,
    Undo,
    Redo,
    Look,
    /// The next way of seeing the board: the land alone, or one disease alone.
    Sight,
    Fit,
    Pause,
    Hint,
    Rules,
    ZoomIn,
    ZoomOut,
    PanUp,
    PanRight,
    PanDown,
    PanLeft,
}

impl Action {
    const DIRECTIONS: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    fn aims(self) -> bool {
        self.direction().is_some() || matches!(self, Self::Onward | Self::Confirm | Self::Look)
    }

    pub fn direction(self) -> Option<Direction> {
        Self::DIRECTIONS.iter().position(|&own| own == self).map(|index| Direction::ALL[index])
    }
}

/// An action, as a device reports it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Press {
    pub device: Device,
    pub action: Action,
}

/// A press that is meant for the table.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct Intent(pub Press);

/// A press that is meant for the widget in focus.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct MenuPress(pub Press);

/// A movement of the camera, in the window's pixels.
#[derive(Message, Clone, Copy, Debug)]
pub struct Steering {
    pub pan: Vec2,
    pub zoom: f32,
    /// The point that zooming leaves in place. Without one, it is the middle of the board's area.
    pub about: Option<Vec2>,
}

impl Steering {
    /// From sticks or keys that are held for so many seconds. Up is positive, as on a stick.
    fn held(pan: Vec2, zoom: f32, seconds: f32) -> Option<Self> {
        const PIXELS_A_SECOND: f32 = 900.0;
        const DOUBLINGS_A_SECOND: f32 = 1.5;
        (pan != Vec2::ZERO || zoom != 0.0).then(|| Self {
            pan: Vec2::new(-pan.x, pan.y) * PIXELS_A_SECOND * seconds,
            zoom: (zoom * DOUBLINGS_A_SECOND * seconds).exp2(),
            about: None,
        })
    }
}

/// Each press goes to one place only, so that the Back that closes a menu does not undo a move too.
fn route(
    mut presses: MessageReader<Press>,
    mut intents: MessageWriter<Intent>,
    mut menu_presses: MessageWriter<MenuPress>,
    mut last: ResMut<Device>,
    (menus, screen, aim): (Res<Menus>, Res<State<Screen>>, Res<Aim>),
) {
    for &press in presses.read() {
        let is_for_table = !menus.is_open()
            && match press.action {
                _ if *screen == Screen::Play => true,
                Action::Fit => true,
                Action::Look | Action::Sight => screen.shows_a_game(),
                _ => aim.is_looking,
            };
        // A shortcut typed beside the mouse leaves the aiming to the mouse.
        let is_shortcut = is_for_table
            && (press.device, *last) == (Device::Keys, Device::Mouse)
            && !press.action.aims();
        let device = if is_shortcut { Device::Mouse } else { press.device };
        last.set_if_neq(device);
        if is_for_table {
            // A pad has no button to spare, so under the lens the tools' button changes the sight.
            let is_sight = aim.is_looking && press.action == Action::Tool;
            let action = if is_sight { Action::Sight } else { press.action };
            intents.write(Intent(Press { device, action }));
        } else if device != Device::Mouse {
            menu_presses.write(MenuPress(press));
        }
    }
}
