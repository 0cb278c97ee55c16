//! What a careful player could work out from the table.

use crate::{
    rules::{FeatureKind, Game, Rotation, Seat, Spot, Square, TileKind},
    view::room::rooms,
};

/// Each design still to be placed, the one in hand included, that fits a square, with its copies.
pub fn fitting_copies(game: &Game, square: Square) -> impl Iterator<Item = (TileKind, usize)> {
    let drawn = game.drawn_tile();
    let pile = game.pile().map(move |(it, copies)| (it, copies + usize::from(Some(it) == drawn)));
    let last_copy = drawn.filter(|&tile| game.pile().all(|(other, _)| other != tile));
    pile.chain(last_copy.map(|tile| (tile, 1))).filter(move |&(tile, _)| {
        Rotation::ALL.iter().any(|&it| game.check_fit(tile, square, it).is_ok())
    })
}

/// The open squares that no tile left can fill, nor one in a player's hand as the board stands.
pub fn dead_squares(game: &Game) -> impl Iterator<Item = Square> {
    // The river's next square moves on, so its neighbours are not lost while it is being laid.
    let is_settled = game.tiles_left() > 0 && game.pile().all(|(tile, _)| !tile.has_river());
    game.open_squares().filter(move |&it| {
        is_settled
            && fitting_copies(game, it).next().is_none()
            && !rooms().any(|room| room.could_fill(game, it))
    })
}

/// Most of the board is field, and most fields are nobody's. The aids say nothing of such land.
pub fn is_idle_land(game: &Game, spot: Spot) -> bool {
    match spot.part.kind {
        FeatureKind::Field => game.appraise(spot).is_none_or(|it| it.awards.is_empty()),
        FeatureKind::Garden => !game.counts_gardens(),
        _ => false,
    }
}

/// Each field that holds a player's piece, with those who have the majority in it.
pub fn field_owners(game: &Game) -> Vec<(Spot, Vec<Seat>)> {
    let owned = game.pieces().into_iter().filter(|piece| piece.owner.is_some());
    let held = owned
        .filter_map(|piece| piece.place.spot())
        .filter(|spot| spot.part.kind == FeatureKind::Field);
    let mut fields: Vec<Spot> = held.filter_map(|spot| game.feature_name(spot)).collect();
    fields.sort();
    fields.dedup();
    let owners =
        |field| Some((field, game.appraise(field)?.awards.iter().map(|it| it.seat).collect()));
    fields
        .into_iter()
        .filter_map(owners)
        .filter(|(_, seats): &(_, Vec<_>)| !seats.is_empty())
        .collect()
}
