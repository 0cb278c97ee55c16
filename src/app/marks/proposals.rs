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

#[derive(Resource, Default, PartialEq)]
pub struct Proposals(pub Vec<Proposal>);

/// A run of moves for the seat that must decide.
#[derive(Clone, PartialEq)]
pub struct Proposal {
    pub moves: Vec<Move>,
    /// Only such a one is marked in gold.
    pub is_favoured: bool,
}

impl Proposal {
    pub fn favoured(moves: Vec<Move>) -> Self {
        Self { moves, is_favoured: true }
    }
}

pub(super) fn marks(table: &Table, Proposal { moves, is_favoured }: &Proposal) -> Vec<Mark> {
    let ink = if *is_favoured { colour(palette::GOLD) } else { Color::WHITE };
    let sketch = Sketch::of(table.game(), table.player(table.acting_seat()).colour, moves);
    let pieces = sketch.pieces.into_iter().flat_map(|(piece, at)| {
        [Mark::new(Motif::Halo, Layer::Figure, at).tinted(ink), Mark::new(piece, Layer::Effect, at)]
    });
    let outline =
        sketch.outline.into_iter().map(|(it, at)| Mark::new(it, Layer::Ghost, at).tinted(ink));
    let tile = sketch.tile.into_iter().flat_map(PlacedTile::whole).flat_map(|tile| {
        let [face, gold_frame] = ghost(tile);
        let plain_frame = Mark::new(Motif::LastMove, Layer::Token, centre(tile.square));
        [face, if *is_favoured { gold_frame } else { plain_frame }]
    });
    tile.chain(outline).chain(pieces).collect()
}

/// A tile that is not laid yet, in a gold frame.
pub(super) fn ghost(tile: PlacedTile) -> [Mark; 2] {
    let (face, at) = (Picture::Tile(tile.kind, tile.rotation), centre(tile.square));
    let pale = Color::WHITE.with_alpha(0.9);
    [Mark::new(face, Layer::Ghost, at).tinted(pale), Mark::new(Motif::GhostFrame, Layer::Token, at)]
}
