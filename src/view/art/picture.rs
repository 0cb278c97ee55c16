//! The name of something that the painter can paint.

use tiny_skia::Pixmap;

use super::{
    Motif, Overlay, overlay::overlay_side, paint_motif, paint_overlay, paint_span_overlay,
    paint_table, paint_tile, tile::paint_whole,
};
use crate::rules::{Game, Rotation, Spot, TileKind, tiles::Axis};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Tile(TileKind, Rotation),
    /// A piece of several squares, by its first, at the size of one tile.
    Whole(TileKind, Rotation),
    /// A tint over one part of a tile.
    Overlay(TileKind, Rotation, usize, Overlay),
    /// A tint over a road that is built across a tile.
    SpanOverlay(Axis, Overlay),
    Motif(Motif),
    Wood,
    /// A dark square, which sets a tile back.
    Veil,
}

impl<M: Into<Motif>> From<M> for Picture {
    fn from(motif: M) -> Self {
        Self::Motif(motif.into())
    }
}

impl Picture {
    /// What a player holds: a tile, or all of the piece that it stands for.
    pub fn in_hand(kind: TileKind, rotation: Rotation) -> Self {
        if kind.place_in_piece().is_some() {
            Self::Whole(kind, rotation)
        } else {
            Self::Tile(kind, rotation)
        }
    }

    pub fn overlay(game: &Game, spot: Spot, overlay: Overlay) -> Option<Self> {
        let tile = game.tile_at(spot.square)?;
        Some(match tile.face().part_named(spot.part) {
            Some(part) => Self::Overlay(tile.kind, tile.rotation, part, overlay),
            None => Self::SpanOverlay(Axis::through(spot.part)?, overlay),
        })
    }

    /// How many tile sides it covers on the board.
    pub fn side(self) -> f32 {
        match self {
            Self::Motif(piece) => piece.side(),
            Self::Overlay(kind, _, part, _) => overlay_side(kind, part),
            _ => 1.0,
        }
    }

    pub fn paint(self, height: u32) -> Pixmap {
        match self {
            Self::Tile(kind, rotation) => paint_tile(kind, rotation, height),
            Self::Whole(kind, rotation) => paint_whole(kind, rotation, height),
            Self::Overlay(kind, rotation, part, overlay) => {
                paint_overlay(kind, rotation, part, overlay, height)
            }
            Self::SpanOverlay(axis, overlay) => paint_span_overlay(axis, overlay, height),
            Self::Motif(piece) => paint_motif(piece, height),
            Self::Wood => paint_table(height),
            Self::Veil => {
                let mut veil = Pixmap::new(height, height).expect("a picture has a size");
                veil.fill(tiny_skia::Color::from_rgba8(20, 12, 10, 150));
                veil
            }
        }
    }
}
