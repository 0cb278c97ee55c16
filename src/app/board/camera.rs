//! The camera. It frames the board until a player moves it, and from then on only nudges.

use bevy::prelude::*;

use super::{
    Layer, Painted, Picture, Pose, View,
    view::{LARGEST_FRAMED_TILE, Shot},
};
use crate::{
    app::{
        Phase, Screen,
        idle::Awake,
        input::{Action, Device, Intent, Steering},
        seats::Aim,
        settings::Settings,
        stream::StreamSettings,
        table::{
            Table, TableReplaced, pace::frame_seconds, placement::TileDrawn, scoring::GameEnded,
        },
        ui::Frame,
    },
    assist::{Point, Tool, centre},
    record::Controller,
    rules::{Game, Move, Square},
};

/// The range of a tile's side on the screen, in pixels at an interface scale of one.
const TILE_SIZES: (f32, f32) = (16.0, 340.0);

/// On a tile smaller than the first size a figure is hard to aim, so the camera leans in to the second.
const LEANING: (f32, f32) = (62.0, 100.0);

/// In the stream layout, the camera takes over again so long after that.
const RETURN_SECONDS: f32 = 6.0;

/// One picture of the table's wood covers so many tile sides.
const WOOD_SIDE: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (steer, direct, glide, aim_camera).chain().in_set(Phase::Camera))
        .add_observer(reframe::<TileDrawn>)
        .add_observer(reframe::<GameEnded>)
        .add_observer(reframe::<TableReplaced>)
        .add_observer(attend);
}

/// Something is happening on this square, which should therefore be in view.
#[derive(Event)]
pub struct Attention(pub Square);

/// The tiles, and the ring of squares on which the next one may go.
fn bounds(game: &Game) -> Rect {
    let squares = game.tiles().map(|tile| Vec2::from(centre(tile.square)));
    let tiles = squares.fold(Rect::EMPTY, |bounds, point| bounds.union_point(point));
    let margin = if game.is_ending() { 0.7 } else { 1.5 };
    Rect { min: tiles.min - margin, max: tiles.max + margin }
}

/// Framing waits for the next tile, so that the board holds still while a figure is aimed.
fn reframe<E: Event>(_: On<E>, mut view: ResMut<View>, table: Res<Table>) {
    (view.board, view.action) = (bounds(table.game()), None);
}

fn attend(attention: On<Attention>, mut view: ResMut<View>) {
    view.action = Some(centre(attention.0));
    if view.hands_off <= 0.0 {
        view.reveal(centre(attention.0));
    }
}

/// egui draws on the first camera that it meets, so this one lives as long as the game.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
    const BOARDS: i16 = 8;
    for (x, y) in (-BOARDS..=BOARDS).flat_map(|x| (-BOARDS..=BOARDS).map(move |y| (x, y))) {
        let sprite = Sprite { custom_size: Some(Vec2::splat(WOOD_SIDE)), ..default() };
        let pose = Pose::at(centre(Square::new(x, y)).map(|it| it * WOOD_SIDE));
        commands.spawn((sprite, Painted(Picture::Wood), Layer::Wood, pose));
    }
}

fn steer(
    mut view: ResMut<View>,
    mut steering: MessageReader<Steering>,
    mut intents: MessageReader<Intent>,
    (frame, table): (Res<Frame>, Res<Table>),
) {
    if intents.read().any(|intent| intent.action == Action::Fit) {
        view.fit();
        view.fitted_at = Some(table.revision());
    }
    for &Steering { pan, zoom, about } in steering.read() {
        let about = about.unwrap_or(view.area.center());
        let (smallest, largest) = TILE_SIZES;
        let tile_size = (view.now.tile_size * zoom).clamp(smallest, largest * frame.zoom);
        let pinned = Vec2::from(view.to_board(about));
        let centre = pinned - (about + pan - view.area.center()) / tile_size;
        view.take_over(Shot { centre, tile_size });
    }
}

/// Chooses the shot, unless a player has.
fn direct(
    mut view: ResMut<View>,
    (frame, time, mut awake): (Res<Frame>, Res<Time<Real>>, ResMut<Awake>),
    (settings, stream, screen): (Res<Settings>, Res<StreamSettings>, Res<State<Screen>>),
    (aim, table): (Res<Aim>, Res<Table>),
) {
    let is_automatic = stream.layout && *screen == Screen::Play;
    view.hands_off -= time.delta_secs();
    if is_automatic && !view.is_framing {
        awake.keep();
        view.is_framing = view.hands_off < -RETURN_SECONDS;
    }
    if view.area != frame.board {
        // The board stays where it is on the screen when a panel comes or goes.
        let shift = (frame.board.center() - view.area.center()) / view.now.tile_size;
        view.now.centre += shift;
        view.area = frame.board;
    }
    if !view.is_framing {
        return;
    }
    let snug = (view.area.size() / view.board.size()).min_element();
    let tile_size = snug.min(LARGEST_FRAMED_TILE * frame.zoom).max(TILE_SIZES.0);
    view.goal = Shot { centre: view.board.center(), tile_size };
    let is_choosing = aim.cursor.group().is_some()
        || table.game().decider().is_some_and(|it| table.player(it).controller == Controller::Chat);
    let subject = match aimed_tile(&aim, table.game()) {
        Some(tile) if tile_size < LEANING.0 * frame.zoom => Some(tile),
        _ => view.action.filter(|_| is_automatic && !is_choosing && !table.game().is_ending()),
    };
    let closer = LEANING.1 * frame.zoom;
    let may_lean =
        tile_size < closer && view.fitted_at != Some(table.revision()) && !settings.reduced_motion;
    if let Some(pinned) = subject.filter(|_| may_lean).map(Vec2::from) {
        // The subject stays where it is on the screen, under the pointer.
        let centre = pinned.lerp(view.board.center(), tile_size / closer);
        view.goal = Shot { centre, tile_size: closer };
    }
}

/// The new tile, while a figure is being aimed at it.
fn aimed_tile(aim: &Aim, game: &Game) -> Option<Point> {
    // The abbot to be recalled, and whatever the lens is on, may be anywhere.
    let is_on_new_tile = aim
        .cursor
        .chosen()
        .is_none_or(|choice| aim.device == Device::Mouse || matches!(choice, Move::Figure(..)));
    let is_aiming = aim.cursor.tool() == Some(Tool::Figure) && is_on_new_tile && !aim.is_looking;
    game.tiles().next_back().filter(|_| is_aiming).map(|tile| centre(tile.square))
}

fn glide(
    mut view: ResMut<View>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut awake: ResMut<Awake>,
) {
    const BRISKNESS: f32 = 9.0;
    let View { now, goal, .. } = &mut *view;
    let pixels_off = now.centre.distance(goal.centre) * now.tile_size
        + (now.tile_size - goal.tile_size).abs() * 5.0;
    if pixels_off < 1.0 || settings.reduced_motion {
        *now = *goal;
    } else {
        now.centre.smooth_nudge(&goal.centre, BRISKNESS, frame_seconds(&time));
        now.tile_size.smooth_nudge(&goal.tile_size, BRISKNESS, frame_seconds(&time));
        awake.keep();
    }
}

fn aim_camera(
    view: Res<View>,
    window: Single<&Window>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
) {
    let [x, y] = view.to_board(window.size() / 2.0);
    let scale = Vec2::splat(1.0 / view.now.tile_size).extend(1.0);
    camera.set_if_neq(Transform::from_xyz(x, -y, 0.0).with_scale(scale));
}
