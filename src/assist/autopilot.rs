//! The decisions that the protocol asks, and a person need not be asked.

use super::fitting_copies;
use crate::{
    bot,
    rules::{Decision, Game, Move, Side, Square, Step, TileKind, Waiting, tiles::Mark},
};

/// How a decision with little at stake is answered unless the player steps in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    /// Only flight is on offer, and it will be offered again this turn.
    PassAtOnce,
    /// Only flight is on offer, for the last time, and no figure that could flee is in danger.
    EndTurn,
    /// The supply is empty, and this is a sensible flea or token to take; or the dragon has one way only.
    Take(Move),
}

/// The routine answer to the decision that is asked. Without one, the player has to choose.
pub fn routine(game: &Game) -> Option<Routine> {
    let moves = game.moves();
    let only_step = if let [step @ Move::Dragon(_)] = moves[..] { Some(step) } else { None };
    if let Some(choice) = spare_piece(game).or(only_step) {
        return Some(Routine::Take(choice));
    }
    let (&Move::Pass, rest) = moves.split_last()? else { return None };
    if !rest.iter().all(|choice| matches!(choice, Move::Flee(..))) {
        return None;
    }
    let Some(end) = turn_ended_by_pass(game) else { return Some(Routine::PassAtOnce) };
    // A figure that is about to be scored is gone by then, and has nothing to fear.
    let is_in_danger = end.figures().any(|figure| {
        figure.owner == game.active_seat()
            && rest.contains(&Move::Flee(figure.kind, figure.spot))
            && is_threatened(game, figure.spot.square)
    });
    (!is_in_danger).then_some(Routine::EndTurn)
}

/// The flea or token to take from the board, when one is asked for.
pub(super) fn spare_piece(game: &Game) -> Option<Move> {
    matches!(game.decision()?, Decision::Cure | Decision::Lift).then(|| bot::sensible(game))?
}

/// Whether a pass would be the player's last decision of the turn.
pub fn pass_ends_turn(game: &Game) -> bool {
    turn_ended_by_pass(game).is_some()
}

/// The table at the end of the turn, if a pass leads there without another decision.
fn turn_ended_by_pass(game: &Game) -> Option<Game> {
    // While there is a tile to draw, declining the abbey only begins the turn.
    if game.decision() == Some(Decision::Abbey) {
        return (game.tiles_left() == 0).then(|| game.clone());
    }
    let mut game = game.clone();
    let mut is_running = game.apply(Move::Pass, &mut ()).is_ok();
    while is_running {
        is_running = matches!(game.waiting(), Waiting::Step(step)
            if step != Step::EndTurn && game.run_step(step, &mut ()).is_ok());
    }
    (game.decision().is_none() && !game.second_half_follows()).then_some(game)
}

/// Whether the rivals' fleas can come to this square before the active player's next turn.
///
/// Each rival spreads one flea, perhaps over a tile just laid, or else starts a new outbreak.
/// Either may wake latent fleas.
pub fn is_threatened(game: &Game, square: Square) -> bool {
    let outbreaks = game.outbreaks().iter().filter(|it| it.active).map(|it| it.square);
    let fleas = game.fleas().iter().filter(|it| it.active).map(|it| it.square);
    let mut reached: Vec<Square> = outbreaks.chain(fleas).collect();
    let mut searched = 0;
    let abbeys = (0..game.players()).filter(|&seat| game.has_abbey(seat)).count();
    for rival in 1..game.players().min(game.tiles_left() + abbeys + 1) {
        let old = reached.len();
        while let Some(&from) = reached.get(searched).filter(|_| searched < old) {
            searched += 1;
            for next in Side::ALL.map(|side| from.beside(side)) {
                if !reached.contains(&next) && game.outbreaks().iter().all(|it| it.square != next) {
                    reached.push(next);
                }
            }
        }
        let sites: Vec<_> =
            outbreak_sites(game, rival == 1).filter(|site| !reached.contains(site)).collect();
        reached.extend(sites);
        while let Some(woken) = game.fleas().iter().map(|flea| flea.square).find(|flea| {
            !reached.contains(flea) && reached.iter().any(|it| it.steps_to(*flea) == 1)
        }) {
            reached.push(woken);
        }
    }
    reached.contains(&square)
}

/// The open squares on which a rival could lay a source tile. Only the next rival finds the board
/// as it is now, so for the others every open square counts.
fn outbreak_sites(game: &Game, is_next_rival: bool) -> impl Iterator<Item = Square> {
    let is_source = |(tile, _): (TileKind, usize)| tile.has_mark(Mark::Source);
    let is_one_left = game.pile().any(is_source);
    game.open_squares().filter(move |&square| {
        is_one_left && (!is_next_rival || fitting_copies(game, square).any(is_source))
    })
}
