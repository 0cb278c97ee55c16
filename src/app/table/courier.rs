//! The messenger's move: the courier, his reach and his letters.

use bevy::prelude::*;

use super::{
    Happened, Referee, Stage, TableReplaced,
    placement::{Square, TilePlaced},
    scoring::GameEnded,
};
use crate::{
    app::{
        Phase,
        board::{Layer, Motion, Pose, Readable},
        sound::Sound,
    },
    rules::{self, Figure, Step},
    view::{
        art::Motif,
        assist::{centre, standing_point, visitor_point},
    },
};

const WALK_SECONDS: f32 = 0.5;
const LETTER_SECONDS: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_courier.in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(walk)
        .add_observer(hand_over_letter)
        .add_observer(vanish)
        .add_observer(mark_reach::<CourierMoved>)
        .add_observer(mark_reach::<CourierEaten>)
        .add_observer(mark_reach::<TilePlaced>)
        .add_observer(mark_reach::<TableReplaced>)
        .add_observer(mark_reach::<GameEnded>)
        .add_observer(rebuild);
}

#[derive(Component)]
#[require(Readable)]
pub struct Courier;

/// Marks a square on which a new follower would get a letter.
#[derive(Component)]
struct Reach;

#[derive(Event)]
pub struct CourierMoved(pub rules::Square);

#[derive(Event)]
pub struct LetterDelivered(pub Figure);

#[derive(Event)]
pub struct CourierEaten(pub rules::Square);

fn move_courier(mut referee: Referee) {
    referee.run(Step::CallCourier);
    referee.run(Step::DeliverLetter);
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::CourierMoved(square) => commands.trigger(CourierMoved(square)),
        rules::Event::LetterDelivered(figure, _) => commands.trigger(LetterDelivered(figure)),
        rules::Event::CourierEaten(square) => commands.trigger(CourierEaten(square)),
        _ => {}
    }
}

fn walk(moved: On<CourierMoved>, mut stage: Stage, courier: Query<(Entity, &Pose), With<Courier>>) {
    let square = moved.0;
    let end = Pose::at(visitor_point(stage.game(), square));
    let (entity, start) = match courier.single() {
        Ok((entity, &pose)) => (entity, pose),
        Err(_) => (spawn_courier(&mut stage, square).id(), end.scaled(2.0).faded()),
    };
    let steps = Motion::from(start, WALK_SECONDS).hopping(3, 0.07);
    stage.commands.entity(entity).insert((end, Square(square), steps));
    stage.present(Sound::Horn, WALK_SECONDS, square);
}

fn hand_over_letter(delivered: On<LetterDelivered>, mut stage: Stage) {
    let spot = delivered.0.spot;
    let start = Pose::at(visitor_point(stage.game(), spot.square));
    let end = standing_point(stage.game(), spot);
    let flight = Motion::from(start, LETTER_SECONDS).hopping(1, 0.3).then_despawn();
    stage.spawn(Motif::Letter, Layer::Effect, end).insert((Pose::at(end).scaled(1.6), flight));
    stage.present(Sound::Letter, LETTER_SECONDS, spot.square);
}

fn vanish(
    eaten: On<CourierEaten>,
    mut stage: Stage,
    courier: Single<(Entity, &Pose), With<Courier>>,
) {
    let (entity, &pose) = *courier;
    let gone =
        (Pose { angle: 3.0, ..pose.scaled(0.0) }, Motion::from(pose, WALK_SECONDS).then_despawn());
    stage.commands.entity(entity).remove::<Courier>().insert(gone);
    stage.present(Sound::Gulp, WALK_SECONDS, eaten.0);
}

fn mark_reach<E: Event>(_: On<E>, mut stage: Stage, old: Query<Entity, With<Reach>>) {
    old.iter().for_each(|mark| stage.commands.entity(mark).despawn());
    let game = stage.game();
    let squares = game.open_squares().chain(game.tiles().map(|tile| tile.square));
    for square in
        squares.filter(|&it| game.courier_reaches(it) && !game.is_ending()).collect::<Vec<_>>()
    {
        stage.spawn(Motif::Reach, Layer::Haze, centre(square)).insert(Reach);
    }
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage) {
    if let Some(square) = stage.game().courier() {
        spawn_courier(&mut stage, square);
    }
}

fn spawn_courier<'a>(stage: &'a mut Stage, square: rules::Square) -> EntityCommands<'a> {
    let at = visitor_point(stage.game(), square);
    let mut entity = stage.spawn(Motif::Courier, Layer::Figure, at);
    entity.insert((Courier, Square(square)));
    entity
}
