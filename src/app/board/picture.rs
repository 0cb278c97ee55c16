//! The name of something that the painter can paint.

use bevy::prelude::*;
use tiny_skia::Pixmap;

use crate::{
    art::{self, Overlay, Piece},
    rules::{Game, Rotation, Spot, TestCard, TileKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Tile(TileKind, Rotation),
    /// A tint over one part of a tile.
    Overlay(TileKind, Rotation, usize, Overlay),
    Piece(Piece),
    /// A test card's face, or its back.
    Card(Option<TestCard>),
    Wood,
    /// A dark square, which sets a tile back.
    Veil,
}

/// What a sprite shows. Its image follows once that has been painted.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Sprite)]
pub struct Painted(pub Picture);

impl From<Piece> for Picture {
    fn from(piece: Piece) -> Self {
        Self::Piece(piece)
    }
}

impl Picture {
    pub fn overlay(game: &Game, spot: Spot, overlay: Overlay) -> Option<Self> {
        let tile = game.tile_at(spot.square)?;
        Some(Self::Overlay(tile.kind, tile.rotation, tile.face().part_named(spot.part)?, overlay))
    }

    /// How many tile sides it covers on the board.
    pub fn side(self) -> f32 {
        if let Self::Piece(piece) = self { piece.side() } else { 1.0 }
    }

    pub fn paint(self, height: u32) -> Pixmap {
        match self {
            Self::Tile(kind, rotation) => art::paint_tile(kind, rotation, height),
            Self::Overlay(kind, rotation, part, overlay) => {
                art::paint_overlay(kind, rotation, part, overlay, height)
            }
            Self::Piece(piece) => art::paint_piece(piece, height),
            Self::Card(card) => art::paint_card(card, height),
            Self::Wood => art::paint_table(height),
            Self::Veil => {
                let mut veil = Pixmap::new(height, height).expect("a picture has a size");
                veil.fill(tiny_skia::Color::from_rgba8(20, 12, 10, 150));
                veil
            }
        }
    }
}
