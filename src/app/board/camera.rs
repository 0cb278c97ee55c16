//! The camera. It frames the board until a player moves it, and from then on only nudges.

use bevy::prelude::*;

use super::{
    Layer, Painted, Picture, Pose, View,
    leaning::{CLOSE_TILE, Framing, round},
    view::{LARGEST_FRAMED_TILE, Shot},
};
use crate::{
    app::{
        common::{
            Action, Aim, Awake, Intent, Phase, Screen, Settings, Steering, StreamSettings,
            frame_seconds,
        },
        table::{Table, TableReplaced},
        ui::Frame,
    },
    record::Controller,
    rules::{Game, Move, Square},
    view::assist::{Tool, centre},
};

/// The range of a tile's side on the screen, in pixels at an interface scale of one.
const TILE_SIZES: (f32, f32) = (16.0, 340.0);

/// In the stream layout, the camera takes over again so long after a player has moved it.
const RETURN_SECONDS: f32 = 6.0;

/// One picture of the table's wood covers so many tile sides.
const WOOD_SIDE: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (steer, direct, glide, aim_camera).chain().in_set(Phase::Camera))
        .add_observer(reframe::<Reframe>)
        .add_observer(reframe::<TableReplaced>)
        .add_observer(attend)
        .add_observer(lean_in);
}

/// The board has grown, and nobody is aiming at it.
#[derive(Event)]
pub struct Reframe;

/// Something is happening on this square, which should therefore be in view.
#[derive(Event)]
pub struct Attention(pub Square);

/// What happens on this square is worth seeing closely.
#[derive(Event)]
pub struct CloseUp(pub Square);

/// The tiles, and the ring of squares on which the next one may go.
fn bounds(game: &Game) -> Rect {
    let margin = if game.is_ending() { 0.7 } else { 1.5 };
    // A piece of several squares is laid by one that may lie beyond that ring.
    let beyond = game.moves().into_iter().filter_map(|choice| match choice {
        Move::Tile(square, _) => Some(Rect::from_center_size(centre(square).into(), Vec2::ONE)),
        _ => None,
    });
    beyond
        .fold(round(game.tiles().map(|tile| centre(tile.square)), margin), |all, it| all.union(it))
}

/// Framing waits for the next tile, so that the board holds still while a figure is aimed.
fn reframe<E: Event>(_: On<E>, mut view: ResMut<View>, table: Res<Table>) {
    (view.board, view.action, view.leaning) = (bounds(table.game()), None, None);
}

fn attend(attention: On<Attention>, mut view: ResMut<View>) {
    view.action = Some(centre(attention.0));
    if view.hands_off <= 0.0 {
        view.reveal(centre(attention.0));
    }
}

fn lean_in(
    close_up: On<CloseUp>,
    mut view: ResMut<View>,
    frame: Res<Frame>,
    settings: Res<Settings>,
) {
    if view.is_framing && !settings.reduced_motion {
        view.leaning = framing(&view, &frame).for_event(centre(close_up.0)).or(view.leaning);
    }
}

fn framing(view: &View, frame: &Frame) -> Framing {
    let mut whole = Shot::of(view.board, view.area, LARGEST_FRAMED_TILE * frame.zoom);
    whole.tile_size = whole.tile_size.max(TILE_SIZES.0);
    Framing { whole, now: view.leaning, area: view.area, zoom: frame.zoom }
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
    mut aimed: Local<Option<(u64, Option<Tool>, Rect)>>,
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
    let (game, framing) = (table.game(), framing(&view, &frame));
    let may_lean = view.fitted_at != Some(table.revision()) && !settings.reduced_motion;
    // Once for each question, so that the cursor and the arrows at the edge can move the shot on.
    let question = Some((table.revision(), aim.cursor.tool(), view.area));
    if std::mem::replace(&mut *aimed, question) != question && may_lean {
        view.leaning = framing.for_aim(&aim, game).or(view.leaning);
    }
    let is_choosing = aim.cursor.group().is_some()
        || game.decider().is_some_and(|it| table.player(it).controller == Controller::Chat);
    let closer = CLOSE_TILE * frame.zoom;
    let follows = is_automatic && may_lean && !is_choosing && !game.is_ending();
    let action = view.action.filter(|_| follows && framing.whole.tile_size < closer);
    let subject = view.subject.filter(|_| view.fitted_at != Some(table.revision()));
    view.goal = (subject.map(|part| Shot::of(part, view.area, 1.3 * closer)))
        .or(action.map(|at| framing.whole.closer_on(at.into(), closer)))
        .or(view.leaning.filter(|_| !game.is_ending()))
        .unwrap_or(framing.whole);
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
