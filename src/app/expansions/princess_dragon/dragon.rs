//! The dragon: its volcanoes, and the hunt that the players steer in turns.

use crate::{
    app::{expansions::prelude::*, play::scoring::GameEnded},
    view::expansions::princess_dragon::{ERUPTION, ROAR, STOMP},
};

const FLIGHT_SECONDS: f32 = 0.9;
const ROAR_SECONDS: f32 = 0.8;
const STEP_SECONDS: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_dragon.in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(fly_to_volcano)
        .add_observer(roar)
        .add_observer(be_eaten)
        .add_observer(stride)
        .add_observer(follow_trail::<DragonMoved>)
        .add_observer(follow_trail::<GameEnded>)
        .add_observer(recognise);
}

#[derive(Component)]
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

fn recognise(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    let (piece, mut entity) = (pieces.get(put.entity)?, commands.entity(put.entity));
    match (piece.kind, piece.place) {
        (PieceKind::Dragon, Place::Tile(square)) => {
            entity.insert((
                Dragon,
                Remark { over: Target::Tile(square), message: "note-dragon", ink: palette::DIM },
            ));
        }
        (PieceKind::Footprint, Place::Tile(square)) => {
            entity.insert((Scorched, shown(Picture::Veil, Layer::Veil, centre(square))));
        }
        _ => {}
    }
    Ok(())
}

fn dragon_on(square: rules::Square) -> pieces::Piece {
    pieces::Piece::new(PieceKind::Dragon, Place::Tile(square))
}

fn fly_to_volcano(summoned: On<DragonSummoned>, mut stage: Stage) {
    let square = summoned.0;
    stage.bring(dragon_on(square), |start, end| {
        Motion::from(start.unwrap_or(end.scaled(0.1).faded()), FLIGHT_SECONDS).hopping(1, 0.9)
    });
    stage.ripple(centre(square), colour(palette::EMBER), FLIGHT_SECONDS);
    stage.present(ERUPTION, FLIGHT_SECONDS, square);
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
    stage.present(ROAR, ROAR_SECONDS, square);
}

fn be_eaten(happened: On<Happened>, mut stage: Stage) {
    let (kind, square) = match happened.0 {
        rules::Event::DragonEaten(square) => (PieceKind::Dragon, square),
        rules::Event::FairyEaten(square) => (PieceKind::Fairy, square),
        _ => return,
    };
    stage.catch_up(|own| own == kind, STEP_SECONDS);
    stage.present(sound::GULP, STEP_SECONDS, square);
}

fn stride(moved: On<DragonMoved>, mut stage: Stage) {
    let square = moved.0;
    stage.bring(dragon_on(square), |start, end| {
        Motion::from(start.unwrap_or(end), STEP_SECONDS).hopping(1, 0.25)
    });
    stage.commands.trigger(CloseUp(square));
    stage.present(STOMP, STEP_SECONDS, square);
}

fn follow_trail<E: Event>(_: On<E>, mut stage: Stage, old: Query<Entity, With<Scorched>>) {
    old.iter().for_each(|footprint| stage.commands.entity(footprint).despawn());
    for footprint in stage.game().pieces().into_iter().filter(|it| it.kind == PieceKind::Footprint)
    {
        stage.put(footprint);
    }
}
