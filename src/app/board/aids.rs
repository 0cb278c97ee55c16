//! The aids that are drawn on the board.

use bevy::prelude::*;

use super::{Layer, colour, marks::Mark};
use crate::{
    app::{
        Screen,
        settings::{Aid, Settings},
        table::Table,
    },
    rules::{Event, MAX_PLAYERS},
    view::{
        art::{Motif, Overlay},
        assist::{self, badge_point, centre},
    },
};

pub fn marks(table: &Table, settings: &Settings, screen: Screen) -> Vec<Mark> {
    let game = table.game();
    let mut marks = Vec::new();
    if settings.has(Aid::FieldOwners) {
        for (field, owners) in assist::field_owners(game) {
            // The owners of a shared field take its tiles in turns.
            let parts = Mark::over_feature(game, field, Overlay::OWNERSHIP, Layer::Ownership);
            let tints =
                owners.iter().map(|&seat| colour(table.player(seat).colour.rgb()).with_alpha(0.6));
            marks.extend(parts.zip(tints.cycle()).map(|(part, tint)| part.tinted(tint)));
        }
    }
    if settings.has(Aid::DeadSquares) {
        let cross = |square| Mark::new(Motif::Gravestone, Layer::Mark, centre(square));
        marks.extend(
            assist::dead_squares(game).map(|it| cross(it).tinted(Color::WHITE.with_alpha(0.3))),
        );
    }
    let (mut seat, mut last_tiles, mut last_move) = (0, [None; MAX_PLAYERS], None);
    for (_, event) in table.told().iter().filter(|_| !game.is_ending() && screen != Screen::Results)
    {
        match event {
            Event::TurnBegan(next) => seat = *next,
            Event::TilePlaced(tile) => {
                (last_tiles[seat], last_move) = (Some(tile.square), Some(tile.square))
            }
            _ => {}
        }
    }
    // Once the next tile is down, frames are for the choices of that turn.
    if let Some(square) = last_move.filter(|_| game.is_between_tiles()) {
        marks.push(Mark::new(Motif::LastMove, Layer::Mark, centre(square)));
    }
    for (player, square) in table.record.players.iter().zip(last_tiles) {
        let badge =
            |it| Mark::new(Motif::Emblem(player.colour), Layer::Ghost, badge_point(game, it));
        marks.extend(
            square.filter(|_| settings.has(Aid::LastTiles)).map(|it| badge(it).scaled(0.62)),
        );
    }
    marks
}
