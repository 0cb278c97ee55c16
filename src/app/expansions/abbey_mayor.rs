//! Abbey & Mayor: the abbey in place of a draw, the wagon that moves on, and the barn.

use super::prelude::*;
use crate::{
    app::play::placement::TilePlaced,
    rules::TileKind,
    view::{art::Motif, expansions::abbey_mayor::WHEELS},
};

const ROLL_SECONDS: f32 = 0.6;
const RAISING_SECONDS: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (place_abbey, move_wagon, build_barn).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(spend_abbey)
        .add_observer(roll_wagon)
        .add_observer(raise_barn)
        .add_observer(explain_barn);
}

#[derive(Event)]
pub struct WagonMoved {
    pub from: Spot,
    pub to: Spot,
}

#[derive(Event)]
pub struct BarnBuilt(pub rules::Barn);

fn place_abbey(mut referee: Referee) {
    referee.take(|_, decision| decision == Decision::Abbey);
}

fn move_wagon(mut referee: Referee) {
    referee.take(|_, decision| decision == Decision::Wagon);
}

fn build_barn(mut referee: Referee) {
    referee.run(Step::ScoreFarmers);
    referee.run(Step::ScoreBarns);
    referee.take(|choice, _| matches!(choice, Move::Barn(_)));
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::WagonMoved { from, to } => commands.trigger(WagonMoved { from, to }),
        rules::Event::BarnBuilt(barn) => commands.trigger(BarnBuilt(barn)),
        _ => {}
    }
}

fn spend_abbey(placed: On<TilePlaced>, mut stage: Stage) {
    if placed.0.kind == TileKind::abbey() {
        stage.take_from_hand(PieceKind::Abbey, stage.game().active_seat());
    }
}

/// This wagon only makes the journey. The one that stays is placed as any figure is.
fn roll_wagon(moved: On<WagonMoved>, mut stage: Stage) {
    let game = stage.game();
    let Some(wagon) = game.figures().find(|it| it.spot == moved.to) else { return };
    let motif = Motif::figure(wagon.kind, stage.table.player(wagon.owner).colour, moved.to);
    let [start, end] = [moved.from, moved.to].map(|spot| standing_point(game, spot));
    let roll = Motion::from(Pose::at(start), ROLL_SECONDS).hopping(4, 0.025).then_despawn();
    stage.spawn(motif, Layer::Figure, end).insert((Readable, roll));
    stage.present(WHEELS, ROLL_SECONDS, moved.to.square);
}

fn raise_barn(built: On<BarnBuilt>, mut stage: Stage) {
    let rules::Barn { owner, spot, .. } = built.0;
    stage.take_from_hand(PieceKind::Barn, owner);
    stage.bring(pieces::Piece::owned(PieceKind::Barn, owner, Place::Corner(spot)), |_, end| {
        Motion::from(end.scaled(0.2), RAISING_SECONDS).eased(EaseFunction::BackOut)
    });
    stage.present(sound::HAMMER, RAISING_SECONDS, spot.square);
}

fn explain_barn(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    let piece = pieces.get(put.entity)?;
    if let (PieceKind::Barn, Place::Corner(field)) = (piece.kind, piece.place) {
        commands.entity(put.entity).insert(Remark {
            over: Target::Feature(field),
            message: "note-barn",
            ink: palette::DIM,
        });
    }
    Ok(())
}
