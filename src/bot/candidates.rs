//! The moves worth looking at.
//!
//! The diseases offer dozens of moves that change no score this turn, at up to four moments. Of
//! those, rules of thumb keep one, at the last moment.

use super::{errands, hunt};
use crate::rules::{Decision, Figure, Game, Move, Rule, Spot, Square};

/// So many features of each kind are tried for a follower who has the choice of many.
const FAR_FEATURES: usize = 3;

/// Lists at least one legal move, and a way to each score that the diseases can bring this turn.
pub fn list(game: &Game, moves: &mut Vec<Move>) {
    game.list_moves(moves);
    match game.decision() {
        Some(Decision::Infect) => keep_infections(game, moves),
        Some(Decision::Figure | Decision::Phantom | Decision::Plague) => {
            errands::keep_portal_moves(game, moves, FAR_FEATURES);
            if !game.outbreaks().is_empty() {
                keep_plague_moves(game, moves);
            }
        }
        Some(Decision::Wagon) => errands::keep_wagon_moves(game, moves, FAR_FEATURES),
        Some(Decision::Cure) => {
            // A cure on the new tile spares a figure its test.
            let best = most_sensible(game, moves.iter().copied());
            let spares = |it| matches!(it, Move::Cure(spot) if game.reaches_last_tile(spot));
            moves.retain(|&it| Some(it) == best || spares(it));
        }
        Some(Decision::Lift | Decision::Refuge) => {
            // A figure may also run into the flea that is still to come, in order to get home.
            let best = most_sensible(game, moves.iter().copied());
            let meets_flea =
                |it| matches!(it, Move::Refuge(spot) if game.plague_threatens(spot.square));
            moves.retain(|&it| Some(it) == best || game.spread_is_owed() && meets_flea(it));
        }
        _ => {}
    }
}

/// Lists every place for the tile and for a figure on it, but of all other moves only the likeliest.
/// That is enough to compare the places for a tile, at a small part of the cost.
pub fn list_narrowly(game: &Game, moves: &mut Vec<Move>) {
    game.list_moves(moves);
    match game.decision() {
        Some(Decision::Figure | Decision::Phantom) => {
            moves.retain(|it| !matches!(it, Move::Flea(_) | Move::Flee(..)));
            if game.rules().has(Rule::PrincessDragon) {
                errands::keep_portal_moves(game, moves, 1);
                errands::keep_one_fairy_move(game, moves);
            }
        }
        Some(Decision::Tile | Decision::Abbey) | None => {}
        Some(decision) => {
            let likeliest = match decision {
                Decision::Dragon => hunt::best_step(game).map(Move::Dragon),
                Decision::Wagon => Some(errands::likeliest_wagon_move(game, moves)),
                _ => moves.iter().copied().max_by_key(|&it| harm(game, it)),
            };
            moves.clear();
            moves.extend(likeliest);
        }
    }
}

/// Roughly what a disease's move takes from the rivals, less what it takes from the player.
fn harm(game: &Game, candidate: Move) -> i32 {
    let loss = |figure: Figure| -stake(game, figure).signum() * (2 + game.points_of(figure));
    match candidate {
        Move::Infect(spot) => game.figures_at(spot).map(loss).sum(),
        Move::Flea(square) => game.figures_on(square).map(loss).sum(),
        Move::Flee(_, spot) if game.is_last_chance() && game.plague_threatens(spot.square) => 1,
        Move::Flee(..) => i32::MIN,
        _ => 0,
    }
}

/// An empty feature matters only if the player's own figure might go there, and then one that he
/// cannot go to is at least as good.
fn keep_infections(game: &Game, moves: &mut Vec<Move>) {
    let is_held = |it| matches!(it, Move::Infect(spot) if game.figures_at(spot).next().is_some());
    let is_near = |it| matches!(it, Move::Infect(spot) if game.reaches_last_tile(spot));
    let idle =
        most_sensible(game, moves.iter().copied().filter(|&it| !is_held(it) && !is_near(it)));
    if idle.is_some() {
        moves.retain(|&it| Some(it) == idle || is_held(it));
    }
}

fn keep_plague_moves(game: &Game, moves: &mut Vec<Move>) {
    let is_last = game.is_last_chance();
    let is_idle = |it| matches!(it, Move::Flea(square) if game.figures_on(square).next().is_none());
    let idle = most_sensible(game, moves.iter().copied().filter(|&it| is_last && is_idle(it)));
    let may_place = game.decision() != Some(Decision::Plague);
    let frees = |owner, kind, spot| {
        let is_needed = owner == game.active_seat() && game.in_hand(owner, kind) == 0;
        may_place && (is_needed || game.reaches_last_tile(spot))
    };
    moves.retain(|&it| match it {
        Move::Flea(_) if is_last => Some(it) == idle || !is_idle(it),
        // Early, a flea can spoil a scoring, or free a figure or a feature for placing.
        Move::Flea(square) => game
            .figures_on(square)
            .any(|it| game.is_complete(it.spot) || frees(it.owner, it.kind, it.spot)),
        Move::Flee(_, spot) if is_last => game.plague_threatens(spot.square),
        // Early, flight serves such a flea: by getting out of its way, or into it.
        Move::Flee(kind, spot) if game.spread_is_owed() => match game.plague_threatens(spot.square)
        {
            true => game.figures_on(spot.square).count() > 1,
            false => frees(game.active_seat(), kind, spot) && game.meets_plague(spot),
        },
        Move::Flee(..) => false,
        _ => true,
    });
}

/// Of equals, the first listed.
fn most_sensible(game: &Game, moves: impl Iterator<Item = Move>) -> Option<Move> {
    moves.min_by_key(|&it| -appeal(game, it))
}

/// Keeps the diseases near the rivals' figures, and away from the player's own.
pub fn appeal(game: &Game, candidate: Move) -> i32 {
    match candidate {
        Move::Flea(square) => -stake_near(game, square),
        Move::Lift(square) => stake_near(game, square),
        Move::Infect(spot) => -stake_beside(game, spot),
        // Whoever stands in an infected feature has passed his test, and a cure exposes him anew.
        Move::Cure(spot) => {
            stake_beside(game, spot) - game.figures_at(spot).map(|it| stake(game, it)).sum::<i32>()
        }
        Move::Refuge(spot) => game.steps_from_plague(spot.square).map_or(0, |steps| steps as i32),
        _ => 0,
    }
}

/// Positive for the deciding player's figure, and negative for a rival's.
fn stake(game: &Game, figure: Figure) -> i32 {
    if figure.owner == game.active_seat() { game.players() as i32 } else { -1 }
}

/// The figures round a square, each counting half as much for each step away.
fn stake_near(game: &Game, square: Square) -> i32 {
    const FARTHEST: u32 = 4;
    let nearness = |figure: Figure| {
        FARTHEST.checked_sub(figure.spot.square.steps_to(square)).map_or(0, |spare| 1 << spare)
    };
    game.figures().map(|figure| stake(game, figure) * nearness(figure)).sum()
}

/// The untested figures that an infection could reach from this feature.
fn stake_beside(game: &Game, spot: Spot) -> i32 {
    game.figures_exposed_by(spot).map(|figure| stake(game, figure)).sum()
}
