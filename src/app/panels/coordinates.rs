//! The names of places, written on the board: coordinates, and the letters of a vote.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::{board_painter, vote::letter};
use crate::{
    app::{
        board::View,
        settings::{Aid, Settings},
        stream::{Countdowns, StreamSettings},
        table::Table,
        ui::{Kit, text, theme},
    },
    assist::centre,
    rules::Square,
};

pub fn show(
    mut kit: Kit,
    (table, view, countdowns): (Res<Table>, Res<View>, Countdowns),
    (settings, stream): (Res<Settings>, Res<StreamSettings>),
) -> Result {
    let (ctx, _) = kit.open()?;
    let (painter, side) = (board_painter(&ctx), view.tile_size() / kit.frame.zoom);
    let middle = |square| kit.frame.to_point(view.to_screen(centre(square)));
    let options = countdowns.vote(&table).map_or(&[][..], |vote| &vote.options);
    let on = |square: Square| options.iter().filter(move |it| it.square() == Some(square));

    // They go on the empty squares, where they hide nothing. A tile's follow from its neighbours'.
    if settings.has(Aid::Coordinates) || stream.layout || !options.is_empty() {
        let size = if stream.layout {
            (side * 0.24).clamp(theme::SMALL, 24.0).round()
        } else {
            theme::SMALL
        };
        let is_wanted = |&square: &Square| on(square).next().is_none() && !table.game().is_ending();
        for square in table.game().open_squares().filter(is_wanted) {
            let at = middle(square) + vec2(0.0, 0.25 * side);
            text::outlined(&painter, at, &square.to_string(), theme::body(size), theme::DIM);
        }
    }
    let radius = (side * 0.17).clamp(12.0, 22.0);
    for option in options {
        let Some(square) = option.square() else { continue };
        let earlier = on(square).take_while(|it| it.letter != option.letter).count() as f32;
        let corner = middle(square) - vec2(0.44, 0.44) * side;
        letter(&painter, corner + vec2(earlier * 2.1 * radius, 0.0), radius, option.letter);
    }
    Ok(())
}
