//! What a careful player could work out from the table.

use crate::rules::{FeatureKind, Game, Rotation, Seat, Spot, Square, TileKind};

/// Each design still to be placed, the one in hand included, that fits a square, with its copies.
pub fn fitting_copies(game: &Game, square: Square) -> impl Iterator<Item = (TileKind, usize)> {
    let drawn = game.drawn_tile();
    let pile = game.pile().map(move |(it, copies)| (it, copies + usize::from(Some(it) == drawn)));
    let last_copy = drawn.filter(|&tile| game.pile().all(|(other, _)| other != tile));
    pile.chain(last_copy.map(|tile| (tile, 1))).filter(move |&(tile, _)| {
        Rotation::ALL.iter().any(|&it| game.check_fit(tile, square, it).is_ok())
    })
}

/// The open squares that no tile left can fill, nor an abbey as the board stands.
pub fn dead_squares(game: &Game) -> impl Iterator<Item = Square> {
    // The river's next square moves on, so its neighbours are not lost while it is being laid.
    let is_settled = game.tiles_left() > 0 && game.pile().all(|(tile, _)| !tile.has_river());
    game.open_squares().filter(move |&it| {
        is_settled && fitting_copies(game, it).next().is_none() && !game.abbey_can_fill(it)
    })
}

/// Each field that has farmers or a barn, with those who have the majority in it.
pub fn field_owners(game: &Game) -> Vec<(Spot, Vec<Seat>)> {
    let farmers = game.figures().filter(|figure| figure.spot.part.kind == FeatureKind::Field);
    let held = farmers.map(|farmer| farmer.spot).chain(game.barns().map(|barn| barn.spot));
    let mut fields: Vec<Spot> = held.filter_map(|spot| game.feature_name(spot)).collect();
    fields.sort();
    fields.dedup();
    let owners =
        |field| Some((field, game.appraise(field)?.awards.iter().map(|it| it.seat).collect()));
    fields.into_iter().filter_map(owners).collect()
}
