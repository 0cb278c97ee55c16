//! Every device becomes the same few intents. Nothing past this module knows a key from a button.

mod keyboard;
mod mouse;
mod pads;
mod screen_saver;
mod seating;

use super::common::{Action, Device, Intent, MenuPress, Press, Rebinding, Steering};
use bevy::prelude::*;
pub use mouse::Pointer;
pub use screen_saver::{ScreenWanted, screen_saver_plugin};
pub use seating::{Holder, Seating};

use crate::app::common::{Aim, Menus, Phase, Screen};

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
