//! Ghosts: who gets one, how they follow him, and the guards from the reserve.

use super::prelude::*;
use crate::{rules::FigureKind, view::expansions::ghosts::MOAN};

const HAUNT_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, haunt.in_set(Phase::Rules)).add_observer(follow);
}

fn haunt(mut referee: Referee) {
    referee.run(Step::ScoreGhosts);
    referee.take(|_, decision| decision == Decision::Haunt);
}

fn follow(happened: On<Happened>, mut stage: Stage) {
    use rules::Event::{FigureFled, FigureReturned, GuardRecruited, Haunted, Swapped};
    let is_ghost = |kind| kind == PieceKind::Ghost;
    match happened.0 {
        _ if !stage.game().rules().has(Rule::Ghosts) => {}
        Haunted(figure) => {
            stage.catch_up(is_ghost, HAUNT_SECONDS);
            stage.present(MOAN, HAUNT_SECONDS, figure.spot.square);
        }
        FigureReturned(..) | FigureFled(..) | Swapped(..) => {
            stage.catch_up(is_ghost, HAUNT_SECONDS)
        }
        GuardRecruited(seat) => {
            stage.put(pieces::Piece::owned(
                PieceKind::Figure(FigureKind::Guard),
                seat,
                Place::Hand,
            ));
        }
        _ => {}
    }
}
