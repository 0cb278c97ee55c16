//! From the board to the points in which panels are drawn.

use bevy_egui::egui::{Pos2, Rect, Vec2};

use crate::{
    app::{board::View, ui::Frame},
    rules::{Game, Spot, Square},
    view::assist::{Point, centre},
};

#[derive(Clone, Copy)]
pub struct Projection {
    origin: Pos2,
    /// A tile's side.
    pub side: f32,
}

impl Projection {
    pub fn new(view: &View, frame: &Frame) -> Self {
        Self {
            origin: frame.to_point(view.to_screen([0.0; 2])),
            side: view.tile_size() / frame.zoom,
        }
    }

    pub fn point(self, point: Point) -> Pos2 {
        self.origin + Vec2::from(point) * self.side
    }

    /// A square of so many tile sides round a point.
    pub fn round(self, point: Point, sides: f32) -> Rect {
        Rect::from_center_size(self.point(point), Vec2::splat(sides * self.side))
    }

    /// The room of a figure or a ring, which do not shrink with the board.
    pub fn piece(self, point: Point) -> Rect {
        self.round(point, (30.0 / self.side).clamp(0.36, 0.7))
    }

    pub fn square(self, square: Square) -> Rect {
        self.round(centre(square), 1.0)
    }

    pub fn feature(self, game: &Game, spot: Spot) -> impl Iterator<Item = Rect> {
        game.feature_parts(spot).map(move |part| self.square(part.square))
    }
}
