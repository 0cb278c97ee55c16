//! The Markets of Leipzig: the way from a road into a quarter.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, enter_leipzig.in_set(Phase::Rules));
}

fn enter_leipzig(mut referee: Referee) {
    referee.run(Step::OpenLeipzig);
    referee.take(|_, decision| matches!(decision, Decision::Leipzig | Decision::Quarter));
}
