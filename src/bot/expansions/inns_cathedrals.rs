//! What a computer player notices of Inns & Cathedrals, beyond what features are worth.

use crate::bot::sense::prelude::*;

pub struct InnsCathedrals;

impl Sense for InnsCathedrals {
    const ALL_ROUNDERS: &[FigureKind] = &[FigureKind::Large];

    fn is_in_play(rules: RuleSet) -> bool {
        rules.has(Rule::InnsCathedrals)
    }

    fn count(game: &Game, account: &mut impl Account) {
        account.add_hands(game, FigureKind::Large, Term::LargeInHand);
    }
}
