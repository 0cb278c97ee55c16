//! Figures: placing them, recalling the abbot, and their way home.

use bevy::prelude::*;

use super::{Happened, Referee, Stage, TableReplaced, plague::FigureFled};
use crate::{
    app::{
        Phase,
        board::{CloseUp, Layer, Motion, Pose, Readable, View},
        sound::Sound,
        ui::Frame,
    },
    rules::{self, Decision, FigureId, FigureKind, Homecoming, Move, Seat, Spot},
    view::{
        art::Motif,
        assist::{Point, standing_point},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_figure.in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(drop_figure)
        .add_observer(send_home)
        .add_observer(run_to_refuge)
        .add_observer(rebuild);
}

#[derive(Component, Debug)]
#[require(Readable)]
pub struct Figure {
    pub id: FigureId,
    pub kind: FigureKind,
    pub spot: Spot,
}

#[derive(Component, Debug)]
pub struct Owner(pub Seat);

#[derive(Event)]
pub struct FigurePlaced(pub rules::Figure);

#[derive(Event)]
pub struct FigureReturned(pub rules::Figure, pub Homecoming);

fn place_figure(mut referee: Referee) {
    referee.take(|choice, decision| match choice {
        Move::Figure(..) | Move::Recall(_) | Move::Pass => {
            matches!(decision, Decision::Figure | Decision::Phantom)
        }
        _ => false,
    });
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::FigurePlaced(figure) => commands.trigger(FigurePlaced(figure)),
        rules::Event::FigureReturned(figure, cause) => {
            commands.trigger(FigureReturned(figure, cause))
        }
        _ => {}
    }
}

fn drop_figure(placed: On<FigurePlaced>, mut stage: Stage) {
    let figure = placed.0;
    let [x, y] = footing(&stage, figure);
    let above = Pose::at([x, y - 0.35]).scaled(1.2);
    spawn_figure(&mut stage, figure)
        .insert(Motion::from(above, 0.26).eased(EaseFunction::BounceOut));
    stage.present(Sound::Figure, 0.26, figure.spot.square);
}

fn send_home(
    returned: On<FigureReturned>,
    mut stage: Stage,
    figures: Query<(Entity, &Figure, &Pose)>,
    (view, frame): (Res<View>, Res<Frame>),
) {
    let FigureReturned(figure, cause) = *returned;
    let Some((entity, _, &pose)) = figures.iter().find(|it| it.1.id == figure.id) else { return };
    let card = Pose::at(view.to_board(frame.cards[figure.owner]));
    let (end, sound, seconds) = match cause {
        Homecoming::Died => (pose.scaled(0.4).faded(), Sound::Home, 0.7),
        Homecoming::Dragon => (Pose { angle: 3.0, ..pose.scaled(0.0) }, Sound::Gulp, 0.5),
        Homecoming::Princess => (card, Sound::Princess, 0.9),
        Homecoming::Flea => (card, Sound::Home, 0.9),
        _ => (card, Sound::Home, 0.4),
    };
    if matches!(cause, Homecoming::Flea | Homecoming::Princess) {
        stage.commands.trigger(CloseUp(figure.spot.square));
    }
    let motion = Motion::from(pose, seconds).eased(EaseFunction::QuadraticIn).then_despawn();
    stage.commands.entity(entity).remove::<(Figure, Owner)>().insert((end, motion));
    stage.present(sound, seconds, figure.spot.square);
}

fn run_to_refuge(
    fled: On<FigureFled>,
    mut stage: Stage,
    mut figures: Query<(Entity, &mut Figure, &Pose)>,
) {
    let figure = fled.0;
    if let Some((entity, mut own, &pose)) = figures.iter_mut().find(|it| it.1.id == figure.id) {
        own.spot = figure.spot;
        let end = Pose::at(footing(&stage, figure));
        stage.commands.entity(entity).insert((end, Motion::from(pose, 0.5).hopping(3, 0.1)));
    }
    stage.present(Sound::Steps, 0.5, figure.spot.square);
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage) {
    for figure in stage.game().figures().collect::<Vec<_>>() {
        spawn_figure(&mut stage, figure);
    }
}

fn spawn_figure<'a>(stage: &'a mut Stage, figure: rules::Figure) -> EntityCommands<'a> {
    let rules::Figure { id, owner, kind, spot, .. } = figure;
    let piece = Motif::figure(kind, stage.table.player(owner).colour, spot);
    let at = footing(stage, figure);
    let mut entity = stage.spawn(piece, Layer::Figure, at);
    entity.insert((Figure { id, kind, spot }, Owner(owner)));
    entity
}

/// Figures that share a spot stand a little apart, each in a direction of its own.
fn footing(stage: &Stage, figure: rules::Figure) -> Point {
    const GOLDEN_ANGLE: f32 = 2.4;
    let at = Vec2::from(standing_point(stage.game(), figure.spot));
    let mut figures = stage.game().figures().enumerate();
    let is_shared = stage.game().figures().any(|it| it.spot == figure.spot && it.id != figure.id);
    match figures.find(|(_, it)| it.id == figure.id).filter(|_| is_shared) {
        Some((order, _)) => (at + Vec2::from_angle(order as f32 * GOLDEN_ANGLE) * 0.14).into(),
        None => at.into(),
    }
}
