//! The terms that lie off the board: whose move it is, and the hands.

use super::{Account, Term, one_if};
use crate::rules::{FigureKind, Game, Seat};

pub fn count(game: &Game, account: &mut impl Account) {
    let players = game.players();
    for seat in 0..players {
        let mut add = |term, amount| account.add(seat, term, amount);
        let place_in_line = (seat + players - game.active_seat()) % players;
        add(Term::ExtraTile, one_if(place_in_line < game.tiles_left() % players));
        let hand = followers_in_hand(game, seat);
        add(Term::Hand, hand.into());
        add(Term::FirstInHand, one_if(hand >= 1));
        add(Term::SecondInHand, one_if(hand >= 2));
        add(Term::ThirdInHand, one_if(hand >= 3));
        add(Term::FourthInHand, one_if(hand >= 4));
        if seat == game.active_seat() {
            add(Term::Move, 1.0);
            add(Term::MoveWithFollower, one_if(hand > 0));
        }
    }
}

/// Those that can go anywhere.
pub fn followers_in_hand(game: &Game, seat: Seat) -> u8 {
    let mut hand = game.in_hand(seat, FigureKind::Meeple);
    each!(game.rules(), |S| S::ALL_ROUNDERS
        .iter()
        .for_each(|&kind| hand += game.in_hand(seat, kind)));
    hand
}
