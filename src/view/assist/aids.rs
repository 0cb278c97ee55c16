//! What a careful player could work out from the table.

use crate::{
    rules::{FeatureKind, Game, Rotation, Seat, Spot, Square, TileKind},
    view::room::rooms,
};

/// Each design that is still to be placed, those in hand included, with its copies.
pub fn tiles_to_come(game: &Game) -> Vec<(TileKind, usize)> {
    let mut designs: Vec<_> = game.pile().collect();
    for tile in rooms().flat_map(|room| room.tiles_set_aside(game)).chain(game.drawn_tile()) {
        match designs.iter_mut().find(|it| it.0 == tile) {
            Some((_, copies)) => *copies += 1,
            None => designs.push((tile, 1)),
        }
    }
    designs
}

fn fits(game: &Game, tile: TileKind, square: Square) -> bool {
    let covers = |rotation, own: TileKind| {
        let away = Square::default().offset_by(own.place_in_piece().unwrap_or_default(), rotation);
        game.check_fit(tile, square.offset_by(away, Rotation::Half), rotation).is_ok()
    };
    Rotation::ALL.into_iter().any(|rotation| tile.squares().any(|own| covers(rotation, own)))
}

/// Those of them that fit a square.
pub fn fitting_copies(game: &Game, square: Square) -> impl Iterator<Item = (TileKind, usize)> {
    tiles_to_come(game).into_iter().filter(move |&(tile, _)| fits(game, tile, square))
}

/// The open squares that no tile left can fill, nor one in a player's hand as the board stands.
pub fn dead_squares(game: &Game) -> impl Iterator<Item = Square> {
    // The river's next square moves on, so its neighbours are not lost while it is being laid.
    let is_settled = game.tiles_left() > 0 && game.pile().all(|(tile, _)| !tile.has_river());
    let designs = tiles_to_come(game);
    game.open_squares().filter(move |&it| {
        is_settled
            && !designs.iter().any(|&(tile, _)| fits(game, tile, it))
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
