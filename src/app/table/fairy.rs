//! The magic that comes with the dragon: the fairy, the princess and the portal.

use bevy::prelude::*;

use super::{Happened, Referee, Stage, TableReplaced, placement::Square};
use crate::{
    app::{
        Phase,
        board::{Layer, Motion, Pose, Readable, colour},
        sound::Sound,
    },
    rules::{self, Move, Spot, Step},
    view::{
        art::{Motif, palette},
        assist::{centre, fairy_point, standing_point},
    },
};

const FLIGHT_SECONDS: f32 = 0.7;
const BLESSING_SECONDS: f32 = 0.3;
const PORTAL_SECONDS: f32 = 0.55;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (move_fairy, call_princess).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(flutter)
        .add_observer(sparkle)
        .add_observer(open_portal)
        .add_observer(rebuild);
}

#[derive(Component)]
#[require(Readable)]
pub struct Fairy;

#[derive(Event)]
pub struct FairyMoved;

#[derive(Event)]
pub struct FairyBlessed;

#[derive(Event)]
pub struct PortalUsed {
    pub from: rules::Square,
    pub to: Spot,
}

fn move_fairy(mut referee: Referee) {
    referee.run(Step::GiveFairyPoint);
    referee.take(|choice, _| matches!(choice, Move::Fairy(_)));
}

fn call_princess(mut referee: Referee) {
    referee.take(|choice, _| matches!(choice, Move::Princess(_)));
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::FairyMoved { .. } => commands.trigger(FairyMoved),
        rules::Event::FairyBlessed(..) => commands.trigger(FairyBlessed),
        rules::Event::PortalUsed { from, to } => commands.trigger(PortalUsed { from, to }),
        _ => {}
    }
}

fn flutter(_: On<FairyMoved>, mut stage: Stage, old: Query<(Entity, &Pose), With<Fairy>>) {
    old.iter().for_each(|(entity, _)| stage.commands.entity(entity).despawn());
    let Some((mut fairy, end, square)) = spawn_fairy(&mut stage) else { return };
    let start = old.single().map_or(end.scaled(2.5).faded(), |(_, &pose)| pose);
    fairy.insert(Motion::from(start, FLIGHT_SECONDS).hopping(2, 0.22));
    stage.present(Sound::Fairy, FLIGHT_SECONDS, square);
}

fn sparkle(_: On<FairyBlessed>, mut stage: Stage, fairy: Single<(&Pose, &Square), With<Fairy>>) {
    let (pose, &Square(square)) = *fairy;
    stage.ripple(pose.at.into(), colour(palette::TEXT), 2.0 * BLESSING_SECONDS);
    stage.present(Sound::Fairy, BLESSING_SECONDS, square);
}

fn open_portal(used: On<PortalUsed>, mut stage: Stage) {
    let (start, end) = (Pose::at(centre(used.from)), standing_point(stage.game(), used.to));
    let leap = Motion::from(start, PORTAL_SECONDS).hopping(1, 0.7).then_despawn();
    stage.spawn(Motif::Portal, Layer::Effect, end).insert((Pose::at(end).scaled(2.0), leap));
    stage.present(Sound::Portal, PORTAL_SECONDS, used.to.square);
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage) {
    spawn_fairy(&mut stage);
}

fn spawn_fairy<'a>(stage: &'a mut Stage) -> Option<(EntityCommands<'a>, Pose, rules::Square)> {
    let (square, at) = stage.game().fairy().zip(fairy_point(stage.game()))?;
    let mut entity = stage.spawn(Motif::Fairy, Layer::Figure, at);
    entity.insert((Fairy, Square(square)));
    Some((entity, Pose::at(at), square))
}
