//! The way into Leipzig: from a completed road that is linked to one of its gates.

use super::bordering;
use crate::rules::{board::PartSet, expansion::prelude::*};

/// Whether a road starts at a gate, or meets a linked road at a junction.
fn is_linked(game: &Game, road: PartId) -> bool {
    let (board, mut seen) = (&game.board, PartSet::new());
    let ends_here = |part| board.part(part).ports().count() == 1;
    let is_span = |part| game.span_on(board.square_of(part)) == Some(board.spot(part));
    let mut roads = vec![road];
    while let Some(road) = roads.pop() {
        if !seen.insert(board.features.of(road).first) {
            continue;
        }
        if bordering(game, road, FeatureKind::Leipzig).next().is_some() {
            return true;
        }
        for part in board.features.parts(road).filter(|&it| !is_span(it)) {
            let others =
                board.touching(part).filter(|&it| board.part(it).kind() == FeatureKind::Road);
            roads.extend(others.filter(|&it| (ends_here(part) || ends_here(it)) && !is_span(it)));
        }
    }
    false
}

pub fn is_on_link(game: &Game, spot: Spot) -> bool {
    game.board.find(spot).is_ok_and(|road| is_linked(game, road))
}

fn completed_links(game: &Game) -> impl Iterator<Item = PartId> {
    let roads = game
        .board
        .completed()
        .iter()
        .copied()
        .filter(|&it| game.board.part(it).kind() == FeatureKind::Road);
    roads.filter(|&road| game.board.features.of(road).followers > 0 && is_linked(game, road))
}

#[inline(never)]
pub fn tile_completes_link(game: &Game) -> bool {
    completed_links(game).next().is_some()
}

/// Who may send is fixed before the first one does.
pub fn open_gates(game: &mut Game, _: &mut impl Sink) {
    let mut callers = Vec::new();
    for road in completed_links(game) {
        callers.extend(game.strengths(road).winners().map(|seat| (road, seat)));
    }
    let first_part =
        |road| game.board.new_parts().find(|&it| game.board.features.are_joined(it, road));
    callers.sort_by_key(|&(road, seat)| (first_part(road), road, game.seats_after_active(seat)));
    callers.reverse();
    game.states.leipzig.callers = callers;
    game.next_stage();
}

fn free_quarters(game: &Game, seat: Seat) -> impl Iterator<Item = PartId> {
    let quarters = (0..game.board.features.len())
        .filter(|&it| game.board.part(it).kind() == FeatureKind::Leipzig);
    quarters.filter(move |&quarter| !game.has_follower_in(seat, quarter))
}

fn next_place(game: &Game) -> Option<usize> {
    game.states
        .leipzig
        .callers
        .iter()
        .rposition(|&(_, seat)| free_quarters(game, seat).next().is_some())
}

pub(super) fn caller(game: &Game) -> Option<(PartId, Seat)> {
    next_place(game).map(|place| game.states.leipzig.callers[place])
}

pub fn is_offered(game: &Game) -> bool {
    next_place(game).is_some()
}

pub(super) fn traveller(game: &Game) -> Option<Standing> {
    game.figures.position(game.states.leipzig.traveller?).map(|index| game.figures.standing[index])
}

#[inline(never)]
pub(super) fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
    let Some((road, seat)) = caller(game) else { return };
    if decision == Decision::Quarter {
        return moves
            .extend(free_quarters(game, seat).map(|it| Move::Quarter(game.board.square_of(it))));
    }
    let own =
        game.figures_in(road).filter(|it| it.owner() == seat && game.is_first_of_his_like(it));
    moves.extend(own.map(|it| Move::Send(it.kind, game.board.spot(it.part))).chain([Move::Pass]));
}

pub(super) fn choose(game: &mut Game, kind: FigureKind, spot: Spot) -> Verdict {
    let (road, seat) = caller(game).ok_or(MoveError::NotAsked)?;
    let follower = game.named(seat, kind, spot)?;
    require(game.board.features.are_joined(follower.part, road), MoveError::NotOnLink)?;
    game.states.leipzig.traveller = Some(follower.id);
    game.ask(Decision::Quarter);
    Ok(())
}

pub(super) fn enter(game: &mut Game, square: Square, events: &mut impl Sink) -> Verdict {
    let follower = traveller(game).ok_or(MoveError::NotAsked)?;
    let quarter =
        free_quarters(game, follower.owner()).find(|&it| game.board.square_of(it) == square);
    let quarter = quarter.ok_or(MoveError::NoQuarter)?;
    // He may take his owner's last free quarter, which would hide whose answer this was.
    drop_caller(game);
    game.states.leipzig.traveller = None;
    game.withdraw_to(follower, quarter, Homecoming::Sent, events);
    game.send_home_stranded(events);
    game.go_on_from(Stage::EnterLeipzig);
    Ok(())
}

fn drop_caller(game: &mut Game) {
    let place = next_place(game).unwrap_or(0);
    game.states.leipzig.callers.truncate(place);
}

pub(super) fn go_on(game: &mut Game) -> Verdict {
    drop_caller(game);
    game.go_on_from(Stage::EnterLeipzig);
    Ok(())
}
