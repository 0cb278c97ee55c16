//! The names of places, written on the board: coordinates, and the letters of a vote.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::{board_painter, vote::letter};
use crate::{
    app::{
        board::View,
        seats::Aim,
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
    (table, view, aim, countdowns): (Res<Table>, Res<View>, Res<Aim>, Countdowns),
    (settings, stream): (Res<Settings>, Res<StreamSettings>),
) -> Result {
    let (ctx, _) = kit.open()?;
    let (painter, side) = (board_painter(&ctx), view.tile_size() / kit.frame.zoom);
    let middle = |square| kit.frame.to_point(view.to_screen(centre(square)));
    let options = countdowns.vote(&table).map_or(&[][..], |vote| &vote.options);
    let radius = (side * 0.15).clamp(12.0, 20.0);
    let mut taken = Vec::new();
    for option in options {
        let Some(square) = option.square() else { continue };
        let mut at = middle(square) - vec2(0.5, 0.5) * side;
        let disc = |at| Rect::from_center_size(at, vec2(2.0, 2.0) * radius);
        while !is_free(&taken, disc(at)) {
            at.x += radius / 4.0;
        }
        taken.push(disc(at));
        letter(&painter, at, radius, option.letter);
    }
    if !(settings.has(Aid::Coordinates) || stream.layout || !options.is_empty()) {
        return Ok(());
    }

    // They go on the empty squares, where they hide nothing. A tile's follow from its neighbours'.
    let game = table.game();
    let size = if stream.layout { (side * 0.24).clamp(theme::SMALL, 24.0) } else { theme::SMALL };
    let font = theme::body(size.round());
    let aimed = aim.cursor.place().map(|place| place.target.square());
    let is_empty = |&square: &Square| {
        Some(square) != aimed && options.iter().all(|it| it.square() != Some(square))
    };
    // On a small board there is no room for all, and those that the drawn tile fits go first.
    let fitting: Vec<_> =
        game.moves().iter().filter_map(|it| Some(it.target()?.square())).collect();
    let mut squares: Vec<_> = game.open_squares().filter(is_empty).collect();
    squares.sort_by_key(|square| !fitting.contains(square));
    for square in squares.into_iter().filter(|_| !game.is_ending()) {
        let (name, at) =
            (square.to_string(), middle(square) + vec2(0.0, (0.25 * side - 8.0).max(0.0)));
        let size = painter.layout_no_wrap(name.clone(), font.clone(), theme::DIM).size();
        let room = Rect::from_center_size(at, size + vec2(4.0, 0.0));
        if is_free(&taken, room) && kit.frame.board_in_points().contains_rect(room) {
            taken.push(room);
            text::outlined(&painter, at, &name, font.clone(), theme::DIM);
        }
    }
    Ok(())
}

fn is_free(taken: &[Rect], wanted: Rect) -> bool {
    taken.iter().all(|other| !other.intersects(wanted))
}
