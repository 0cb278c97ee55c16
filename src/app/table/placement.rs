//! Tile placement: drawing a tile, laying it, and passing the turn on.

use bevy::prelude::*;

use super::{Happened, Referee, Stage, TableReplaced};
use crate::{
    app::{
        Phase,
        board::{Layer, Motion, Picture, Pose},
        seats::TurnEnd,
        sound::Sound,
    },
    rules::{self, Move, PlacedTile, Rotation, Step, TileKind},
    view::{art::Motif, assist::centre},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_tile, place_tile, end_turn).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(open_squares)
        .add_observer(show_discard)
        .add_observer(lay_tile)
        .add_observer(close_squares_at_the_end)
        .add_observer(rebuild);
}

#[derive(Component, Debug)]
pub struct Tile {
    pub kind: TileKind,
    pub rotation: Rotation,
}

/// Where on the board an entity lies.
#[derive(Component, Clone, Copy, Debug, Deref, PartialEq, Eq)]
pub struct Square(pub rules::Square);

/// A square that the drawn tile fits.
#[derive(Component)]
pub struct OpenSquare;

#[derive(Event)]
pub struct TileDrawn;

#[derive(Event)]
pub struct TileDiscarded;

#[derive(Event)]
pub struct TilePlaced(pub PlacedTile);

fn draw_tile(mut referee: Referee) {
    referee.draw_tile();
}

fn place_tile(mut referee: Referee) {
    referee.take(|choice, _| matches!(choice, Move::Tile(..)));
}

fn end_turn(mut referee: Referee, turn_end: Res<TurnEnd>) {
    if turn_end.is_agreed(referee.game()) {
        referee.run(Step::EndTurn);
    }
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::TileDrawn(_) => commands.trigger(TileDrawn),
        rules::Event::TileDiscarded(_) => commands.trigger(TileDiscarded),
        rules::Event::TilePlaced(tile) => commands.trigger(TilePlaced(tile)),
        _ => {}
    }
}

fn open_squares(_: On<TileDrawn>, mut stage: Stage) {
    spawn_open_squares(&mut stage);
    stage.linger(Sound::Draw, 0.15);
}

fn show_discard(_: On<TileDiscarded>, mut stage: Stage) {
    stage.linger(Sound::Refusal, 1.6);
}

fn lay_tile(placed: On<TilePlaced>, mut stage: Stage, open: Query<Entity, With<OpenSquare>>) {
    open.iter().for_each(|square| stage.commands.entity(square).despawn());
    let tile = placed.0;
    let lifted = Pose::at(centre(tile.square)).scaled(1.08);
    spawn_tile(&mut stage, tile).insert(Motion::from(lifted, 0.18));
    stage.present(Sound::Tile, 0.18, tile.square);
}

/// A game can be broken off with a tile in hand.
fn close_squares_at_the_end(
    _: On<super::scoring::GameEnded>,
    mut commands: Commands,
    open: Query<Entity, With<OpenSquare>>,
) {
    open.iter().for_each(|square| commands.entity(square).despawn());
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage) {
    for tile in stage.game().tiles().collect::<Vec<_>>() {
        spawn_tile(&mut stage, tile);
    }
    spawn_open_squares(&mut stage);
}

fn spawn_tile<'a>(stage: &'a mut Stage, tile: PlacedTile) -> EntityCommands<'a> {
    let PlacedTile { square, kind, rotation, .. } = tile;
    stage.spawn(Motif::TileShadow, Layer::Shadow, centre(square));
    let mut entity = stage.spawn(Picture::Tile(kind, rotation), Layer::Tile, centre(square));
    entity.insert((Tile { kind, rotation }, Square(square)));
    entity
}

fn spawn_open_squares(stage: &mut Stage) {
    let square_of = |choice| if let Move::Tile(square, _) = choice { Some(square) } else { None };
    let mut squares: Vec<_> = stage.game().moves().into_iter().filter_map(square_of).collect();
    squares.sort();
    squares.dedup();
    for square in squares {
        let mut entity = stage.spawn(Motif::OpenSquare, Layer::Mark, centre(square));
        entity.insert((OpenSquare, Square(square), Visibility::Hidden));
    }
}
