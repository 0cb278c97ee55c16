//! The Black Dragon: its jumps, and its steps.

use super::prelude::*;
use crate::view::expansions::princess_dragon::{ROAR, STOMP};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, hunt.in_set(Phase::Rules)).add_observer(fly).add_observer(explain);
}

fn hunt(mut referee: Referee) {
    referee.run(Step::CallBlackDragon);
    referee.take(|_, decision| decision == Decision::BlackDragon);
}

fn fly(happened: On<Happened>, mut stage: Stage) {
    let (square, sound, seconds, height) = match happened.0 {
        rules::Event::BlackDragonJumped(square) => (square, ROAR, 0.9, 0.9),
        rules::Event::BlackDragonMoved(square) => (square, STOMP, 0.4, 0.25),
        _ => return,
    };
    stage.bring(pieces::Piece::new(PieceKind::BlackDragon, Place::Tile(square)), |start, end| {
        Motion::from(start.unwrap_or(end.scaled(3.0).faded()), seconds).hopping(1, height)
    });
    stage.commands.trigger(CloseUp(square));
    stage.present(sound, seconds, square);
}

fn explain(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    let piece = pieces.get(put.entity)?;
    if let (PieceKind::BlackDragon, Place::Tile(square)) = (piece.kind, piece.place) {
        let remark =
            Remark { over: Target::Tile(square), message: "note-black-dragon", ink: palette::DIM };
        commands.entity(put.entity).insert(remark);
    }
    Ok(())
}
