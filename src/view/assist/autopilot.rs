//! The decisions that the protocol asks, and a person need not be asked.

use super::{Role, Stake, spare_piece, suggestion};
use crate::{
    rules::{Decision, FigureKind, Game, Move, Step, Waiting},
    view::room::ask,
};

/// What a player has said in advance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mandate {
    /// The computer picks the piece to take when the supply is empty.
    pub takes_spare_pieces: bool,
    /// The player has taken a harmless spread in this turn. That stands for the other disease too,
    /// unless one of its choices matters.
    pub spreads_harmlessly: bool,
    /// The player wants to be asked for a second figure.
    pub wants_second_figure: bool,
}

/// How a decision is answered without a press. No timer ever picks one of several choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    /// The mandate answers it, or what is on offer will be offered again this turn.
    AtOnce(Move),
    /// There is no other move worth making. It is made after a pause in which it can be seen.
    Forced(Move),
    /// Only flight is on offer, for the last time, and no figure is in danger.
    EndTurn,
}

/// The routine answer to the decision that is asked. Without one, the player has to choose.
pub fn routine(game: &Game, mandate: Mandate) -> Option<Routine> {
    let moves = game.moves();
    if let Some(spare) = spare_piece(game) {
        let is_settled = mandate.takes_spare_pieces || mandate.spreads_harmlessly;
        let only = (moves.len() == 1).then_some(Routine::Forced(spare));
        return is_settled.then_some(Routine::AtOnce(spare)).or(only);
    }
    if let [only] = moves[..]
        && (Role::of(only) == Role::Raid || only.target().is_none())
    {
        return Some(Routine::Forced(only));
    }
    if let Some(only) = ask(|room| room.only_sensible(game)) {
        return Some(Routine::Forced(only));
    }
    if second_figure(game).is_some() && !mandate.wants_second_figure {
        return Some(Routine::AtOnce(Move::Pass));
    }
    let beside = game.moves_beside();
    if !moves.iter().all(|choice| *choice == Move::Pass || beside.contains(choice)) {
        return None;
    }
    let spreads: Vec<_> = beside.into_iter().filter(|&it| Role::of(it) == Role::Spread).collect();
    if !spreads.is_empty() {
        let is_idle = || spreads.iter().all(|&spread| Stake::of(game, spread).is_empty());
        let is_settled = mandate.spreads_harmlessly && is_idle();
        return is_settled.then(|| suggestion(game, spreads).map(Routine::AtOnce))?;
    }
    moves.contains(&Move::Pass).then_some(())?;
    let Some(end) = turn_ended_by_pass(game) else { return Some(Routine::AtOnce(Move::Pass)) };
    // A figure that is about to be scored is gone by then, and has nothing to fear.
    let has_cause = |&flight: &Move| {
        let endangered = Stake::of(game, flight).fates;
        endangered.iter().any(|(figure, _)| end.figures().any(|it| it.id == figure.id))
            && finds_safety(game, flight)
    };
    (!moves.iter().any(has_cause)).then_some(Routine::EndTurn)
}

/// The figure that is offered after another has been placed, if that is what is asked.
pub fn second_figure(game: &Game) -> Option<FigureKind> {
    game.decision().filter(|&it| it != Decision::Figure)?.figures_offered().iter().next()
}

/// Whether a flight can end out of danger.
fn finds_safety(game: &Game, flight: Move) -> bool {
    let mut game = game.clone();
    game.apply(flight, &mut ()).is_ok()
        && game.moves().into_iter().any(|arrival| Stake::of(&game, arrival).is_empty())
}

/// Whether a pass would be the player's last decision of the turn.
pub fn pass_ends_turn(game: &Game) -> bool {
    turn_ended_by_pass(game).is_some()
}

/// The table at the end of the turn, if a pass leads there without another decision.
fn turn_ended_by_pass(game: &Game) -> Option<Game> {
    // While there is a tile to draw, declining one from the hand only begins the turn.
    if game.is_between_tiles() {
        return (game.tiles_left() == 0).then(|| game.clone());
    }
    let mut game = game.clone();
    game.apply(Move::Pass, &mut ()).ok()?;
    game.run_on(&mut ());
    let is_at_the_end = game.waiting() == Waiting::Step(Step::EndTurn) || game.is_over();
    (is_at_the_end && !game.second_half_follows()).then_some(game)
}
