//! The Count of Carcassonne, as he is shown.

mod art;
mod city;
mod landmarks;
mod plan;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct Count;

impl Room for Count {
    fn panorama(&self, kind: TileKind) -> Option<&'static Panorama> {
        (kind.set() == Rule::Count.name()).then_some(&city::PANORAMA)
    }

    fn look(&self, _: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let spot = piece.place.spot().filter(|_| piece.kind == PieceKind::Count)?;
        Some(Look::new(Art::Count, plan::District::of(spot)?.counts_place(), Level::Neutral))
    }

    fn footing(&self, game: &Game, figure: Figure) -> Option<Point> {
        Some(plan::District::of(figure.spot)?.followers_place(rank_on_spot(game, figure)))
    }
}
