//! The camera. It frames the board until a player moves it, and from then on only nudges.

use bevy::prelude::*;

use super::{Layer, Painted, Picture, Pose};
use crate::{
    app::{
        Phase,
        idle::Awake,
        input::{Action, Device, Intent, Steering},
        seats::Aim,
        settings::Settings,
        table::{
            Table, TableReplaced, pace::frame_seconds, placement::TileDrawn, scoring::GameEnded,
        },
        ui::Frame,
    },
    assist::{Point, Tool, centre},
    rules::{Game, Move, Square},
};

/// The range of a tile's side on the screen, in pixels at an interface scale of one.
const TILE_SIZES: (f32, f32) = (16.0, 340.0);
const LARGEST_FRAMED_TILE: f32 = 170.0;

/// On a tile smaller than the first size a figure is hard to aim, so the camera leans in to the second.
const LEANING: (f32, f32) = (62.0, 100.0);

/// After a player has moved the camera, events leave it alone for so long.
const HANDS_OFF_SECONDS: f32 = 2.0;

/// One picture of the table's wood covers so many tile sides.
const WOOD_SIDE: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (steer, glide, aim_camera).chain().in_set(Phase::Camera))
        .add_observer(reframe::<TileDrawn>)
        .add_observer(reframe::<GameEnded>)
        .add_observer(reframe::<TableReplaced>)
        .add_observer(attend);
}

/// Something is happening on this square, which should therefore be in view.
#[derive(Event)]
pub struct Attention(pub Square);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Shot {
    /// The point of the board in the middle of `View::area`.
    centre: Vec2,
    tile_size: f32,
}

#[derive(Resource, Debug)]
pub struct View {
    now: Shot,
    goal: Shot,
    /// The part of the window that the panels leave free.
    area: Rect,
    /// What is to be framed, in board coordinates.
    board: Rect,
    is_framing: bool,
    hands_off: f32,
    /// The table's revision when the player last asked for the whole board.
    fitted_at: Option<u64>,
}

impl Default for View {
    fn default() -> Self {
        let shot = Shot { centre: Vec2::ZERO, tile_size: LARGEST_FRAMED_TILE };
        let (area, board) = (Frame::default().board, Rect::from_center_size(Vec2::ZERO, Vec2::ONE));
        Self {
            now: shot,
            goal: shot,
            area,
            board,
            is_framing: true,
            hands_off: 0.0,
            fitted_at: None,
        }
    }
}

impl View {
    pub fn tile_size(&self) -> f32 {
        self.now.tile_size
    }

    pub fn to_board(&self, screen: Vec2) -> Point {
        (self.now.centre + (screen - self.area.center()) / self.now.tile_size).into()
    }

    pub fn to_screen(&self, point: Point) -> Vec2 {
        self.area.center() + (Vec2::from(point) - self.now.centre) * self.now.tile_size
    }

    pub fn is_still(&self) -> bool {
        self.now == self.goal
    }

    /// Frames the whole board again, and keeps doing so as it grows.
    pub fn fit(&mut self) {
        self.is_framing = true;
    }

    /// Cuts to this point at this size, and stays there.
    pub fn close_up(&mut self, point: Point, tile_size: f32) {
        self.goal = Shot { centre: point.into(), tile_size };
        (self.now, self.is_framing) = (self.goal, false);
    }

    /// Moves just far enough to bring a square's worth of board round a point into view.
    pub fn reveal(&mut self, point: Point) {
        let room = (self.area.half_size() / self.goal.tile_size - 0.6).max(Vec2::ZERO);
        let point = Vec2::from(point);
        if !self.is_framing {
            self.goal.centre = self.goal.centre.clamp(point - room, point + room);
        }
    }

    fn take_over(&mut self, shot: Shot) {
        // Some of the board always stays in view, so that it cannot be lost.
        let centre = shot.centre.clamp(self.board.min, self.board.max);
        self.now = Shot { centre, ..shot };
        (self.goal, self.is_framing, self.hands_off) = (self.now, false, HANDS_OFF_SECONDS);
    }
}

/// The tiles, and the ring of squares on which the next one may go.
fn bounds(game: &Game) -> Rect {
    let squares = game.tiles().map(|tile| Vec2::from(centre(tile.square)));
    let tiles = squares.fold(Rect::EMPTY, |bounds, point| bounds.union_point(point));
    let margin = if game.is_ending() { 0.7 } else { 1.5 };
    Rect { min: tiles.min - margin, max: tiles.max + margin }
}

/// Framing waits for the next tile, so that the board holds still while a figure is aimed.
fn reframe<E: Event>(_: On<E>, mut view: ResMut<View>, table: Res<Table>) {
    view.board = bounds(table.game());
}

fn attend(attention: On<Attention>, mut view: ResMut<View>) {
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

fn glide(
    mut view: ResMut<View>,
    frame: Res<Frame>,
    time: Res<Time<Real>>,
    (settings, aim, table): (Res<Settings>, Res<Aim>, Res<Table>),
    mut awake: ResMut<Awake>,
) {
    const BRISKNESS: f32 = 9.0;
    view.hands_off -= time.delta_secs();
    if view.area != frame.board {
        // The board stays where it is on the screen when a panel comes or goes.
        let shift = (frame.board.center() - view.area.center()) / view.now.tile_size;
        view.now.centre += shift;
        view.area = frame.board;
    }
    if view.is_framing {
        let snug = (view.area.size() / view.board.size()).min_element();
        let tile_size = snug.min(LARGEST_FRAMED_TILE * frame.zoom).max(TILE_SIZES.0);
        view.goal = Shot { centre: view.board.center(), tile_size };
        // The abbot to be recalled, and whatever the lens is on, may be anywhere.
        let is_on_new_tile = aim
            .cursor
            .chosen()
            .is_none_or(|choice| aim.device == Device::Mouse || matches!(choice, Move::Figure(..)));
        let is_aiming =
            aim.cursor.tool() == Some(Tool::Figure) && is_on_new_tile && !aim.is_looking;
        let is_hard_to_aim = is_aiming
            && view.fitted_at != Some(table.revision())
            && tile_size < LEANING.0 * frame.zoom;
        if let Some(tile) =
            table.game().tiles().next_back().filter(|_| is_hard_to_aim && !settings.reduced_motion)
        {
            // The new tile stays where it is on the screen, under the pointer.
            let (pinned, closer) = (Vec2::from(centre(tile.square)), LEANING.1 * frame.zoom);
            view.goal = Shot {
                centre: pinned.lerp(view.board.center(), tile_size / closer),
                tile_size: closer,
            };
        }
    }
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
