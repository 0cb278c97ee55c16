//! Hills: each is raised on an unseen tile, and whoever stands on one wins a tie.

use crate::rules::expansion::prelude::*;

pub fn buries_tile(game: &Game) -> bool {
    game.board.last().kind.has_mark(Mark::Hill) && game.pile.left() > 0
}

pub fn bury(game: &mut Game, events: &mut impl Sink) {
    game.pile.bury();
    events.emit(|| Event::TileBuried);
    game.next_stage();
}

#[inline(never)]
pub(super) fn break_tie(game: &Game, part: PartId, strengths: &mut Strengths) {
    let is_on_hill = |figure: &Standing| {
        game.board.tile(game.board.features.tile_of(figure.part)).kind.has_mark(Mark::Hill)
    };
    let holds_hill = |&seat: &Seat| {
        game.figures_in(part)
            .any(|it| it.owner() == seat && it.kind.is_follower() && is_on_hill(it))
    };
    if strengths.winners().count() > 1 {
        strengths.winners().filter(holds_hill).for_each(|seat| strengths.0[seat] += 1);
    }
}
