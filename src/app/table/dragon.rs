//! The dragon: its volcanoes, and the hunt that the players steer in turns.

use bevy::prelude::*;

use super::{Happened, Referee, Stage, TableReplaced, placement::Square, scoring::GameEnded};
use crate::{
    app::{
        Phase,
        board::{CloseUp, Layer, Motion, Picture, Pose, Readable, colour},
        sound::Sound,
    },
    rules::{self, Move, Step},
    view::{
        art::{Motif, palette},
        assist::centre,
    },
};

const FLIGHT_SECONDS: f32 = 0.9;
const ROAR_SECONDS: f32 = 0.8;
const STEP_SECONDS: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_dragon.in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(fly_to_volcano)
        .add_observer(roar)
        .add_observer(stride)
        .add_observer(mark_trail::<DragonMoved>)
        .add_observer(mark_trail::<TableReplaced>)
        .add_observer(mark_trail::<GameEnded>)
        .add_observer(rebuild);
}

#[derive(Component)]
#[require(Readable)]
pub struct Dragon;

/// Darkens a tile to which the dragon may not return in this hunt.
#[derive(Component)]
struct Scorched;

#[derive(Event)]
pub struct DragonSummoned(pub rules::Square);

#[derive(Event)]
pub struct DragonWoke;

#[derive(Event)]
pub struct DragonMoved(pub rules::Square);

fn move_dragon(mut referee: Referee) {
    referee.run(Step::SummonDragon);
    referee.run(Step::WakeDragon);
    referee.take(|choice, _| matches!(choice, Move::Dragon(_)));
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::DragonSummoned { to, .. } => commands.trigger(DragonSummoned(to)),
        rules::Event::DragonWoke(_) => commands.trigger(DragonWoke),
        rules::Event::DragonMoved { to, .. } => commands.trigger(DragonMoved(to)),
        _ => {}
    }
}

fn fly_to_volcano(
    summoned: On<DragonSummoned>,
    mut stage: Stage,
    dragon: Query<(Entity, &Pose), With<Dragon>>,
) {
    let square = summoned.0;
    let at = centre(square);
    let (entity, start) = match dragon.single() {
        Ok((entity, &pose)) => (entity, pose),
        Err(_) => (spawn_dragon(&mut stage, square).id(), Pose::at(at).scaled(0.1).faded()),
    };
    let flight = Motion::from(start, FLIGHT_SECONDS).hopping(1, 0.9);
    stage.commands.entity(entity).insert((Pose::at(at), Square(square), flight));
    stage.ripple(at, colour(palette::EMBER), FLIGHT_SECONDS);
    stage.present(Sound::Volcano, FLIGHT_SECONDS, square);
}

fn roar(
    _: On<DragonWoke>,
    mut stage: Stage,
    dragon: Single<(Entity, &Pose, &Square), With<Dragon>>,
) {
    let (entity, &pose, &Square(square)) = *dragon;
    let rearing = Motion::from(pose.scaled(1.7), ROAR_SECONDS).eased(EaseFunction::ElasticOut);
    stage.commands.entity(entity).insert(rearing);
    stage.ripple(pose.at.into(), colour(palette::EMBER), ROAR_SECONDS);
    stage.commands.trigger(CloseUp(square));
    stage.present(Sound::Roar, ROAR_SECONDS, square);
}

fn stride(moved: On<DragonMoved>, mut stage: Stage, dragon: Single<(Entity, &Pose), With<Dragon>>) {
    let ((entity, &start), square) = (*dragon, moved.0);
    let end = Pose::at(centre(square));
    let leap = Motion::from(start, STEP_SECONDS).hopping(1, 0.25);
    stage.commands.entity(entity).insert((end, Square(square), leap));
    stage.commands.trigger(CloseUp(square));
    stage.present(Sound::Stomp, STEP_SECONDS, square);
}

fn mark_trail<E: Event>(_: On<E>, mut stage: Stage, old: Query<Entity, With<Scorched>>) {
    old.iter().for_each(|mark| stage.commands.entity(mark).despawn());
    for square in stage.game().dragon_trail().to_vec() {
        stage.spawn(Picture::Veil, Layer::Veil, centre(square)).insert(Scorched);
    }
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage) {
    if let Some(square) = stage.game().dragon() {
        spawn_dragon(&mut stage, square);
    }
}

fn spawn_dragon<'a>(stage: &'a mut Stage, square: rules::Square) -> EntityCommands<'a> {
    let at = centre(square);
    let mut entity = stage.spawn(Motif::Dragon, Layer::Figure, at);
    entity.insert((Dragon, Square(square)));
    entity
}
