//! The Robber's Son: sending a follower home from his road.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, waylay.in_set(Phase::Rules));
}

fn waylay(mut referee: Referee) {
    referee.take(|choice, _| matches!(choice, Move::Waylay(_) | Move::WaylayOne(..)));
}
