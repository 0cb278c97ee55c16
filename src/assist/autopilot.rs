//! The decisions that the protocol asks, and a person need not be asked.

use crate::{
    bot,
    rules::{Game, Move, Side, Square, Step, Waiting},
};

/// How a decision with little at stake is answered unless the player steps in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    /// Only flight is on offer, and it will be offered again this turn.
    PassAtOnce,
    /// Only flight is on offer, for the last time, and no figure that could flee is in danger.
    EndTurn,
    /// The supply is empty, and this is a sensible flea or token to take.
    Take(Move),
}

/// The routine answer to the decision that is asked. Without one, the player has to choose.
pub fn routine(game: &Game) -> Option<Routine> {
    if let Some(choice) = bot::sensible(game) {
        return Some(Routine::Take(choice));
    }
    let moves = game.moves();
    let (&Move::Pass, rest) = moves.split_last()? else { return None };
    let fugitive = |choice: &Move| match *choice {
        Move::Flee(_, spot) => Some(spot.square),
        _ => None,
    };
    let fugitives: Vec<Square> = rest.iter().map(fugitive).collect::<Option<_>>()?;
    if !pass_ends_turn(game) {
        Some(Routine::PassAtOnce)
    } else {
        (!fugitives.iter().any(|&square| is_threatened(game, square))).then_some(Routine::EndTurn)
    }
}

/// Whether a pass would be the player's last decision of the turn.
pub fn pass_ends_turn(game: &Game) -> bool {
    let mut game = game.clone();
    let mut is_running = game.apply(Move::Pass, &mut ()).is_ok();
    while is_running {
        is_running = matches!(game.waiting(), Waiting::Step(step)
            if step != Step::EndTurn && game.run_step(step, &mut ()).is_ok());
    }
    game.decision().is_none() && !game.second_half_follows()
}

/// Whether the rivals' fleas can come to this square before the active player's next turn.
///
/// Each rival spreads one flea, perhaps over a tile just laid, and may wake latent ones with it.
pub fn is_threatened(game: &Game, square: Square) -> bool {
    let outbreaks = game.outbreaks().iter().filter(|it| it.active).map(|it| it.square);
    let fleas = game.fleas().iter().filter(|it| it.active).map(|it| it.square);
    let mut reached: Vec<Square> = outbreaks.chain(fleas).collect();
    let mut searched = 0;
    for _ in 1..game.players().min(game.tiles_left() + 1) {
        let old = reached.len();
        while let Some(&from) = reached.get(searched).filter(|_| searched < old) {
            searched += 1;
            for next in Side::ALL.map(|side| from.beside(side)) {
                if !reached.contains(&next) && game.outbreaks().iter().all(|it| it.square != next) {
                    reached.push(next);
                }
            }
        }
        while let Some(woken) = game.fleas().iter().map(|flea| flea.square).find(|flea| {
            !reached.contains(flea) && reached.iter().any(|it| it.steps_to(*flea) == 1)
        }) {
            reached.push(woken);
        }
    }
    reached.contains(&square)
}
