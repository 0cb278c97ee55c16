//! The yardstick: the best change in projected score over one turn.

use rand::{Rng, seq::SliceRandom};

use super::{
    budget::Alarm,
    candidates,
    lookahead::{Lookahead, View},
};
use crate::rules::{FigureKind, Game, Move, Seat};

/// Small enough that no preference outweighs a point, even a point at long odds.
const PREFERENCE: f64 = 1e-7;

/// Values closer than this differ only by rounding.
const ROUNDING: f64 = 1e-10;

/// The abbey is kept until it brings more than this, which nearly any hole will at the end.
const ABBEY_IN_HAND: f64 = 8.5;

pub fn choose(game: &Game, rng: &mut impl Rng, alarm: Alarm) -> Option<Move> {
    let seat = game.decider()?;
    let mut moves = Vec::new();
    candidates::list(game, &mut moves);
    moves.shuffle(rng);
    let mut lookahead = Lookahead::default();
    let mut view = View {
        seat,
        list: candidates::list,
        tests_weighed: usize::MAX,
        judge: |end: &Game| judge(end, seat),
    };
    let mut best = (*moves.first()?, f64::NEG_INFINITY);
    for &candidate in moves.iter().take_while(|_| !alarm.has_rung()) {
        let value = lookahead.value_of(game, candidate, &mut view);
        if value > best.1 + ROUNDING {
            best = (candidate, value);
        }
    }
    Some(best.0)
}

/// The lead over the best rival if the game ended now, and the abbey if it can wait. The rest only breaks ties.
fn judge(game: &Game, seat: Seat) -> f64 {
    let scores = game.projected_scores();
    let rivals = (0..game.players()).filter(|&other| other != seat);
    let lead = scores[seat] - rivals.clone().map(|rival| scores[rival]).max().unwrap_or(0);
    let standing = |seat| f64::from(scores[seat]) + prospects(game, seat);
    let field = rivals.map(standing).sum::<f64>() / (game.players() - 1) as f64;
    let keeps_abbey = game.has_abbey(seat) && game.tiles_left() > 0;
    f64::from(lead) + ABBEY_IN_HAND * f64::from(keeps_abbey) + PREFERENCE * (standing(seat) - field)
}

/// What a seat has to play on with, roughly in points.
fn prospects(game: &Game, seat: Seat) -> f64 {
    const IN_HAND: f64 = 2.0;
    const DEAD: f64 = -2.0;
    const HELPER_AT_WORK: f64 = 3.0;
    const BESIDE_THE_PLAGUE: f64 = -1.0;
    const SECOND_HALF: f64 = 4.0;
    let mut sum = IN_HAND * f64::from(game.has_barn(seat));
    for &kind in FigureKind::ALL {
        sum += IN_HAND * f64::from(game.in_hand(seat, kind));
        sum += DEAD * f64::from(game.dead(seat, kind));
    }
    for figure in game.figures().filter(|figure| figure.owner == seat) {
        sum += HELPER_AT_WORK * f64::from(!figure.kind.is_follower());
        sum += BESIDE_THE_PLAGUE * f64::from(game.plague_threatens(figure.spot.square));
    }
    sum + SECOND_HALF * f64::from(game.is_second_half() && game.active_seat() == seat)
}
