//! Tile placement: drawing a tile, laying it, and passing the turn on.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    app::{
        board::{Layer, Motion, Owner, Picture, Pose, Reframe, Square, Stage},
        common::Phase,
        table::{Happened, Referee, TableReplaced, TurnEnd},
    },
    rules::{self, Decision, Draw, Move, PlacedTile, Step},
    view::{art::Motif, assist::centre, sound},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_tile, place_tile, end_turn).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(show_draw)
        .add_observer(open_squares)
        .add_observer(show_discard)
        .add_observer(lay_tile)
        .add_observer(close_squares::<TileDeclined>)
        .add_observer(close_squares::<super::scoring::GameEnded>)
        .add_observer(rebuild);
}

/// A tile on the board, with its place in the order of laying. Its [`Owner`] laid it.
#[derive(Component, Debug)]
pub struct Tile(pub usize);

/// A square that the drawn tile fits.
#[derive(Component)]
pub struct OpenSquare;

#[derive(Event)]
pub struct TileDrawn;

#[derive(Event)]
pub struct TileDiscarded;

#[derive(Event)]
pub struct TileDeclined;

#[derive(Event)]
pub struct TilePlaced(pub PlacedTile);

fn draw_tile(mut referee: Referee) {
    referee.run(Step::TakeStartPiece);
    referee.draw(Draw::Tile);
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
        rules::Event::TileDeclined(_) => commands.trigger(TileDeclined),
        rules::Event::TilePlaced(tile) => commands.trigger(TilePlaced(tile)),
        _ => {}
    }
}

fn show_draw(_: On<TileDrawn>, mut stage: Stage) {
    stage.commands.trigger(Reframe);
    stage.linger(sound::DRAW, 0.15);
}

/// Other things may happen between drawing a tile and being asked where it goes.
fn open_squares(_: On<Happened>, mut stage: Stage, open: Query<(), With<OpenSquare>>) {
    if open.is_empty() && stage.game().decision() == Some(Decision::Tile) {
        spawn_open_squares(&mut stage);
    }
}

fn show_discard(_: On<TileDiscarded>, mut stage: Stage) {
    stage.linger(sound::REFUSAL, 1.6);
}

fn lay_tile(placed: On<TilePlaced>, mut stage: Stage, open: Query<Entity, With<OpenSquare>>) {
    open.iter().for_each(|square| stage.commands.entity(square).despawn());
    let tile = placed.0;
    let lifted = Pose::at(centre(tile.square)).scaled(1.08);
    let number = stage.game().tiles().rposition(|it| it == tile).unwrap_or_default();
    let owner = Owner(stage.game().active_seat());
    spawn_tile(&mut stage, tile, number).insert((owner, Motion::from(lifted, 0.18)));
    // A piece's squares come down together.
    if number + 1 == stage.game().tiles().len() {
        stage.present(sound::TILE, 0.18, tile.square);
    }
}

/// The tile in hand has been given up, or the game has been broken off.
fn close_squares<E: Event>(
    _: On<E>,
    mut commands: Commands,
    open: Query<Entity, With<OpenSquare>>,
) {
    open.iter().for_each(|square| commands.entity(square).despawn());
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage) {
    let (mut seat, mut layers) = (0, HashMap::new());
    for (_, event) in stage.table.told() {
        match *event {
            rules::Event::TurnBegan(next) => seat = next,
            rules::Event::TilePlaced(tile) => _ = layers.insert(tile.square, Owner(seat)),
            _ => {}
        }
    }
    for (number, tile) in stage.game().tiles().enumerate().collect::<Vec<_>>() {
        let mut entity = spawn_tile(&mut stage, tile, number);
        if let Some(&owner) = layers.get(&tile.square) {
            entity.insert(owner);
        }
    }
    spawn_open_squares(&mut stage);
}

fn spawn_tile<'a>(stage: &'a mut Stage, tile: PlacedTile, number: usize) -> EntityCommands<'a> {
    let PlacedTile { square, kind, rotation, .. } = tile;
    stage.spawn(Motif::TileShadow, Layer::Shadow, centre(square));
    let mut entity = stage.spawn(Picture::Tile(kind, rotation), Layer::Tile, centre(square));
    entity.insert((Tile(number), Square(square)));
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
