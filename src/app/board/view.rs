//! Which part of the board is on the screen, and which is to be.

use bevy::prelude::*;

use crate::{app::ui::Frame, view::assist::Point};

pub(super) const LARGEST_FRAMED_TILE: f32 = 170.0;

/// After a player has moved the camera, events leave it alone for so long.
const HANDS_OFF_SECONDS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shot {
    /// The point of the board in the middle of `View::area`.
    pub(super) centre: Vec2,
    pub(super) tile_size: f32,
}

impl Shot {
    /// The shot that fits a part of the board into an area of the screen, with tiles no larger than `largest`.
    pub(super) fn of(part: Rect, area: Rect, largest: f32) -> Self {
        Self {
            centre: part.center(),
            tile_size: (area.size() / part.size()).min_element().min(largest),
        }
    }

    /// This shot, moved as little as it takes to show a part of the board.
    pub(super) fn showing(self, part: Rect, area: Rect) -> Self {
        let slack = (area.half_size() / self.tile_size - part.half_size()).max(Vec2::ZERO);
        Self { centre: self.centre.clamp(part.center() - slack, part.center() + slack), ..self }
    }

    /// A closer shot, in which a point stays where it is on the screen.
    pub(super) fn closer_on(self, point: Vec2, tile_size: f32) -> Self {
        Self { centre: point.lerp(self.centre, self.tile_size / tile_size), tile_size }
    }
}

#[derive(Resource, Debug)]
pub struct View {
    pub(super) now: Shot,
    pub(super) goal: Shot,
    /// The part of the window that the panels leave free.
    pub(super) area: Rect,
    /// What is to be framed, in board coordinates.
    pub(super) board: Rect,
    pub(super) is_framing: bool,
    pub(super) hands_off: f32,
    /// The table's revision when the player last asked for the whole board.
    pub(super) fitted_at: Option<u64>,
    /// Where the last thing happened, until the next tile is drawn.
    pub(super) action: Option<Point>,
    /// The closer shot that the camera has leant in to, until the next tile is drawn.
    pub(super) leaning: Option<Shot>,
    /// The part of the board that a screen wants seen closely.
    pub subject: Option<Rect>,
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
            action: None,
            leaning: None,
            subject: None,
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

    /// The pixels of the whole board, with the squares on which the next tile may go.
    pub fn extent(&self) -> Rect {
        Rect::from_corners(
            self.to_screen(self.board.min.into()),
            self.to_screen(self.board.max.into()),
        )
    }

    pub fn is_still(&self) -> bool {
        self.now == self.goal
    }

    /// Frames the whole board again, and keeps doing so as it grows.
    pub fn fit(&mut self) {
        (self.is_framing, self.leaning) = (true, None);
    }

    /// Cuts to this point at this size, and stays there.
    pub fn close_up(&mut self, point: Point, tile_size: f32) {
        self.goal = Shot { centre: point.into(), tile_size };
        (self.now, self.is_framing) = (self.goal, false);
    }

    /// Moves just far enough to bring a square's worth of board round a point into view.
    pub fn reveal(&mut self, point: Point) {
        let square = Rect::from_center_size(point.into(), Vec2::splat(1.2));
        let shot = if self.is_framing { self.leaning.as_mut() } else { Some(&mut self.goal) };
        if let Some(shot) = shot {
            *shot = shot.showing(square, self.area);
        }
    }

    pub(super) fn take_over(&mut self, shot: Shot) {
        // Some of the board always stays in view, so that it cannot be lost.
        let centre = shot.centre.clamp(self.board.min, self.board.max);
        self.now = Shot { centre, ..shot };
        (self.goal, self.is_framing, self.hands_off) = (self.now, false, HANDS_OFF_SECONDS);
    }
}
