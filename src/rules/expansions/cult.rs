//! The Cult: a shrine and a monastery side by side are rivals, and only the first to be completed pays.

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cult;

impl Expansion for Cult {
    fn is_particular_about(_: &Game, tile: TileKind) -> bool {
        tile.has_part(FeatureKind::Monastery)
    }

    #[inline(never)]
    fn check_tile(game: &Game, tile: PlacedTile) -> Verdict {
        if !tile.kind.has_part(FeatureKind::Monastery) {
            return Ok(());
        }
        let mut rivals = rivals(game, tile);
        let is_free = |rival| rivals_of(game, rival).next().is_none();
        require(rivals.next().is_none_or(is_free) && rivals.next().is_none(), MoveError::TwoRivals)
    }

    #[inline(never)]
    fn feature_scored(game: &mut Game, part: PartId, occasion: Occasion, events: &mut impl Sink) {
        if occasion == Occasion::Completed
            && game.board.part(part).kind() == FeatureKind::Monastery
            && let Some(loser) = unfinished_rival(game, part)
        {
            game.remove_figures(|_, figure| figure.part == loser, Homecoming::Challenge, events);
        }
    }

    fn check_invariants(game: &Game) -> Result<(), &'static str> {
        let mut buildings = game.tiles().filter(|tile| tile.kind.has_part(FeatureKind::Monastery));
        ensure(buildings.all(|it| rivals(game, it).count() < 2), "no building has two rivals")
    }
}

/// The buildings of the other faith round a tile.
fn rivals(game: &Game, tile: PlacedTile) -> impl Iterator<Item = PartId> {
    let near = game.board.tiles_round(tile.square);
    let buildings = near.filter_map(|it| game.board.part_of_kind(it, FeatureKind::Monastery));
    buildings.filter(move |&it| {
        game.board.part(it).has(Sign::Shrine) != tile.kind.has_sign(Sign::Shrine)
    })
}

fn rivals_of(game: &Game, building: PartId) -> impl Iterator<Item = PartId> {
    rivals(game, game.board.tile(game.board.features.tile_of(building)))
}

fn unfinished_rival(game: &Game, building: PartId) -> Option<PartId> {
    rivals_of(game, building).find(|&rival| !game.board.features.is_complete(rival))
}

/// The followers whose rival building is held too.
pub fn challenged(game: &Game) -> impl Iterator<Item = Figure> {
    let monks = game.figures.standing.iter().filter(|it| it.ground == FeatureKind::Monastery);
    let is_held = |rival| game.board.features.of(rival).followers > 0;
    monks
        .filter(move |monk| rivals_of(game, monk.part).any(is_held))
        .map(|monk| game.describe(monk))
}

pub fn is_shrine(game: &Game, spot: Spot) -> bool {
    game.board.find(spot).is_ok_and(|part| game.board.part(part).has(Sign::Shrine))
}
