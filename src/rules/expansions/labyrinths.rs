//! The Labyrinths: they cut a road into arms, each of which takes a follower, and all followers add to its worth.

use crate::rules::expansion::prelude::*;

const POINTS_A_FOLLOWER: Points = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labyrinths;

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

    fn add_to_feature(game: &Game, part: PartId, _: Seat, extent: &Extent, tally: &mut impl Tally) {
        if extent.signs.contains(Sign::Labyrinth) && game.board.features.is_complete(part) {
            tally.add(
                Reason::Labyrinth,
                game.board.features.of(part).followers.into(),
                POINTS_A_FOLLOWER,
            );
        }
    }
}
