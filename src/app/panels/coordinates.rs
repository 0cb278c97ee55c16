//! The names of places, written on the board: coordinates, and the letters of a vote.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::{board_painter, projection::Projection, vote::letter};
use crate::{
    app::{
        board::View,
        common::{Aid, Aim, Settings, StreamSettings},
        stream::Countdowns,
        table::Table,
        ui::{Kit, theme},
    },
    rules::Square,
    view::assist::{centre, dead_squares},
};

pub fn show(
    mut kit: Kit,
    (table, view, aim, countdowns): (Res<Table>, Res<View>, Res<Aim>, Countdowns),
    (settings, stream): (Res<Settings>, Res<StreamSettings>),
) -> Result {
    let (ctx, _) = kit.open()?;
    let (painter, map) = (board_painter(&ctx), Projection::new(&view, &kit.frame));
    let (side, middle) = (map.side, |square| map.point(centre(square)));
    let vote = countdowns.vote(&table);
    let options = vote.map_or(&[][..], |vote| &vote.options);
    let radius = (side * 0.15).clamp(12.0, 20.0);
    let mut taken = Vec::new();
    for option in options {
        let Some((vote, square)) = vote.zip(option.square) else { continue };
        let mut at = middle(square) - vec2(0.5, 0.5) * side;
        // The camera frames squares, and a letter on the corner of an outer one would be cut.
        if kit.frame.board_in_points().contains(middle(square)) {
            at = kit.frame.board_in_points().shrink(radius).clamp(at);
        }
        let disc = |at| Rect::from_center_size(at, vec2(2.0, 2.0) * radius);
        while !is_free(&taken, disc(at)) {
            at.x += radius / 4.0;
        }
        taken.push(disc(at));
        letter(&painter, at, radius, vote, option);
    }
    kit.frame.clearing.keep(taken.iter().copied());
    if !(settings.has(Aid::Coordinates) || stream.layout || !options.is_empty()) {
        return Ok(());
    }

    // They go on the empty squares, where they hide nothing. A tile's follow from its neighbours'.
    let game = table.game();
    let size = if stream.layout { (side * 0.24).clamp(theme::SMALL, 24.0) } else { theme::SMALL };
    let font = theme::body(size.round());
    let aimed = aim.cursor.place().map(|place| place.target.square());
    let is_empty = |&square: &Square| {
        Some(square) != aimed && options.iter().all(|it| it.square != Some(square))
    };
    // On a small board there is no room for all, and those that the drawn tile fits go first.
    let fitting: Vec<_> =
        game.moves().iter().filter_map(|it| Some(it.target()?.square())).collect();
    let dead: Vec<_> = dead_squares(game).filter(|_| settings.has(Aid::DeadSquares)).collect();
    let mut squares: Vec<_> =
        game.open_squares().filter(|it| is_empty(it) && !dead.contains(it)).collect();
    squares.sort_by_key(|square| !fitting.contains(square));
    for square in squares.into_iter().filter(|_| !game.is_ending()) {
        let galley = painter.layout_no_wrap(square.to_string(), font.clone(), theme::TEXT);
        let plate = Rect::from_center_size(middle(square), galley.size() + vec2(4.0, 0.0));
        if is_free(&taken, plate) && kit.frame.board_in_points().contains_rect(plate) {
            taken.push(plate);
            kit.frame.clearing.keep([plate]);
            painter.rect_filled(plate, 4.0, theme::WELL);
            painter.galley(plate.min + vec2(2.0, 0.0), galley, theme::TEXT);
        }
    }
    Ok(())
}

fn is_free(taken: &[Rect], wanted: Rect) -> bool {
    taken.iter().all(|other| !other.intersects(wanted))
}
