//! Castle Lords: whoever wins a completed road from the castle at its end scores 1 + 2 + … for its tiles.

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CastleLords;

impl Expansion for CastleLords {
    fn add_to_feature(
        game: &Game,
        part: PartId,
        seat: Seat,
        extent: &Extent,
        tally: &mut impl Tally,
    ) {
        let is_lord = |it: &Standing| {
            it.owner() == seat && it.kind.is_follower() && game.board.part(it.part).has(Sign::Lord)
        };
        if extent.signs.contains(Sign::Lord)
            && game.board.features.is_complete(part)
            && game.figures_in(part).any(is_lord)
        {
            tally.add(Reason::Lord, 1, extent.tiles * (extent.tiles - 1) / 2);
        }
    }
}
