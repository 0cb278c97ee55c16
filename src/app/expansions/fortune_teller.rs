//! The Fortune Teller: drawing several tiles, keeping one, and putting the others back.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, foresee.in_set(Phase::Rules)).add_observer(lay_out_tiles);
}

fn foresee(mut referee: Referee) {
    referee.run(Step::SiftTiles);
    referee.draw(Draw::TileToChoose);
    referee.take(|_, decision| decision == Decision::Foresee);
    referee.run(Step::KeepOnlyTile);
    referee.run(Step::ReturnTiles);
}

fn lay_out_tiles(happened: On<Happened>, mut stage: Stage) {
    use rules::Event::{TileChosen, TileReturned, TileShown};
    if matches!(happened.0, TileShown(_) | TileChosen(_) | TileReturned(_)) {
        stage.catch_up(|kind| matches!(kind, PieceKind::Foreseen(_)), 0.0);
    }
    if matches!(happened.0, TileShown(_)) {
        stage.linger(sound::DRAW, 0.15);
    }
}
