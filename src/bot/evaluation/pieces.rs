//! The terms of the fairy, the abbey, the mayor, the wagon and the barn.

use super::{Account, Term, one_if};
use crate::rules::{FigureKind, Game, MAX_PLAYERS, Rule};

pub fn count(game: &Game, account: &mut impl Account) {
    let mut points = [0; MAX_PLAYERS];
    if let Some(ward) = game.fairy_ward() {
        game.project_fairy(&mut points);
        account.add(ward.owner, Term::Fairy, 1.0);
    }
    if game.rules().has(Rule::AbbeyMayor) {
        game.project_barns(&mut points);
        count_hands(game, account);
        count_barns(game, account);
    }
    for (seat, points) in points.into_iter().enumerate().filter(|&(_, points)| points > 0) {
        account.points(seat, points as f32);
    }
}

fn count_hands(game: &Game, account: &mut impl Account) {
    for seat in 0..game.players() {
        let mut add = |term, amount| account.add(seat, term, amount);
        add(Term::AbbeyInHand, one_if(game.has_abbey(seat)));
        add(Term::BarnInHand, one_if(game.has_barn(seat)));
        add(Term::MayorInHand, game.in_hand(seat, FigureKind::Mayor).into());
        add(Term::WagonInHand, game.in_hand(seat, FigureKind::Wagon).into());
    }
}

fn count_barns(game: &Game, account: &mut impl Account) {
    for (owner, field) in game.barn_fields() {
        let (land, mut openings) = (field.farmland(), 0.0_f32);
        field.for_each_opening(|_, _| openings += 1.0);
        let mut add = |term, amount| account.add(owner, term, amount);
        add(Term::BarnLikelyCities, (land.held + land.nearly_closed).into());
        add(Term::BarnWideOpenCities, land.wide_open.into());
        add(Term::BarnReach, openings.sqrt());
    }
}
