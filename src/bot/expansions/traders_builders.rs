//! What a computer player notices of Traders & Builders.

use crate::{bot::sense::prelude::*, rules::expansions::traders_builders::goods_points};

pub struct TradersBuilders;

impl Sense for TradersBuilders {
    fn is_in_play(rules: RuleSet) -> bool {
        rules.has(Rule::TradersBuilders)
    }

    fn count(game: &Game, account: &mut impl Account) {
        account.add_hands(game, FigureKind::Builder, Term::BuilderInHand);
        account.add_hands(game, FigureKind::Pig, Term::PigInHand);
        for (seat, &points) in goods_points(game)[..game.players()].iter().enumerate() {
            account.add(
                seat,
                Term::Goods,
                Good::ALL.iter().map(|&good| f32::from(game.goods(seat, good))).sum(),
            );
            account.add(seat, Term::GoodsPoints, points as f32);
        }
    }

    fn count_holding(holding: Holding, claim: &Claim, account: &mut impl Account) {
        for holder in holding.holders() {
            match holder.kind {
                FigureKind::Pig => account.add(holder.owner, Term::PigPoints, claim.stake),
                FigureKind::Builder => {
                    account.add(holder.owner, Term::BuilderGaps, claim.gaps.sqrt())
                }
                _ => {}
            }
        }
    }
}
