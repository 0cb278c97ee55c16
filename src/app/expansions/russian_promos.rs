//! The Russian promos: the traps, and the way out of them.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, work_traps.in_set(Phase::Rules));
}

fn work_traps(mut referee: Referee) {
    referee.run(Step::SpringTraps);
    referee.run(Step::ScoreTrapped);
    referee.take(|choice, _| matches!(choice, Move::Free(..)));
}
