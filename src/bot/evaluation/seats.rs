//! The terms that lie off the board: whose move it is, hands and goods.

use super::{Account, Term, one_if};
use crate::rules::{FigureKind, Game, Good, MAX_PLAYERS, Seat, Side};

pub fn count(game: &Game, account: &mut impl Account) {
    let mut goods_points = [0; MAX_PLAYERS];
    game.project_goods(&mut goods_points);
    let players = game.players();
    for (seat, &goods_points) in goods_points[..players].iter().enumerate() {
        account.points(seat, goods_points as f32);
        let mut add = |term, amount| account.add(seat, term, amount);
        let place_in_line = (seat + players - game.active_seat()) % players;
        add(Term::ExtraTile, one_if(place_in_line < game.tiles_left() % players));

        let hand = followers_in_hand(game, seat);
        add(Term::Hand, hand.into());
        add(Term::FirstInHand, one_if(hand >= 1));
        add(Term::SecondInHand, one_if(hand >= 2));
        add(Term::ThirdInHand, one_if(hand >= 3));
        add(Term::FourthInHand, one_if(hand >= 4));
        add(Term::LargeInHand, game.in_hand(seat, FigureKind::Large).into());
        add(Term::AbbotInHand, game.in_hand(seat, FigureKind::Abbot).into());
        add(Term::PhantomInHand, game.in_hand(seat, FigureKind::Phantom).into());
        add(Term::BuilderInHand, game.in_hand(seat, FigureKind::Builder).into());
        add(Term::PigInHand, game.in_hand(seat, FigureKind::Pig).into());

        add(Term::Goods, Good::ALL.iter().map(|&good| f32::from(game.goods(seat, good))).sum());
        add(Term::GoodsPoints, goods_points as f32);

        add(Term::CourierFollower, one_if(hand > 0 && game.courier().is_some()));
        if seat == game.active_seat() {
            add(Term::Move, 1.0);
            add(Term::MoveWithFollower, one_if(hand > 0));
            add(Term::CourierSquares, one_if(hand > 0) * squares_beside_courier(game).sqrt());
        }
    }
}

/// Those that can go anywhere, which the abbot, the mayor and the wagon cannot.
pub fn followers_in_hand(game: &Game, seat: Seat) -> u8 {
    let in_hand = |kind| game.in_hand(seat, kind);
    in_hand(FigureKind::Meeple) + in_hand(FigureKind::Large) + in_hand(FigureKind::Phantom)
}

fn squares_beside_courier(game: &Game) -> f32 {
    let Some(courier) = game.courier() else { return 0.0 };
    Side::ALL.into_iter().map(|side| one_if(game.tile_at(courier.beside(side)).is_none())).sum()
}
