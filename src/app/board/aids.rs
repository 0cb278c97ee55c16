//! The aids that are drawn on the board.

use bevy::prelude::*;

use super::{Layer, colour, marks::Mark};
use crate::{
    app::{
        settings::{Aid, Settings},
        table::Table,
    },
    art::{Overlay, Piece},
    assist::{self, badge_point, centre},
    rules::{Event, MAX_PLAYERS},
};

pub fn marks(table: &Table, settings: &Settings) -> Vec<Mark> {
    let game = table.game();
    let mut marks = Vec::new();
    if settings.has(Aid::FieldOwners) {
        for (field, owners) in assist::field_owners(game) {
            // The owners of a shared field take its tiles in turns.
            let parts = Mark::over_feature(game, field, Overlay::Ownership, Layer::Ownership);
            let tints =
                owners.iter().map(|&seat| colour(table.player(seat).colour.rgb()).with_alpha(0.6));
            marks.extend(parts.zip(tints.cycle()).map(|(part, tint)| part.tinted(tint)));
        }
    }
    if settings.has(Aid::DeadSquares) {
        let cross = |square| Mark::new(Piece::Gravestone, Layer::Mark, centre(square));
        marks.extend(
            assist::dead_squares(game).map(|it| cross(it).tinted(Color::WHITE.with_alpha(0.3))),
        );
    }
    if settings.has(Aid::LastTiles) && !game.is_ending() {
        let (mut seat, mut last) = (0, [None; MAX_PLAYERS]);
        for (_, event) in table.told() {
            match event {
                Event::TurnBegan(next) => seat = *next,
                Event::TilePlaced(tile) => last[seat] = Some(badge_point(game, tile.square)),
                _ => {}
            }
        }
        for (player, at) in table.record.players.iter().zip(last) {
            let badge = |at| Mark::new(Piece::Emblem(player.colour), Layer::Mark, at);
            marks.extend(at.map(|at| badge(at).scaled(0.62)));
        }
    }
    marks
}
