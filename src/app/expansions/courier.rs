//! The messenger's move: the courier, his reach and his letters.

use super::prelude::*;
use crate::{
    app::play::{placement::TilePlaced, scoring::GameEnded},
    view::expansions::courier::{Art, HORN, LETTER},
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
        .add_observer(recognise);
}

#[derive(Component)]
pub struct Courier;

/// Marks a square on which a new follower would get a letter.
#[derive(Component)]
struct Reach;

#[derive(Event)]
pub struct CourierMoved(pub rules::Square);

#[derive(Event)]
pub struct LetterDelivered(pub rules::Figure);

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

fn recognise(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    let piece = pieces.get(put.entity)?;
    if let (PieceKind::Courier, Place::Tile(square)) = (piece.kind, piece.place) {
        let remark =
            Remark { over: Target::Tile(square), message: "note-courier", ink: palette::DIM };
        commands.entity(put.entity).insert((Courier, remark));
    }
    Ok(())
}

fn walk(moved: On<CourierMoved>, mut stage: Stage) {
    stage.bring(pieces::Piece::new(PieceKind::Courier, Place::Tile(moved.0)), |start, end| {
        Motion::from(start.unwrap_or(end.scaled(2.0).faded()), WALK_SECONDS).hopping(3, 0.07)
    });
    stage.present(HORN, WALK_SECONDS, moved.0);
}

fn hand_over_letter(
    delivered: On<LetterDelivered>,
    mut stage: Stage,
    courier: Single<&Pose, With<Courier>>,
) {
    let spot = delivered.0.spot;
    let end = figure_point(stage.game(), delivered.0);
    let flight = Motion::from(**courier, LETTER_SECONDS).hopping(1, 0.3).then_despawn();
    stage.spawn(Art::Letter, Layer::Effect, end).insert((Pose::at(end).scaled(1.6), flight));
    stage.present(LETTER, LETTER_SECONDS, spot.square);
}

fn vanish(
    eaten: On<CourierEaten>,
    mut stage: Stage,
    courier: Single<(Entity, &Piece), With<Courier>>,
) {
    let (entity, piece) = *courier;
    stage.commands.entity(entity).remove::<Courier>();
    stage.remove(piece.0, |pose| Motion::swallowed(pose, WALK_SECONDS));
    stage.present(sound::GULP, WALK_SECONDS, eaten.0);
}

fn mark_reach<E: Event>(_: On<E>, mut stage: Stage, old: Query<Entity, With<Reach>>) {
    old.iter().for_each(|mark| stage.commands.entity(mark).despawn());
    let game = stage.game();
    let squares = game.open_squares().chain(game.tiles().map(|tile| tile.square));
    for square in
        squares.filter(|&it| game.courier_reaches(it) && !game.is_ending()).collect::<Vec<_>>()
    {
        stage.spawn(Art::Reach, Layer::Haze, centre(square)).insert(Reach);
    }
}
