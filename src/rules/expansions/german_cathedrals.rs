//! Cathedrals in Germany: their roads pay double, and an archbishop scores all of them.

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GermanCathedrals;

impl Expansion for GermanCathedrals {
    const BUILDINGS: EnumSet<FeatureKind> = enum_set!(FeatureKind::GermanCathedral);

    #[inline(never)]
    fn tile_laid(game: &mut Game, _: PlacedTile) {
        let roads = game
            .board
            .completed()
            .iter()
            .filter(|&&it| game.board.part(it).kind() == FeatureKind::Road);
        for cathedral in roads.flat_map(|&road| cathedrals_of(game, road)).collect::<Vec<_>>() {
            let features = &game.board.features;
            if !features.is_complete(cathedral)
                && roads_of(game, cathedral).all(|it| features.is_complete(it))
            {
                game.board.complete(cathedral);
            }
        }
    }

    #[inline(never)]
    fn set_worth(game: &Game, part: PartId, tally: &mut impl Tally) -> bool {
        let is_cathedral = game.board.part(part).kind() == FeatureKind::GermanCathedral;
        for road in is_cathedral.then(|| roads_of(game, part)).into_iter().flatten() {
            let extent = game.extent(road);
            tally.add(
                Reason::Tiles,
                extent.tiles + further_length(game, road),
                rate(game, road, &extent),
            );
        }
        is_cathedral
    }

    #[inline(never)]
    fn add_to_feature(game: &Game, part: PartId, _: Seat, extent: &Extent, tally: &mut impl Tally) {
        if game.board.part(part).kind() == FeatureKind::Road
            && cathedrals_of(game, part).next().is_some()
        {
            let further = further_length(game, part);
            tally.add(Reason::Tiles, further, rate(game, part, extent));
            let doubled =
                if game.board.features.is_complete(part) { extent.tiles + further } else { 0 };
            tally.add(Reason::GermanCathedral, doubled, 1);
        }
    }
}

/// The cathedral at each end of a road that has one.
fn cathedrals_of(game: &Game, road: PartId) -> impl Iterator<Item = PartId> {
    let tiles = game.board.features.parts(road).map(|part| game.board.features.tile_of(part));
    tiles.filter_map(|tile| game.board.part_of_kind(tile, FeatureKind::GermanCathedral))
}

/// Each once.
fn roads_of(game: &Game, cathedral: PartId) -> impl Iterator<Item = PartId> {
    let (board, parts) = (&game.board, game.board.parts_on(game.board.features.tile_of(cathedral)));
    parts.clone().filter(move |&road| {
        board.part(road).kind() == FeatureKind::Road
            && !(parts.start..road).any(|it| board.features.are_joined(it, road))
    })
}

/// Each of a road's parts on a cathedral's tile counts by itself.
fn further_length(game: &Game, road: PartId) -> Points {
    let mut ends: Vec<_> = cathedrals_of(game, road).collect();
    ends.sort_unstable();
    ends.windows(2).filter(|pair| pair[0] == pair[1]).count() as Points
}

/// What each tile of a road pays without the cathedral.
fn rate(game: &Game, road: PartId, extent: &Extent) -> Points {
    let one_tile = Extent { tiles: 1, pennants: 0, signs: extent.signs };
    game.worth_of(&one_tile, FeatureKind::Road, game.board.features.is_complete(road))
}
