//! The Count of Carcassonne: the ways into the City, and out of it.

use super::prelude::*;
use crate::{
    rules::{
        Errand, Figure,
        expansions::count::{DISTRICTS, district},
    },
    view::{art::Motif, expansions::count::HERALD},
};

const WALK_SECONDS: f32 = 0.6;
const MARCH_SECONDS: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (enter_city, leave_city).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(walk)
        .add_observer(march)
        .add_observer(explain_districts)
        .add_observer(explain_count);
}

#[derive(Event)]
pub struct CountMoved(pub Spot);

#[derive(Event)]
pub struct Marched(pub Figure, pub Spot);

fn enter_city(mut referee: Referee) {
    referee.take(|_, decision| matches!(decision, Decision::District | Decision::Count));
}

fn leave_city(mut referee: Referee) {
    referee.take(|_, decision| decision == Decision::Deploy);
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::Count(Errand::CountMoved(spot)) => commands.trigger(CountMoved(spot)),
        rules::Event::Count(Errand::Marched(figure, to)) => commands.trigger(Marched(figure, to)),
        _ => {}
    }
}

fn walk(moved: On<CountMoved>, mut stage: Stage) {
    stage.catch_up(|kind| kind == PieceKind::Count, WALK_SECONDS);
    stage.present(HERALD, WALK_SECONDS, moved.0.square);
}

/// This follower only makes the journey. The one who stays is placed as any figure is.
fn march(marched: On<Marched>, mut stage: Stage) {
    let Marched(figure, to) = *marched;
    let motif = Motif::figure(figure.kind, stage.table.player(figure.owner).colour, figure.spot);
    let [start, end] = [figure.spot, to].map(|spot| standing_point(stage.game(), spot));
    let march = Motion::from(Pose::at(start), MARCH_SECONDS).hopping(5, 0.1).then_despawn();
    stage.spawn(motif, Layer::Figure, end).insert((Readable, march));
    stage.present(sound::STEPS, MARCH_SECONDS, to.square);
}

fn explain_districts(_: On<TableReplaced>, mut commands: Commands, table: Res<Table>) {
    const NOTES: [&str; DISTRICTS.len()] = [
        "note-castle-district",
        "note-blacksmith-district",
        "note-cathedral-district",
        "note-market-district",
    ];
    for ((kind, _), message) in DISTRICTS.into_iter().zip(NOTES) {
        if table.game().rules().has(Rule::Count) {
            commands.spawn((
                OnTable,
                Remark { over: Target::Part(district(kind)), message, ink: palette::DIM },
            ));
        }
    }
}

fn explain_count(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    let piece = pieces.get(put.entity)?;
    if let (PieceKind::Count, Place::Part(spot)) = (piece.kind, piece.place) {
        let remark = Remark { over: Target::Part(spot), message: "note-count", ink: palette::GOLD };
        commands.entity(put.entity).insert(remark);
    }
    Ok(())
}
