//! Abbey & Mayor: the abbey in place of a draw, the wagon that moves on, and the barn.

use bevy::prelude::*;

use super::{Happened, Referee, Stage, TableReplaced, figures::Owner};
use crate::{
    app::{
        Phase,
        board::{Layer, Motion, Pose, Readable},
        sound::Sound,
    },
    rules::{self, Decision, FigureKind, Move, Spot, Step},
    view::{
        art::Motif,
        assist::{corner_point, standing_point},
    },
};

const ROLL_SECONDS: f32 = 0.6;
const RAISING_SECONDS: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (place_abbey, move_wagon, build_barn).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(roll_wagon)
        .add_observer(raise_barn)
        .add_observer(rebuild);
}

/// A barn, with its field. It shrinks with the board, since the tiles leave it no more room.
#[derive(Component, Debug)]
pub struct Barn(pub Spot);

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

/// This wagon only makes the journey. The one that stays is placed as any figure is.
fn roll_wagon(moved: On<WagonMoved>, mut stage: Stage) {
    let game = stage.game();
    let Some(wagon) = game.figures().find(|it| it.spot == moved.to) else { return };
    let piece = Motif::figure(FigureKind::Wagon, stage.table.player(wagon.owner).colour, moved.to);
    let [start, end] = [moved.from, moved.to].map(|spot| standing_point(game, spot));
    let roll = Motion::from(Pose::at(start), ROLL_SECONDS).hopping(4, 0.025).then_despawn();
    stage.spawn(piece, Layer::Figure, end).insert((Readable, roll));
    stage.present(Sound::Wheels, ROLL_SECONDS, moved.to.square);
}

fn raise_barn(built: On<BarnBuilt>, mut stage: Stage) {
    let barn = built.0;
    let small = Pose::at(corner_point(barn.spot.square)).scaled(0.2);
    spawn_barn(&mut stage, barn)
        .insert(Motion::from(small, RAISING_SECONDS).eased(EaseFunction::BackOut));
    stage.present(Sound::Hammer, RAISING_SECONDS, barn.spot.square);
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage) {
    for barn in stage.game().barns().collect::<Vec<_>>() {
        spawn_barn(&mut stage, barn);
    }
}

fn spawn_barn<'a>(stage: &'a mut Stage, barn: rules::Barn) -> EntityCommands<'a> {
    let piece = Motif::Barn(stage.table.player(barn.owner).colour);
    let mut entity = stage.spawn(piece, Layer::Figure, corner_point(barn.spot.square));
    entity.insert((Barn(barn.spot), Owner(barn.owner)));
    entity
}
