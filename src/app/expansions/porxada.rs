//! La Porxada: the swap, and the tokens.

use super::prelude::*;

const SWAP_SECONDS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, bargain.in_set(Phase::Rules)).add_observer(show_outcome);
}

fn bargain(mut referee: Referee) {
    referee.take(|_, decision| {
        matches!(decision, Decision::Porxada | Decision::Swap | Decision::Consent)
    });
}

fn show_outcome(happened: On<Happened>, mut stage: Stage) {
    match happened.0 {
        rules::Event::Swapped(one, other) => {
            for figure in [one, other] {
                stage.bring(figure.into(), |start, end| {
                    Motion::from(start.unwrap_or(end), SWAP_SECONDS).hopping(1, 0.6)
                });
            }
            stage.present(sound::STEPS, SWAP_SECONDS, one.spot.square);
        }
        rules::Event::TokenWon(seat) => {
            stage.put(pieces::Piece::owned(PieceKind::Porxada, seat, Place::Hand));
        }
        _ => {}
    }
}
