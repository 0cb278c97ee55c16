//! Putting words on a panel.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Sense, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::theme::{self, SMALL};

/// One line that fits `width`: in smaller letters if need be, and only then cut short.
pub fn fitted(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    let natural = painter.layout_no_wrap(text.into(), font.clone(), colour);
    if natural.size().x <= width {
        return natural;
    }
    // Whole sizes only, since each size takes room in the font atlas.
    let size = (font.size * 0.97 * width / natural.size().x).floor().max(SMALL);
    let mut job = LayoutJob::simple_singleline(text.into(), FontId { size, ..font }, colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    painter.layout_job(job)
}

/// Paints one line inside a rectangle, and returns the room that it took.
pub fn line(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
    let galley = fitted(ui.painter(), text, font, colour, rect.width());
    let own = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(own.min, galley, colour);
    own
}

/// Paints wrapped text in the middle of a rectangle's height, cut short where that ends.
pub fn clamped(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32) {
    let rows = (rect.height() / (font.size * 1.15)).max(1.0) as usize;
    let mut job = LayoutJob::simple(text.into(), font, colour, rect.width().max(1.0));
    (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, rows == 1);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect).min,
        galley,
        colour,
    );
}

/// Adds wrapped text below what the `ui` already holds.
pub fn paragraph(ui: &mut Ui, text: &str, font: FontId, colour: Color32) -> Rect {
    let galley = ui.painter().layout(text.into(), font, colour, ui.available_width());
    let (rect, _) = ui.allocate_exact_size(galley.size(), Sense::hover());
    ui.painter().galley(rect.min, galley, colour);
    rect
}

/// Words on the board itself, outlined so that they can be read on anything.
pub fn outlined(painter: &Painter, at: Pos2, text: &str, font: FontId, colour: Color32) {
    let galley = painter.layout_no_wrap(text.into(), font.clone(), colour);
    let corner = at - galley.size() / 2.0;
    for (x, y) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let offset = vec2(x as f32, y as f32) * (font.size / 16.0);
        painter.galley_with_override_text_color(corner + offset, galley.clone(), theme::WELL);
    }
    painter.galley(corner, galley, colour);
}

/// Takes a full-width strip of this height from the `ui`.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

/// Cuts a piece of this width off the left of a rectangle.
pub fn cut_left(rect: &mut Rect, width: f32) -> Rect {
    let (piece, rest) = rect.split_left_right_at_x(rect.left() + width);
    *rect = rest;
    piece
}

pub fn cut_right(rect: &mut Rect, width: f32) -> Rect {
    let (rest, piece) = rect.split_left_right_at_x(rect.right() - width);
    *rect = rest;
    piece
}

pub fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let (piece, rest) = rect.split_top_bottom_at_y(rect.top() + height);
    *rect = rest;
    piece
}

pub fn cut_bottom(rect: &mut Rect, height: f32) -> Rect {
    let (rest, piece) = rect.split_top_bottom_at_y(rect.bottom() - height);
    *rect = rest;
    piece
}

/// A square of this side in the middle of a rectangle.
pub fn square_in(rect: Rect, side: f32) -> Rect {
    Rect::from_center_size(rect.center(), vec2(side, side))
}
