//! The aids that are drawn on the board.

use bevy::prelude::*;

use super::mark::Mark;
use crate::{
    app::{
        board::{Layer, Owner, Square, colour},
        common::{Aid, Settings},
        play::placement::Tile,
        table::Table,
    },
    rules::Seat,
    view::{
        art::{Motif, Overlay},
        assist::{self, badge_point, centre},
    },
};

/// The tiles that players have laid.
pub type LaidTiles<'w, 's> = Query<'w, 's, (&'static Tile, &'static Square, &'static Owner)>;

pub fn marks(table: &Table, settings: &Settings, tiles: &LaidTiles) -> Vec<Mark> {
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
    let last_of = |seat: Option<Seat>| {
        let own = tiles
            .iter()
            .filter(|(.., owner)| !game.is_ending() && seat.is_none_or(|it| it == owner.0));
        own.max_by_key(|(tile, ..)| tile.0).map(|(_, square, _)| square.0)
    };
    let (last_move, last_tiles) =
        (last_of(None), (0..game.players()).map(|seat| last_of(Some(seat))));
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
