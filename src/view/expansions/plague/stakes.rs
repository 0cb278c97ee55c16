//! Whom the Plague's choices touch.

use super::{ENDANGERED, SPARED};
use crate::{
    rules::expansions::plague::{steps_from, threatens},
    view::{assist::interest, room::prelude::*},
};

/// The figures that the next flea could reach.
pub fn in_reach(game: &Game) -> impl Iterator<Item = Figure> {
    game.figures_in_the_open().filter(|figure| threatens(game, figure.spot.square))
}

pub fn stake(game: &Game, choice: Move) -> Option<Stake> {
    Some(match choice {
        Move::Lift(square) => Stake::shared(spared_by_lift(game, square), SPARED),
        Move::Flee(kind, spot) => {
            let own = (game.active_seat(), kind, spot);
            Stake::shared(in_reach(game).find(|it| (it.owner, it.kind, it.spot) == own), ENDANGERED)
        }
        Move::Refuge(spot) => {
            let arrived = game.fugitive().map(|figure| Figure { spot, ..figure });
            Stake::shared(arrived.filter(|_| threatens(game, spot.square)), ENDANGERED)
        }
        _ => return None,
    })
}

/// The figures that some other lift would leave within reach, and this one does not.
fn spared_by_lift(game: &Game, square: Square) -> Vec<Figure> {
    let reach_after = |lift| {
        let mut after = game.clone();
        after.apply(lift, &mut ()).ok().map(|()| Vec::from_iter(in_reach(&after)))
    };
    let still = reach_after(Move::Lift(square)).unwrap_or_default();
    let otherwise: Vec<_> = game.moves().into_iter().filter_map(reach_after).flatten().collect();
    game.figures().filter(|it| otherwise.contains(it) && !still.contains(it)).collect()
}

/// Keeps the fleas near the rivals' figures, and away from the player's own.
pub fn appeal(game: &Game, choice: Move) -> Option<i32> {
    match choice {
        Move::Flea(square) => Some(-interest_near(game, square)),
        Move::Lift(square) => Some(interest_near(game, square)),
        Move::Refuge(spot) => Some(steps_from(game, spot.square).map_or(0, |steps| steps as i32)),
        _ => None,
    }
}

/// The figures round a square, each counting half as much for each step away.
fn interest_near(game: &Game, square: Square) -> i32 {
    const FARTHEST: u32 = 4;
    let nearness = |figure: Figure| {
        FARTHEST.checked_sub(figure.spot.square.steps_to(square)).map_or(0, |spare| 1 << spare)
    };
    game.figures().map(|figure| interest(game, figure) * nearness(figure)).sum()
}
