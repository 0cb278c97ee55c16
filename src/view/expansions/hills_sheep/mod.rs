//! Hills & Sheep, as they are shown.

mod art;
mod hill;
mod pasture;
mod vineyard;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct HillsSheep;

impl Room for HillsSheep {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }

    fn carving(&self, kind: FigureKind) -> Option<Carving> {
        (kind == FigureKind::Shepherd).then_some(pasture::SHEPHERD)
    }

    fn look(&self, game: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let spot =
            piece.place.spot().filter(|_| piece.kind == PieceKind::Flock && piece.number > 0)?;
        let at = companion_point(game, spot.square, Some(spot));
        Some(Look::new(Art::Flock(piece.number as u8), at, Level::Figure))
    }
}
