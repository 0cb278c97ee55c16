//! The Russian promos: Baba Yaga's hut, which pays for empty squares, and two traps.

pub mod traps;

use super::river_2::River2;
use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RussianPromos {
    razboynik: Option<PartId>,
    vodyanoy: Option<PartId>,
    has_charged: bool,
}

impl Expansion for RussianPromos {
    const BUILDINGS: EnumSet<FeatureKind> = enum_set!(FeatureKind::Hut);
    const ALLOWS_DEBT: bool = true;
    const VERBS: &[Verb] = &[Verb("free", Form::Figure(Move::Free))];

    fn tile_laid(game: &mut Game, _: PlacedTile) {
        let (new, state) = (game.board.last_id(), &mut game.states.russian_promos);
        state.razboynik = state.razboynik.or(game.board.part_of_kind(new, FeatureKind::Razboynik));
        state.vodyanoy = state.vodyanoy.or(game.board.part_of_kind(new, FeatureKind::Vodyanoy));
    }

    #[inline(always)]
    fn check_standing(game: &Game, tile: TileId) -> Verdict {
        let lake = game.states.russian_promos.vodyanoy.map(|it| game.board.features.tile_of(it));
        require(lake != Some(tile), MoveError::VodyanoyThere)
    }

    #[inline(always)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        if decision == Decision::Figure {
            traps::list_moves(game, moves);
        }
    }

    #[inline(never)]
    fn has_move(game: &Game, decision: Decision) -> bool {
        decision == Decision::Figure && traps::freeable(game).next().is_some()
    }

    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        let (Decision::Figure, Move::Free(kind, spot)) = (decision, answer) else { return None };
        Some(traps::free(game, kind, spot, events))
    }

    #[inline(never)]
    fn set_worth(game: &Game, part: PartId, tally: &mut impl Tally) -> bool {
        let is_hut = game.board.part(part).kind() == FeatureKind::Hut;
        if is_hut {
            tally.add(Reason::Tiles, 1, 1);
            tally.add(Reason::EmptySquares, game.board.features.of(part).open_ends.into(), 1);
        }
        is_hut
    }

    fn promise(game: &Game, part: PartId) -> Option<Points> {
        (game.board.part(part).kind() == FeatureKind::Hut).then_some(1)
    }

    /// The Vodyanoy's herd is the River II's, and two herds pay no more than one.
    fn add_to_field(
        game: &Game,
        field: PartId,
        seat: Seat,
        cities: Points,
        tally: &mut impl Tally,
    ) {
        if !game.rules.has(Rule::River2) {
            River2::add_to_field(game, field, seat, cities, tally);
        }
    }

    fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
        if !game.states.russian_promos.has_charged {
            scores
                .iter_mut()
                .enumerate()
                .for_each(|(seat, it)| *it += traps::toll(game, seat).points());
        }
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        let Move::Free(kind, spot) = answer else { return None };
        Some(Phrase::of("free", kind, spot))
    }
}
