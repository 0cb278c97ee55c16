//! What a computer player notices of the Phantom.

use crate::bot::sense::prelude::*;

pub struct Phantom;

impl Sense for Phantom {
    const ALL_ROUNDERS: &[FigureKind] = &[FigureKind::Phantom];

    fn is_in_play(rules: RuleSet) -> bool {
        rules.has(Rule::Phantom)
    }

    fn count(game: &Game, account: &mut impl Account) {
        account.add_hands(game, FigureKind::Phantom, Term::PhantomInHand);
    }
}
