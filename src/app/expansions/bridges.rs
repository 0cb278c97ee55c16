//! Bridges: built with a tile or by choice, and the tile that is given up for want of one.

use super::prelude::*;

const BUILDING_SECONDS: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, build_bridge.in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(raise_bridge);
}

#[derive(Event)]
pub struct BridgeBuilt(pub rules::Bridge);

fn build_bridge(mut referee: Referee) {
    referee.take(|choice, decision| {
        matches!((decision, choice), (_, Move::Bridge(_)) | (Decision::Tile, Move::Pass))
    });
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    if let rules::Event::Bridge(bridge) = happened.0 {
        commands.trigger(BridgeBuilt(bridge));
    }
}

fn raise_bridge(built: On<BridgeBuilt>, mut stage: Stage) {
    stage.catch_up(|kind| kind == PieceKind::Bridge, BUILDING_SECONDS);
    stage.present(sound::HAMMER, BUILDING_SECONDS, built.0.spot.square);
}
