//! The choice that one press takes, where a disease offers dozens.

use super::{Fate, Stake, stake::in_reach};
use crate::{
    bot,
    rules::{Game, Move},
};

/// Of some moves of one kind, the one for a player who does not care to choose.
///
/// An infection or a flea is only suggested if it is harmless. A piece to take and a refuge always are.
pub fn suggestion(game: &Game, moves: impl IntoIterator<Item = Move>) -> Option<Move> {
    let rank = |choice: Move| {
        let stake = Stake::of(game, choice);
        let is_own_rescue = |&(figure, fate): &(crate::rules::Figure, Fate)| {
            fate == Fate::Spared && figure.owner == game.active_seat()
        };
        let rescues = stake.fates.iter().filter(|it| is_own_rescue(it)).count();
        let is_welcome = match choice {
            Move::Infect(_) | Move::Flea(_) => stake.is_empty(),
            Move::Cure(_) | Move::Lift(_) | Move::Refuge(_) => true,
            _ => false,
        };
        let merit = (rescues, stake.is_empty(), !hampers(game, choice), bot::appeal(game, choice));
        is_welcome.then_some((std::cmp::Reverse(merit), choice))
    };
    moves.into_iter().filter_map(rank).min().map(|(_, choice)| choice)
}

/// Whether a spread gets in the player's own way: on the new tile, or next to their figure.
fn hampers(game: &Game, choice: Move) -> bool {
    let own_in_reach =
        |game: &Game| in_reach(game).filter(|it| it.owner == game.active_seat()).count();
    match choice {
        Move::Infect(spot) => game.reaches_last_tile(spot),
        Move::Flea(square) => {
            let mut after = game.clone();
            _ = after.apply(choice, &mut ());
            _ = spare_piece(&after).map(|lift| after.apply(lift, &mut ()));
            game.tiles().next_back().is_some_and(|tile| tile.square == square)
                || own_in_reach(&after) > own_in_reach(game)
        }
        _ => false,
    }
}

/// The flea or token to take from the board, when one is asked for.
pub fn spare_piece(game: &Game) -> Option<Move> {
    let is_asked = game.flea_target().is_some() || game.infection_target().is_some();
    is_asked.then(|| suggestion(game, game.moves()))?
}
