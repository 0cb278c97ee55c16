//! The panels round the board. They read the game, and change nothing in it.

mod action_bar;
mod banner;
mod chronicle;
mod clock;
mod column;
mod coordinates;
mod edges;
mod flourishes;
mod guide;
mod look;
mod mat;
mod note;
mod players;
mod projection;
mod prompt;
mod shortlist;
mod sidebar;
mod supplies;
mod tags;
mod tips;
mod tooltip;
mod vote;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
pub use chronicle::{Chronicle, Touched};
pub use note::Inked;

use super::{Screen, menus::Menus, ui::Drawing};

pub fn plugin(app: &mut App) {
    let with_sidebar = || in_state(Screen::Play).or_else(in_state(Screen::Replay));
    app.add_plugins((chronicle::plugin, tips::plugin)).add_systems(
        EguiPrimaryContextPass,
        (
            sidebar::show.run_if(with_sidebar()).in_set(Drawing::Screen),
            (prompt::show, column::show, action_bar::show, guide::lesson)
                .chain()
                .run_if(in_state(Screen::Play))
                .in_set(Drawing::Screen),
            look::show
                .run_if(in_state(Screen::Results).or_else(in_state(Screen::Replay)))
                .in_set(Drawing::Screen),
            (
                // What must stay in sight comes first, and then whatever has to find room beside it.
                mat::show,
                (coordinates::show, banner::show).chain().run_if(with_sidebar()),
                (tags::show, edges::show).chain(),
                guide::tip
                    .run_if(in_state(Screen::Play).and_then(|menus: Res<Menus>| !menus.is_open())),
                flourishes::show.run_if(with_sidebar()),
                tooltip::show,
            )
                .chain()
                .run_if(|screen: Res<State<Screen>>| screen.shows_a_game())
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
