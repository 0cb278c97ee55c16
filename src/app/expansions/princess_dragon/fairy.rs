//! The magic that comes with the dragon: the fairy, the princess and the portal.

use crate::{
    app::expansions::prelude::*,
    view::expansions::princess_dragon::{Art, TINKLE, WHIRL},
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
        .add_observer(recognise);
}

#[derive(Component)]
pub struct Fairy;

#[derive(Event)]
pub struct FairyMoved(pub rules::Figure);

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
    referee.take(|choice, _| matches!(choice, Move::Princess(_) | Move::Banish(..)));
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::FairyMoved { to, .. } => commands.trigger(FairyMoved(to)),
        rules::Event::FairyBlessed(..) => commands.trigger(FairyBlessed),
        rules::Event::PortalUsed { from, to } => commands.trigger(PortalUsed { from, to }),
        _ => {}
    }
}

fn recognise(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    let piece = pieces.get(put.entity)?;
    if let (PieceKind::Fairy, Some(square)) = (piece.kind, piece.place.square()) {
        let remark =
            Remark { over: Target::Tile(square), message: "note-fairy", ink: palette::DIM };
        commands.entity(put.entity).insert((Fairy, remark));
    }
    Ok(())
}

fn flutter(moved: On<FairyMoved>, mut stage: Stage) {
    stage.bring(pieces::Piece::new(PieceKind::Fairy, Place::Beside(moved.0)), |start, end| {
        Motion::from(start.unwrap_or(end.scaled(2.5).faded()), FLIGHT_SECONDS).hopping(2, 0.22)
    });
    stage.present(TINKLE, FLIGHT_SECONDS, moved.0.spot.square);
}

fn sparkle(_: On<FairyBlessed>, mut stage: Stage, fairy: Single<(&Pose, &Square), With<Fairy>>) {
    let (pose, &Square(square)) = *fairy;
    stage.ripple(pose.at.into(), colour(palette::TEXT), 2.0 * BLESSING_SECONDS);
    stage.present(TINKLE, BLESSING_SECONDS, square);
}

fn open_portal(used: On<PortalUsed>, mut stage: Stage) {
    let (start, end) = (Pose::at(centre(used.from)), standing_point(stage.game(), used.to));
    let leap = Motion::from(start, PORTAL_SECONDS).hopping(1, 0.7).then_despawn();
    stage.spawn(Art::Portal, Layer::Effect, end).insert((Pose::at(end).scaled(2.0), leap));
    stage.present(WHIRL, PORTAL_SECONDS, used.to.square);
}
