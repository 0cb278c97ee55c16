//! Darmstadt: a hall that adds to its city, and churches that pay whoever has most followers near.

use crate::rules::expansion::prelude::*;

const BONUS: Points = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Darmstadt;

impl Expansion for Darmstadt {
    fn add_to_extent(extent: &Extent, is_complete: bool, tally: &mut impl Tally) {
        let pays = is_complete && extent.signs.contains(Sign::Darmstadtium);
        tally.add(Reason::Darmstadtium, pays.into(), BONUS);
    }
}

fn completed_churches(game: &Game) -> impl Iterator<Item = Square> {
    let churches =
        game.board.completed().iter().filter(|&&it| game.board.part(it).has(Sign::Church));
    churches.map(|&church| game.board.square_of(church))
}

pub fn tile_completes_church(game: &Game) -> bool {
    completed_churches(game).next().is_some()
}

pub fn score_churches(game: &mut Game, events: &mut impl Sink) {
    for church in completed_churches(game).collect::<Vec<_>>() {
        let mut parish = Strengths::default();
        for follower in game.figures.standing.iter().filter(|it| it.kind.is_follower()) {
            parish.0[follower.owner()] +=
                u8::from(game.squares_under(follower).any(|it| it.is_near(church)));
        }
        if parish.winners().next().is_some() {
            game.pay(
                Item { reason: Reason::Church, count: 1, each: BONUS },
                parish,
                Occasion::Church,
                events,
            );
        }
    }
    game.next_stage();
}
