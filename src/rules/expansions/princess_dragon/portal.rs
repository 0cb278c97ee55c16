//! The magic portal: one follower may go to any tile.

use crate::rules::expansion::prelude::*;

/// Whether the new tile has a portal, and this is a figure for it.
pub fn takes(game: &Game, kind: FigureKind) -> bool {
    game.board.last().kind.has_mark(Mark::Portal) && kind.is_follower()
}

/// Whether the new tile has a portal that nobody has gone through.
pub fn is_open(game: &Game) -> bool {
    game.rules.has(Rule::PrincessDragon)
        && game.board.last().kind.has_mark(Mark::Portal)
        && !game.states.princess_dragon.portal_is_used
}

pub fn use_up(game: &mut Game, to: PartId, events: &mut impl Sink) {
    game.states.princess_dragon.portal_is_used = true;
    events.emit(|| Event::PortalUsed { from: game.board.last().square, to: game.board.spot(to) });
}

/// The places for a figure from the hand on all tiles but the new one.
pub fn moves(game: &Game, kind: FigureKind) -> impl Iterator<Item = Move> {
    let older = if is_open(game) && kind.is_follower() {
        game.board.parts_on(game.board.last_id()).start
    } else {
        0
    };
    let free = (0..older)
        .filter(move |&part| game.check_distant_ground(kind, part, Claimant::Placing).is_ok());
    free.map(move |part| Move::Figure(kind, game.board.spot(part)))
}

#[inline(never)]
pub fn send(game: &mut Game, kind: FigureKind, part: PartId, events: &mut impl Sink) -> Verdict {
    require(!game.states.princess_dragon.portal_is_used, MoveError::PortalUsed)?;
    require(game.in_hand(game.turn.seat, kind) > 0, MoveError::NotInHand)?;
    game.check_distant_ground(kind, part, Claimant::Placing)?;
    use_up(game, part, events);
    game.stand(game.turn.seat, kind, part, events);
    Ok(())
}
