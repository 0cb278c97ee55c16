//! The Razboynik takes whoever is on his road, and the Vodyanoy whoever is round his lake.

use crate::rules::expansion::prelude::*;

const TOLL: Points = -2;

pub fn is_trap(kind: FeatureKind) -> bool {
    matches!(kind, FeatureKind::Razboynik | FeatureKind::Vodyanoy)
}

/// A follower within reach of a trap, with that trap.
fn next_catch(game: &Game) -> Option<(Standing, PartId)> {
    let (board, state) = (&game.board, &game.states.russian_promos);
    let is_awake =
        |&trap: &PartId| game.fleas().iter().all(|it| it.square != board.square_of(trap));
    let prey = || game.followers_on_land().filter(|it| !is_trap(it.ground) && !it.is_sheltered());
    let on_road = state.razboynik.filter(is_awake).and_then(|tree| {
        // A bridge over his tile comes after his own road.
        let road = board.part_of_kind(board.features.tile_of(tree), FeatureKind::Road)?;
        Some((*prey().find(|it| board.features.are_joined(it.part, road))?, tree))
    });
    on_road.or_else(|| {
        let lake = state.vodyanoy.filter(is_awake)?;
        let is_near =
            |it: &&Standing| game.squares_under(it).any(|own| own.is_near(board.square_of(lake)));
        Some((*prey().find(is_near)?, lake))
    })
}

#[inline(never)]
pub fn are_due(game: &Game) -> bool {
    next_catch(game).is_some()
}

pub fn spring(game: &mut Game, events: &mut impl Sink) {
    while let Some((follower, trap)) = next_catch(game) {
        game.withdraw_to(follower, trap, Homecoming::Trapped, events);
    }
    game.send_home_stranded(events);
    game.go_back();
}

pub(super) fn freeable(game: &Game) -> impl Iterator<Item = &Standing> {
    let own = game
        .figures
        .standing
        .iter()
        .filter(|it| is_trap(it.ground) && it.owner() == game.turn.seat);
    own.filter(|it| !game.is_new(game.board.square_of(it.part)) && game.is_first_of_his_like(it))
}

#[inline(never)]
pub(super) fn list_moves(game: &Game, moves: &mut Vec<Move>) {
    moves.extend(freeable(game).map(|it| Move::Free(it.kind, game.board.spot(it.part))));
}

pub(super) fn free(
    game: &mut Game,
    kind: FigureKind,
    spot: Spot,
    events: &mut impl Sink,
) -> Verdict {
    let follower = game.named(game.turn.seat, kind, spot)?;
    require(freeable(game).any(|it| *it == follower), MoveError::NotTrapped)?;
    game.send_home(follower.id, Homecoming::Freed, events);
    game.go_on_after_deed();
    Ok(())
}

pub(super) fn toll(game: &Game, seat: Seat) -> Item {
    let held = game.figures.standing.iter().filter(|it| it.ground == FeatureKind::Vodyanoy);
    let count = held.filter(|it| it.owner() == seat).count() as Points;
    Item { reason: Reason::Vodyanoy, count, each: TOLL }
}

pub fn charge(game: &mut Game, events: &mut impl Sink) {
    game.states.russian_promos.has_charged = true;
    let tolls: [Item; MAX_PLAYERS] = std::array::from_fn(|seat| toll(game, seat));
    let lake = game.states.russian_promos.vodyanoy.map(|it| game.board.spot(it));
    game.pay_each(Occasion::Final, lake, |seat| tolls[seat], events);
    game.next_stage();
}
