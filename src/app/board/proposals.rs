//! Moves that are shown on the board without being made: chat's options, and a review's better turn.

use bevy::prelude::*;

use super::{Layer, Picture, marks::Mark};
use crate::{
    app::table::Table,
    art::Piece,
    assist::{Sketch, centre},
    rules::{Move, PlacedTile},
};

/// Each is a run of moves for the seat that must decide.
#[derive(Resource, Default, PartialEq)]
pub struct Proposals(pub Vec<Vec<Move>>);

pub(super) fn marks(table: &Table, proposals: &Proposals) -> Vec<Mark> {
    let colour = table.player(table.acting_seat()).colour;
    let mut marks = Vec::new();
    for moves in &proposals.0 {
        let sketch = Sketch::of(table.game(), colour, moves);
        marks.extend(sketch.tile.into_iter().flat_map(ghost));
        for (piece, at) in sketch.pieces {
            marks.push(Mark::new(Piece::TargetRing, Layer::Figure, at).scaled(2.0));
            marks.push(Mark::new(piece, Layer::Effect, at));
        }
    }
    marks
}

/// A tile that is not laid yet, in a gold frame.
pub(super) fn ghost(tile: PlacedTile) -> [Mark; 2] {
    let (face, at) = (Picture::Tile(tile.kind, tile.rotation), centre(tile.square));
    let pale = Color::WHITE.with_alpha(0.9);
    [Mark::new(face, Layer::Ghost, at).tinted(pale), Mark::new(Piece::GhostFrame, Layer::Token, at)]
}
