//! What a spectator or a guest sees while the other side has no game, or cannot be reached.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        common::Screen,
        seats::{Joined, Watch, show_title},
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

fn show(mut kit: Kit, watch: Option<Res<Watch>>, joined: Option<Res<Joined>>) -> Result {
    let (ctx, safe) = kit.open()?;
    kit.frame.set_board(safe);
    let texts = &**kit.words;
    let (title, address, trouble, waiting) = match (watch, joined) {
        (Some(it), _) => {
            ("watch", it.url.clone(), texts.watch_trouble(it.connection()), "watch-waiting")
        }
        (_, Some(it)) => (
            "join",
            it.link.spectators(),
            it.trouble.as_ref().map(|it| it.explain(texts)),
            "watch-connecting",
        ),
        _ => return Ok(()),
    };
    let (title, close) = (t!(texts, title), t!(texts, "to-title"));
    let is_left = dialog(&ctx, safe, "lobby", 620.0, (&title, Some(&close)), |ui| {
        text::paragraph(ui, &address, theme::bold(theme::BODY), theme::TEXT);
        let (words, ink) =
            trouble.map_or_else(|| (t!(texts, waiting), theme::DIM), |it| (it, theme::ALARM));
        text::paragraph(ui, &words, theme::body(theme::BODY), ink);
    });
    if is_left {
        kit.commands.queue(show_title);
    }
    Ok(())
}
