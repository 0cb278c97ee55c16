//! Where things are on the screen.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{DESIGN_SIZE, clearing::Clearing};
use crate::rules::{MAX_PLAYERS, Seat, Target};

const SIDEBAR_WIDTH: f32 = 288.0;

/// Where the panels were when last drawn. Bevy's rectangles are in the window's pixels, and egui's in points.
#[derive(Resource, Debug)]
pub struct Frame {
    /// The area in which the board is framed.
    pub board: Rect,
    /// The score on each player's card.
    pub cards: [Vec2; MAX_PLAYERS],
    /// Pixels a point.
    pub zoom: f32,
    /// Keys are going into a text field.
    pub is_typing: bool,
    /// Every widget, by its key.
    pub widgets: Vec<(String, Rect)>,
    pub focus: Option<String>,
    /// The places on the board that a panel points at.
    pub lit: Vec<Target>,
    /// The player whose card is pointed at.
    pub pointed_card: Option<Seat>,
    pub clearing: Clearing,
    /// The corner that the stream layout keeps free.
    pub webcam: Option<egui::Rect>,
    pub(super) panels: Vec<Rect>,
    pub(super) screen: egui::Rect,
    /// The screen less a TV's margins.
    pub(super) safe: egui::Rect,
    pub(super) is_themed: bool,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            board: Rect::from_corners(Vec2::ZERO, DESIGN_SIZE),
            cards: default(),
            zoom: 1.0,
            is_typing: false,
            widgets: Vec::new(),
            focus: None,
            lit: Vec::new(),
            pointed_card: None,
            clearing: default(),
            webcam: None,
            panels: Vec::new(),
            screen: egui::Rect::ZERO,
            safe: egui::Rect::ZERO,
            is_themed: false,
        }
    }
}

impl Frame {
    /// Whether a panel lies over this pixel. What happens there never reaches the board.
    pub fn covers(&self, pixel: Vec2) -> bool {
        self.panels.iter().any(|panel| panel.contains(pixel))
    }

    pub fn to_pixel(&self, point: egui::Pos2) -> Vec2 {
        Vec2::new(point.x, point.y) * self.zoom
    }

    pub fn to_point(&self, pixel: Vec2) -> egui::Pos2 {
        egui::pos2(pixel.x, pixel.y) / self.zoom
    }

    pub fn to_pixels(&self, rect: egui::Rect) -> Rect {
        Rect::from_corners(self.to_pixel(rect.min), self.to_pixel(rect.max))
    }

    pub fn set_board(&mut self, rect: egui::Rect) {
        self.board = self.to_pixels(rect);
    }

    pub fn board_in_points(&self) -> egui::Rect {
        egui::Rect::from_min_max(self.to_point(self.board.min), self.to_point(self.board.max))
    }

    /// The webcam's corner, if that is at the right.
    pub fn webcam_at_right(&self) -> Option<egui::Rect> {
        self.webcam.filter(|corner| corner.center().x > self.safe.center().x)
    }

    /// The sidebar's backing, which reaches the edges of the screen, and the room for its contents.
    pub fn sidebar(&self) -> (egui::Rect, egui::Rect) {
        let bottom = self.webcam_at_right().map_or(self.screen.bottom(), |corner| corner.top());
        let whole = self.screen.with_min_x(self.safe.right() - SIDEBAR_WIDTH).with_max_y(bottom);
        (whole, whole.intersect(self.safe))
    }

    /// The part of the screen that the sidebar leaves.
    pub fn beside_sidebar(&self) -> egui::Rect {
        self.safe.with_max_x(self.sidebar().0.left())
    }

    /// What is left of an area beside the webcam's corner.
    pub fn beside_webcam(&self, area: egui::Rect) -> egui::Rect {
        match (self.webcam, self.webcam_at_right()) {
            (_, Some(corner)) => area.with_max_x(area.right().min(corner.left())),
            (Some(corner), _) => area.with_min_x(area.left().max(corner.right())),
            (None, _) => area,
        }
    }

    /// Gives a note room over the board, near a point. On a board with none, it lies over the panels.
    pub fn place_note(&mut self, size: egui::Vec2, near: egui::Pos2) -> egui::Rect {
        let room = self.board_in_points().intersect(self.safe).shrink(4.0);
        let docked = || {
            let corner =
                egui::Align2::RIGHT_TOP.align_size_within_rect(size, self.safe.shrink(4.0));
            self.clearing.find(size, corner.center(), self.safe).unwrap_or(corner)
        };
        let rect = self.clearing.find(size, near, room).unwrap_or_else(docked);
        self.clearing.placed.push(rect);
        rect
    }
}
