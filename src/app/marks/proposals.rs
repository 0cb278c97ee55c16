//! Moves that are shown on the board without being made: chat's options, a hint, and a review's steps.

use bevy::prelude::*;

use super::mark::Mark;
use crate::{
    app::{
        board::{Layer, Picture, colour},
        table::Table,
    },
    rules::{Move, PlacedTile},
    view::{
        art::{Motif, palette},
        assist::{Sketch, centre},
    },
};

/// Each is a run of moves for the seat that must decide.
#[derive(Resource, Default, PartialEq)]
pub struct Proposals(pub Vec<Vec<Move>>);

pub(super) fn marks(table: &Table, moves: &[Move]) -> Vec<Mark> {
    let sketch = Sketch::of(table.game(), table.player(table.acting_seat()).colour, moves);
    let pieces = sketch.pieces.into_iter().flat_map(|(piece, at)| {
        [
            Mark::new(Motif::Halo, Layer::Figure, at).tinted(colour(palette::GOLD)),
            Mark::new(piece, Layer::Effect, at),
        ]
    });
    sketch.tile.into_iter().flat_map(ghost).chain(pieces).collect()
}

/// A tile that is not laid yet, in a gold frame.
pub(super) fn ghost(tile: PlacedTile) -> [Mark; 2] {
    let (face, at) = (Picture::Tile(tile.kind, tile.rotation), centre(tile.square));
    let pale = Color::WHITE.with_alpha(0.9);
    [Mark::new(face, Layer::Ghost, at).tinted(pale), Mark::new(Motif::GhostFrame, Layer::Token, at)]
}
