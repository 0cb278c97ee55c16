//! The Abbot: taking him back.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, recall_abbot.in_set(Phase::Rules));
}

fn recall_abbot(mut referee: Referee) {
    referee.take(|choice, _| matches!(choice, Move::Recall(_)));
}
