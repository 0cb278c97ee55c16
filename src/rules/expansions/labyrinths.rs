//! The Labyrinths: they cut a road into arms, each of which takes a follower, and all followers add to its worth.

use crate::rules::expansion::prelude::*;

const POINTS_A_FOLLOWER: Points = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labyrinths {
    /// The roads that this tile has scored, with how many followers each had. Their worth is still asked for.
    scored: ArrayVec<(PartId, u8), 4>,
}

impl Expansion for Labyrinths {
    #[inline(never)]
    fn admits_another(game: &Game, part: PartId, by: Claimant) -> bool {
        let is_labyrinth = |part| game.board.part(part).has(Sign::Labyrinth);
        let is_free = |part| game.figures.standing.iter().all(|it| it.part != part);
        if is_labyrinth(part) {
            return is_free(part) && !matches!(by, Claimant::MovingOn(_));
        }
        if game.board.part(part).kind() != FeatureKind::Road
            || !game.board.features.parts(part).any(is_labyrinth)
        {
            return false;
        }
        let mut arm = vec![part];
        let mut visited = 0;
        while let Some(&part) = arm.get(visited) {
            visited += 1;
            let note = |next| {
                if !is_labyrinth(next) && !arm.contains(&next) {
                    arm.push(next);
                }
                false
            };
            game.board.find_continuation(part, |_| true, note);
        }
        arm.into_iter().all(is_free)
    }

    fn half_ended(game: &mut Game) {
        game.states.labyrinths.scored.clear();
    }

    fn feature_scored(game: &mut Game, part: PartId, occasion: Occasion, _: &mut impl Sink) {
        if occasion == Occasion::Completed && game.extent(part).signs.contains(Sign::Labyrinth) {
            game.states.labyrinths.scored.push((part, game.board.features.of(part).followers));
        }
    }

    fn add_to_feature(game: &Game, part: PartId, _: Seat, extent: &Extent, tally: &mut impl Tally) {
        if extent.signs.contains(Sign::Labyrinth) && game.board.features.is_complete(part) {
            let (features, mut scored) =
                (&game.board.features, game.states.labyrinths.scored.iter());
            let noted = scored.find(|it| features.are_joined(it.0, part));
            let followers = noted.map_or(features.of(part).followers, |it| it.1);
            tally.add(Reason::Labyrinth, followers.into(), POINTS_A_FOLLOWER);
        }
    }
}
