//! The River II: a herd of pigs, and one river with the first. [That room](super::river) lays it.

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct River2;

impl Expansion for River2 {
    fn leaves_in_box(_: RuleSet, tile: TileKind) -> bool {
        tile.set() == Rule::River.name() && (tile.is_start() || tile.has_sign(Sign::Lake))
    }

    fn add_to_field(game: &Game, field: PartId, _: Seat, cities: Points, tally: &mut impl Tally) {
        if game.board.features.parts(field).any(|part| game.board.part(part).has(Sign::Herd)) {
            tally.add(Reason::Herd, cities, 1);
        }
    }
}
