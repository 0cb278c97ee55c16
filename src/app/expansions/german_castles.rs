//! Castles in Germany: dealing them, and taking one from the hand.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, hold_castles.in_set(Phase::Rules)).add_observer(count_hands);
}

fn hold_castles(mut referee: Referee) {
    referee.draw(Draw::GermanCastle);
    referee.take(|_, decision| decision == Decision::GermanCastle);
}

fn count_hands(happened: On<Happened>, mut stage: Stage) {
    if matches!(happened.0, rules::Event::CastleDealt(..) | rules::Event::TileChosen(_)) {
        stage.catch_up(|kind| matches!(kind, PieceKind::GermanCastle(_)), 0.0);
    }
}
