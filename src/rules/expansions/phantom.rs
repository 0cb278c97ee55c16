//! The Phantom: a second follower for the same tile.

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phantom;

impl Expansion for Phantom {
    const FIGURES: &[Species] = &[Species::follower(FigureKind::Phantom, &[Rule::Phantom])];

    #[inline(always)]
    fn figures_offered(decision: Decision) -> Option<EnumSet<FigureKind>> {
        (decision == Decision::Phantom).then_some(enum_set!(FigureKind::Phantom))
    }
}

pub fn is_offered(game: &Game) -> bool {
    !matches!(game.half.deed, Deed::Nothing | Deed::Placed(FigureKind::Phantom))
        && game.has_choice(Decision::Phantom)
}
