//! The Wheel of Fortune: its pig, its events and its crowns.

use super::prelude::*;
use crate::{rules::expansions::wheel::spot_of, view::expansions::wheel::RATCHET};

const TROT_SECONDS: f32 = 0.7;
/// The prompt names the event meanwhile.
const READING_SECONDS: f32 = 1.8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, turn_wheel.in_set(Phase::Rules)).add_observer(move_pig);
}

fn turn_wheel(mut referee: Referee) {
    referee.run(Step::TurnWheel);
    referee.run(Step::PayCrowns);
    referee.take(|choice, _| matches!(choice, Move::Crown(..) | Move::Withdraw(..)));
}

fn move_pig(happened: On<Happened>, mut stage: Stage) {
    let is_pig = |kind| kind == PieceKind::WheelPig;
    match happened.0 {
        rules::Event::WheelTurned(sector) => {
            stage.catch_up(is_pig, TROT_SECONDS);
            if let Some(spot) = spot_of(stage.game(), sector) {
                stage.commands.trigger(Attention(spot.square));
            }
            stage.linger(RATCHET, READING_SECONDS);
        }
        // Beside a piece of higher rank, the wheel is laid by a move.
        rules::Event::TilePlaced(tile) if tile.kind.is_start() => {
            stage.catch_up(is_pig, TROT_SECONDS)
        }
        _ => {}
    }
}
