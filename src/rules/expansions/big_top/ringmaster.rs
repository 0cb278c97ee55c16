//! The ringmaster: when his feature is scored, the circus and acrobat tiles round him pay too.

use crate::rules::expansion::prelude::*;

const POINTS_A_TILE: Points = 2;

fn bonus(game: &Game, ringmaster: &Standing) -> Item {
    let near = game.board.tiles_round(game.board.square_of(ringmaster.part));
    let tiles = near.map(|tile| game.board.tile(tile).kind);
    let shows =
        tiles.filter(|it| it.has_part(FeatureKind::Circus) || it.has_part(FeatureKind::Acrobats));
    Item { reason: Reason::Ringmaster, count: shows.count() as Points, each: POINTS_A_TILE }
}

#[inline(never)]
pub(super) fn give_bonus(game: &mut Game, scored: PartId, events: &mut impl Sink) {
    let mut items = [Item { reason: Reason::Ringmaster, count: 0, each: 0 }; MAX_PLAYERS];
    for ringmaster in game.figures_in(scored).filter(|it| it.kind == FigureKind::Ringmaster) {
        items[ringmaster.owner()] = bonus(game, ringmaster);
    }
    let feature = Some(game.board.feature_spot(scored));
    game.pay_each(Occasion::Ringmaster, feature, |seat| items[seat], events);
}

pub(super) fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
    let waiting =
        game.figures.standing.iter().filter(|it| it.kind == FigureKind::Ringmaster && it.uncounted);
    waiting.for_each(|ringmaster| scores[ringmaster.owner()] += bonus(game, ringmaster).points());
}
