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
        // Further from him than a companion stands, or it would hide his crook.
        let [x, y] = standing_point(game, spot);
        let side = (companion_point(game, spot.square, Some(spot))[0] - x).signum();
        Some(Look::new(Art::Flock(piece.number as u8), [x + 0.28 * side, y + 0.08], Level::Figure))
    }
}
