//! The Phantom: placing him after another figure.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_phantom.in_set(Phase::Rules));
}

fn place_phantom(mut referee: Referee) {
    referee.take(|choice, decision| {
        decision == Decision::Phantom && matches!(choice, Move::Figure(..) | Move::Pass)
    });
}
