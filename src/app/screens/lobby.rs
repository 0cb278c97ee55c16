//! What a spectator sees while the broadcast has no game, or cannot be reached.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        common::Screen,
        seats::{Watch, show_title},
        ui::{Drawing, Kit, dialog, text, theme},
    },
    view::text::t,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Drawing::Screen).run_if(in_state(Screen::Lobby)),
    );
}

fn show(mut kit: Kit, watch: If<Res<Watch>>) -> Result {
    let (ctx, safe) = kit.open()?;
    kit.frame.set_board(safe);
    let (title, close) = (t!(kit.words, "watch"), t!(kit.words, "to-title"));
    let is_left = dialog(&ctx, safe, "lobby", 620.0, (&title, Some(&close)), |ui| {
        text::paragraph(ui, &watch.url, theme::bold(theme::BODY), theme::TEXT);
        let (words, ink) = match kit.words.watch_trouble(watch.connection()) {
            Some(trouble) => (trouble, theme::ALARM),
            None => (t!(kit.words, "watch-waiting"), theme::DIM),
        };
        text::paragraph(ui, &words, theme::body(theme::BODY), ink);
    });
    if is_left {
        kit.commands.queue(show_title);
    }
    Ok(())
}
