//! Out of the City: to a feature that is about to be scored or, from the market at the end, to any field.

use either::Either;

use super::{DISTRICTS, Errand, barn, counts_district};
use crate::rules::expansion::prelude::*;

pub fn is_at_the_end(game: &Game) -> bool {
    game.progress.stage > Stage::EndTurn
}

/// A seat's followers who could go to this kind of feature, the latest first.
fn waiting_for(game: &Game, seat: Seat, served: FeatureKind) -> impl Iterator<Item = &Standing> {
    let district = DISTRICTS.into_iter().find(|it| it.1 == served).map(|it| it.0);
    let is_here = move |it: &&Standing| it.owner() == seat && Some(it.ground) == district;
    game.figures.standing.iter().rev().filter(is_here)
}

/// The features that this tile has scored.
fn targets(game: &Game) -> impl Iterator<Item = PartId> {
    let features = &game.board.features;
    let fields = game.board.new_parts().filter(move |&field| {
        let mut earlier = game.board.new_parts().start..field;
        barn::pays_farmers_in(game, field) && !earlier.any(|id| features.are_joined(id, field))
    });
    game.board.completed().iter().copied().chain(fields)
}

/// The parts to which a seat could send somebody, with the followers who could go.
fn ways(
    game: &Game,
    seat: Seat,
    at_the_end: bool,
) -> impl Iterator<Item = (PartId, EnumSet<FigureKind>)> {
    let kinds_for = move |&(district, served): &(FeatureKind, FeatureKind)| {
        let free = waiting_for(game, seat, served).filter(|_| district != counts_district(game));
        (served, free.map(|follower| follower.kind).collect::<EnumSet<_>>())
    };
    let ready = DISTRICTS.each_ref().map(kinds_for);
    let is_field = |&part: &PartId| game.board.part(part).kind() == FeatureKind::Field;
    let parts = match at_the_end {
        true => Either::Left((0..game.board.features.len()).filter(is_field)),
        false => Either::Right(targets(game).flat_map(|it| game.board.features.parts(it))),
    };
    let is_anybody_ready = ready.iter().any(|(_, kinds)| !kinds.is_empty());
    parts.take_while(move |_| is_anybody_ready).filter_map(move |part| {
        let &(_, kinds) = ready.iter().find(|it| it.0 == game.board.part(part).kind())?;
        let is_safe = || game.check_tile_is_safe(game.board.features.tile_of(part)).is_ok();
        (!kinds.is_empty() && is_safe()).then_some((part, kinds))
    })
}

/// In play each is asked for all his followers, and the player whose turn it is last. At the end
/// they go round, one follower at a time.
fn first_able(game: &Game, at_the_end: bool) -> Option<Seat> {
    let half = game.states.count.half;
    let last = half.last_to_market.map_or(game.turn.seat, Seat::from);
    let mut seats = (1..=game.players).map(|ahead| (last + ahead) % game.players);
    seats.find(|&seat| !half.has_passed[seat] && ways(game, seat, at_the_end).next().is_some())
}

pub(super) fn next_to_ask(game: &Game) -> Option<Seat> {
    first_able(game, is_at_the_end(game))
}

pub fn is_offered(game: &Game) -> bool {
    targets(game).next().is_some() && first_able(game, false).is_some()
}

pub fn market_is_open(game: &Game) -> bool {
    first_able(game, true).is_some()
}

#[inline(never)]
pub(super) fn list_moves(game: &Game, moves: &mut Vec<Move>) {
    let Some(seat) = next_to_ask(game) else { return };
    for (part, kinds) in ways(game, seat, is_at_the_end(game)) {
        moves.extend(kinds.iter().map(|kind| Move::Figure(kind, game.board.spot(part))));
    }
}

/// Whether another part of the feature is as good as the one that a move names. A hill is best, and
/// only a wagon and a ringmaster care for their surroundings.
pub fn is_redundant(game: &Game, answer: Move) -> bool {
    let Move::Figure(kind, spot) = answer else { return false };
    let (board, Ok(part)) = (&game.board, game.board.find(spot)) else { return false };
    let tile_of = |part| board.features.tile_of(part);
    let safe =
        board.features.parts(part).filter(|&it| game.check_tile_is_safe(tile_of(it)).is_ok());
    let best = safe.max_by_key(|&it| (board.tile(tile_of(it)).kind.has_mark(Mark::Hill), it));
    !matches!(kind, FigureKind::Wagon | FigureKind::Ringmaster) && best != Some(part)
}

pub(super) fn leave(
    game: &mut Game,
    kind: FigureKind,
    spot: Spot,
    events: &mut impl Sink,
) -> Verdict {
    let (seat, part) = (next_to_ask(game).ok_or(MoveError::NotAsked)?, game.board.find(spot)?);
    let follower = waiting_for(game, seat, spot.part.kind).find(|it| it.kind == kind);
    let follower = game.describe(follower.ok_or(MoveError::NotInDistrict)?);
    require(follower.spot.part.kind != counts_district(game), MoveError::CountThere)?;
    game.check_tile_is_safe(game.board.features.tile_of(part))?;
    let is_target = ways(game, seat, is_at_the_end(game)).any(|(way, _)| way == part);
    require(is_target, MoveError::NotBeingScored)?;

    game.remove_figures(|_, it| it.id == follower.id, Homecoming::Deployed, events);
    events.emit(|| Event::Count(Errand::Marched(follower, game.board.spot(part))));
    game.stand(seat, kind, part, events);
    game.half.arrivals.pop();
    go_on_after(game, seat);
    Ok(())
}

pub(super) fn pass(game: &mut Game) -> Verdict {
    let seat = next_to_ask(game).ok_or(MoveError::NotAsked)?;
    game.states.count.half.has_passed[seat] = true;
    go_on_after(game, seat);
    Ok(())
}

fn go_on_after(game: &mut Game, seat: Seat) {
    if is_at_the_end(game) {
        game.states.count.half.last_to_market = Some(seat as u8);
        game.go_on_from(Stage::TestMarket);
    } else {
        game.go_on_from(Stage::TestDeployed);
    }
}
