//! The panels round the board. They read the game, and change nothing in it.

mod action_bar;
mod banner;
mod chronicle;
mod clock;
mod column;
mod coordinates;
mod flourishes;
mod guide;
mod look;
mod players;
mod prompt;
mod sidebar;
mod supplies;
mod tips;
mod tooltip;
mod vote;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
pub use chronicle::Chronicle;
pub use sidebar::beside_sidebar;

use super::{Screen, ui::Drawing};

pub fn plugin(app: &mut App) {
    let with_sidebar = || in_state(Screen::Play).or_else(in_state(Screen::Replay));
    app.add_plugins((chronicle::plugin, tips::plugin)).add_systems(
        EguiPrimaryContextPass,
        (
            sidebar::show.run_if(with_sidebar()).in_set(Drawing::Screen),
            (prompt::show, column::show, action_bar::show, guide::show)
                .chain()
                .run_if(in_state(Screen::Play))
                .in_set(Drawing::Screen),
            look::show
                .run_if(in_state(Screen::Results).or_else(in_state(Screen::Replay)))
                .in_set(Drawing::Screen),
            (
                (coordinates::show, flourishes::show, banner::show).chain().run_if(with_sidebar()),
                tooltip::show.run_if(|screen: Res<State<Screen>>| screen.shows_a_game()),
            )
                .chain()
                .in_set(Drawing::Overlay),
        ),
    );
}

/// The room that the prompt takes at the top of the board, and the buttons at its foot.
const PROMPT_HEIGHT: f32 = 64.0;
const BAR_HEIGHT: f32 = 54.0;

/// Paints over the board and under every panel.
fn board_painter(ctx: &egui::Context) -> egui::Painter {
    ctx.layer_painter(egui::LayerId::background())
}
