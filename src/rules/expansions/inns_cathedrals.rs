//! Inns & Cathedrals: a follower who counts as two, and landmarks that raise a feature's stakes.

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InnsCathedrals;

impl Expansion for InnsCathedrals {
    const FIGURES: &[Species] =
        &[Species { strength: 2, ..Species::follower(FigureKind::Large, &[Rule::InnsCathedrals]) }];

    /// A landmark adds one to each tile and pennant if completed, and otherwise takes their worth away.
    fn add_to_extent(extent: &Extent, is_complete: bool, tally: &mut impl Tally) {
        for (sign, reason) in [(Sign::Inn, Reason::Inn), (Sign::Cathedral, Reason::Cathedral)] {
            if extent.signs.contains(sign) {
                tally.add(reason, extent.tiles + extent.pennants, if is_complete { 1 } else { -1 });
            }
        }
    }
}
