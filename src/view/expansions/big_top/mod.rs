//! Under the Big Top, as it is shown.

mod animals;
mod art;
mod fairground;
mod troupe;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct BigTop;

impl Room for BigTop {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }

    fn carving(&self, kind: FigureKind) -> Option<Carving> {
        (kind == FigureKind::Ringmaster).then_some(troupe::RINGMASTER)
    }

    fn look(&self, game: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let spot = piece.place.spot().filter(|_| piece.kind == PieceKind::BigTop)?;
        Some(Look::new(Art::BigTop, standing_point(game, spot), Level::Building))
    }

    fn footing(&self, game: &Game, figure: Figure) -> Option<Point> {
        (figure.spot.part.kind == FeatureKind::Acrobats).then(|| {
            let [x, y] = standing_point(game, figure.spot);
            let [across, down] = troupe::place_in_pyramid(rank_on_spot(game, figure));
            [x + across, y + down]
        })
    }
}
