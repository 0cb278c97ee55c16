//! Bridges, as they are shown.

mod art;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct Bridges;

impl Room for Bridges {
    fn look(&self, _: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let spot = piece.place.spot().filter(|_| piece.kind == PieceKind::Bridge)?;
        let art = Art::Bridge(tiles::Axis::through(spot.part)?);
        Some(Look::new(art, centre(spot.square), Level::Structure))
    }

    fn icon(&self, kind: PieceKind, _: Option<PlayerColour>) -> Option<Motif> {
        (kind == PieceKind::Bridge).then(|| Art::Icon.into())
    }
}
