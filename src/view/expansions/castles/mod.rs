//! Castles, as they are shown.

mod art;
mod keep;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct Castles;

impl Room for Castles {
    fn look(&self, _: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let half = piece.place.spot().filter(|_| piece.kind == PieceKind::Castle)?;
        let (axis, at) = art::site(half)?;
        Some(Look::new(Art::Castle(axis), at, Level::Structure))
    }

    fn footing(&self, game: &Game, figure: Figure) -> Option<Point> {
        game.castles().find(|castle| castle.halves.contains(&figure.spot))?;
        art::site(figure.spot).map(|(_, [x, y])| [x, y + art::BAILEY])
    }

    fn icon(&self, kind: PieceKind, _: Option<PlayerColour>) -> Option<Motif> {
        (kind == PieceKind::Castle).then(|| Art::Icon.into())
    }
}
