//! Darmstadt: the churches' bonus.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, score_churches.in_set(Phase::Rules));
}

fn score_churches(mut referee: Referee) {
    referee.run(Step::ScoreChurches);
}
