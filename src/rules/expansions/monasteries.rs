//! The German, Dutch and Japanese monasteries, where a follower may be a prior and not a monk.
//!
//! The prior's place is a part of its own, so that it is not scored when the ring fills.

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Monasteries;

impl Expansion for Monasteries {
    const BUILDINGS: EnumSet<FeatureKind> = enum_set!(FeatureKind::Prior);
    const ENDLESS: EnumSet<FeatureKind> = Self::BUILDINGS;
    const SCENERY: EnumSet<FeatureKind> = Self::BUILDINGS;

    fn leaves_in_box(_: RuleSet, tile: TileKind) -> bool {
        tile.set() == "base" && tile.has_part(FeatureKind::Monastery)
    }

    /// Monk and prior are in one feature.
    #[inline(never)]
    fn check_claim(game: &Game, part: PartId, by: Claimant) -> Verdict {
        let Some(other) = other_role(game, part) else { return Ok(()) };
        require(game.board.features.of(other).followers == 0, MoveError::Occupied)?;
        let is_late = matches!(by, Claimant::MovingOn(_)) && game.board.features.is_complete(other);
        require(!is_late, MoveError::AlreadyComplete)
    }

    fn host_of(game: &Game, part: PartId) -> Option<PartId> {
        other_role(game, part)
    }

    fn set_worth(game: &Game, part: PartId, tally: &mut impl Tally) -> bool {
        let is_prior = game.board.part(part).kind() == FeatureKind::Prior;
        if is_prior {
            tally.add(
                Reason::Lines,
                lines_from(game, game.board.square_of(part)).count() as Points,
                1,
            );
        }
        is_prior
    }
}

fn other_role(game: &Game, part: PartId) -> Option<PartId> {
    let other = match game.board.part(part).kind() {
        FeatureKind::Prior => FeatureKind::Monastery,
        FeatureKind::Monastery => FeatureKind::Prior,
        _ => return None,
    };
    game.board.part_of_kind(game.board.features.tile_of(part), other)
}

/// A square, and the tiles in unbroken lines from it.
fn lines_from(game: &Game, own: Square) -> impl Iterator<Item = Square> {
    let line = move |side| {
        let onward = std::iter::successors(Some(own.beside(side)), move |it| Some(it.beside(side)));
        onward.take_while(|&square| game.board.tile_at(square).is_some())
    };
    Side::ALL.into_iter().flat_map(line).chain([own])
}
