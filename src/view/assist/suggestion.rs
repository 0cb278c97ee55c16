//! The choice that one press takes, where a disease offers dozens.

use super::{Role, Stake, change::first_spare, stake::endangered};
use crate::{
    rules::{Game, Move, Target},
    view::room::ask,
};

/// Of some moves of one kind, the one for a player who does not care to choose.
///
/// A spread is only suggested if it is harmless. The second part of a move always is.
pub fn suggestion(game: &Game, moves: impl IntoIterator<Item = Move>) -> Option<Move> {
    let rank = |choice: Move| {
        let role = Role::of(choice);
        let stake = (role == Role::Spread || role.is_sequel()).then(|| Stake::of(game, choice))?;
        let own = stake.fates.iter().filter(|(figure, _)| figure.owner == game.active_seat());
        let rescues = own.filter(|(_, fate)| fate.is_rescue).count();
        let hampers = role == Role::Spread && hampers(game, choice);
        let merit = (rescues, stake.is_empty(), !hampers, ask(|room| room.appeal(game, choice)));
        (role.is_sequel() || stake.is_empty()).then_some((std::cmp::Reverse(merit), choice))
    };
    moves.into_iter().filter_map(rank).min().map(|(_, choice)| choice)
}

/// Whether a spread gets in the player's own way: on the new tile, or next to their figure.
fn hampers(game: &Game, choice: Move) -> bool {
    let own_in_danger =
        |game: &Game| endangered(game).iter().filter(|it| it.0.owner == game.active_seat()).count();
    match choice.target() {
        Some(Target::Feature(spot)) => game.reaches_last_tile(spot),
        Some(target) => {
            let mut after = game.clone();
            _ = after.apply(choice, &mut ());
            _ = spare_piece(&after).map(|spare| after.apply(spare, &mut ()));
            game.tiles().next_back().is_some_and(|tile| tile.square == target.square())
                || own_in_danger(&after) > own_in_danger(game)
        }
        None => false,
    }
}

/// The piece to take from the board, when one is asked for.
pub fn spare_piece(game: &Game) -> Option<Move> {
    first_spare(game).and_then(|_| suggestion(game, game.moves()))
}
