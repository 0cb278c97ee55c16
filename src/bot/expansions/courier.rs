//! What a computer player notices of the Courier.

use crate::bot::sense::prelude::*;

pub struct Courier;

impl Sense for Courier {
    fn is_in_play(rules: RuleSet) -> bool {
        rules.has_courier()
    }

    fn count(game: &Game, account: &mut impl Account) {
        let Some(courier) = game.courier() else { return };
        for seat in (0..game.players()).filter(|&seat| followers_in_hand(game, seat) > 0) {
            account.add(seat, Term::CourierFollower, 1.0);
            if seat == game.active_seat() {
                let open =
                    Side::ALL.map(|side| one_if(game.tile_at(courier.beside(side)).is_none()));
                account.add(seat, Term::CourierSquares, open.iter().sum::<f32>().sqrt());
            }
        }
    }

    /// A letter counts for more than being out of harm's way.
    fn merit(game: &Game, square: Square) -> i32 {
        10 * i32::from(game.courier_reaches(square))
    }
}
