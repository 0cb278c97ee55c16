//! What a computer player notices of the Abbot.

use crate::bot::sense::prelude::*;

pub struct Abbot;

impl Sense for Abbot {
    fn is_in_play(rules: RuleSet) -> bool {
        rules.has(Rule::Abbot)
    }

    fn count(game: &Game, account: &mut impl Account) {
        account.add_hands(game, FigureKind::Abbot, Term::AbbotInHand);
    }
}
