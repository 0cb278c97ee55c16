//! What a computer player notices of Abbey & Mayor.

use crate::bot::{
    errands::{FAR_FEATURES, keep_richest, richest},
    sense::prelude::*,
};

pub struct AbbeyMayor;

impl Sense for AbbeyMayor {
    fn is_in_play(rules: RuleSet) -> bool {
        rules.has(Rule::AbbeyMayor)
    }

    fn count(game: &Game, account: &mut impl Account) {
        account.add_hands(game, FigureKind::Mayor, Term::MayorInHand);
        account.add_hands(game, FigureKind::Wagon, Term::WagonInHand);
        for seat in 0..game.players() {
            account.add(seat, Term::AbbeyInHand, one_if(game.has_abbey(seat)));
            account.add(seat, Term::BarnInHand, one_if(game.has_barn(seat)));
        }
        for (barn, field) in
            game.barns().filter_map(|barn| Some((barn, game.holding_at(barn.spot)?)))
        {
            let (land, mut openings) = (field.farmland(), 0.0_f32);
            field.for_each_opening(|_, _| openings += 1.0);
            let mut add = |term, amount| account.add(barn.owner, term, amount);
            add(Term::BarnLikelyCities, (land.held + land.nearly_closed).into());
            add(Term::BarnWideOpenCities, land.wide_open.into());
            add(Term::BarnReach, openings.sqrt());
        }
    }

    /// The abbey is kept until it brings more than this, which nearly any hole will at the end.
    fn reserve(game: &Game, seat: Seat) -> f64 {
        8.5 * f64::from(game.has_abbey(seat) && game.tiles_left() > 0)
    }

    fn prospects(game: &Game, seat: Seat) -> f64 {
        2.0 * f64::from(game.has_barn(seat))
    }

    fn prune(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        if decision == Decision::Wagon {
            keep_richest(game, moves, FAR_FEATURES, |_| true);
        }
    }

    fn likeliest(game: &Game, decision: Decision, moves: &[Move]) -> Option<Move> {
        (decision == Decision::Wagon).then(|| richest(game, moves))
    }
}
