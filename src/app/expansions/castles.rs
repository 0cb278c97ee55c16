//! Castles: building one, and the fief that it watches while its knight is in it.

use super::prelude::*;
use crate::{app::play::scoring::GameEnded, view::expansions::castles::Art};

const BUILDING_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, hold_castle.in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(raise_castle)
        .add_observer(leave_castle)
        .add_observer(mark_fiefs::<CastleBuilt>)
        .add_observer(mark_fiefs::<CastleLeft>)
        .add_observer(mark_fiefs::<TableReplaced>)
        .add_observer(mark_fiefs::<GameEnded>)
        .add_observer(explain_castle);
}

/// Marks a square on which a completed feature would pay a castle.
#[derive(Component)]
struct Fief;

#[derive(Event)]
pub struct CastleBuilt(pub rules::Castle);

#[derive(Event)]
pub struct CastleLeft;

fn hold_castle(mut referee: Referee) {
    referee.run(Step::ScoreCastle);
    referee.take(|_, decision| decision == Decision::Castle);
}

fn raise_events(happened: On<Happened>, mut commands: Commands, table: Res<Table>) {
    let is_castle = |spot| table.game().castles().any(|castle| castle.halves.contains(&spot));
    match happened.0 {
        rules::Event::Castle(castle) => commands.trigger(CastleBuilt(castle)),
        rules::Event::FigureReturned(knight, _) if is_castle(knight.spot) => {
            commands.trigger(CastleLeft)
        }
        _ => {}
    }
}

fn raise_castle(built: On<CastleBuilt>, mut stage: Stage) {
    stage.catch_up(|kind| kind == PieceKind::Castle, BUILDING_SECONDS);
    built.0.halves.into_iter().for_each(|half| stage.regroup(half));
    stage.present(sound::HAMMER, BUILDING_SECONDS, built.0.halves[1].square);
}

fn leave_castle(_: On<CastleLeft>, mut stage: Stage) {
    stage.catch_up(|kind| kind == PieceKind::Castle, BUILDING_SECONDS);
}

fn mark_fiefs<E: Event>(_: On<E>, mut stage: Stage, old: Query<Entity, With<Fief>>) {
    old.iter().for_each(|mark| stage.commands.entity(mark).despawn());
    let game = stage.game();
    let held = game
        .castles()
        .filter(|it| game.figures_at(it.halves[0]).next().is_some() && !game.is_ending());
    for square in held.flat_map(rules::Castle::fief).collect::<Vec<_>>() {
        stage.spawn(Art::Fief, Layer::Haze, centre(square)).insert(Fief);
    }
}

fn explain_castle(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    let piece = pieces.get(put.entity)?;
    if let (PieceKind::Castle, Place::Part(spot)) = (piece.kind, piece.place) {
        let message = if piece.is_active { "note-castle" } else { "note-empty-castle" };
        commands.entity(put.entity).insert(Remark {
            over: Target::Feature(spot),
            message,
            ink: palette::DIM,
        });
    }
    Ok(())
}
