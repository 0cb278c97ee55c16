//! Into the City: whoever has only helped others to points may send a follower, and move the Count.

use super::{DISTRICTS, Errand, counts_district, district};
use crate::rules::expansion::prelude::*;

/// The districts that are open, with what they serve. Without farmers the market is shut.
fn open_districts(game: &Game) -> impl Iterator<Item = (FeatureKind, FeatureKind)> {
    DISTRICTS
        .into_iter()
        .filter(|&(_, served)| game.grounds_for(FigureKind::Meeple).contains(served))
}

fn served_at(game: &Game, spot: Spot) -> Result<FeatureKind, MoveError> {
    let found = open_districts(game).find(|&(kind, _)| district(kind) == spot);
    found.map(|(_, served)| served).ok_or(MoveError::NoDistrict)
}

fn may_enter(game: &Game, kind: FigureKind, served: FeatureKind) -> bool {
    kind.is_follower() && kind != FigureKind::Abbot && game.grounds_for(kind).contains(served)
}

pub fn is_offered(game: &Game) -> bool {
    let has_scored = game.states.count.half.has_scored;
    has_scored.contains(&true) && !has_scored[game.turn.seat] && moves(game).next().is_some()
}

pub(super) fn moves(game: &Game) -> impl Iterator<Item = Move> {
    game.figures.kinds_in_hand(game.turn.seat).iter().flat_map(move |figure| {
        let suited =
            open_districts(game).filter(move |&(_, served)| may_enter(game, figure, served));
        suited.map(move |(kind, _)| Move::Figure(figure, district(kind)))
    })
}

pub(super) fn enter(
    game: &mut Game,
    kind: FigureKind,
    spot: Spot,
    events: &mut impl Sink,
) -> Verdict {
    let (served, part) = (served_at(game, spot)?, game.board.find(spot)?);
    require(game.in_hand(game.turn.seat, kind) > 0, MoveError::NotInHand)?;
    require(may_enter(game, kind, served), MoveError::WrongGround)?;
    game.stand_on_site(game.turn.seat, kind, part, events);
    // He is on no land tile, so nothing that greets a new follower finds him.
    game.half.arrivals.pop();
    game.ask(Decision::Count);
    Ok(())
}

pub(super) fn counts_moves(game: &Game) -> impl Iterator<Item = Move> {
    let others = open_districts(game).filter(|&(kind, _)| kind != counts_district(game));
    others.map(|(kind, _)| Move::Count(district(kind)))
}

pub(super) fn move_count(game: &mut Game, spot: Spot, events: &mut impl Sink) -> Verdict {
    served_at(game, spot)?;
    require(spot.part.kind != counts_district(game), MoveError::CountThere)?;
    let place = DISTRICTS.iter().position(|&(kind, _)| kind == spot.part.kind);
    game.states.count.district = place.ok_or(MoveError::NoDistrict)? as u8;
    events.emit(|| Event::Count(Errand::CountMoved(spot)));
    game.next_stage();
    Ok(())
}
