//! Where the board runs under the prompt, the bar or the column, a mat ends it at a clean edge.
//! No square is then half hidden by a button, and the webcam's corner stays free.

use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Stroke, StrokeKind};

use crate::app::{
    board::View,
    common::Screen,
    ui::{Kit, mat, panel, theme},
};

pub fn show(mut kit: Kit, view: Res<View>, screen: Res<State<Screen>>) -> Result {
    let (ctx, safe) = kit.open()?;
    let (whole, board) = (ctx.content_rect(), kit.frame.board_in_points());
    let extent = view.extent();
    let extent =
        egui::Rect::from_min_max(kit.frame.to_point(extent.min), kit.frame.to_point(extent.max));
    let strips = [
        ("mat/top", whole.with_max_y(board.top()), extent.top() < board.top() - 6.0),
        ("mat/bottom", whole.with_min_y(board.bottom()), extent.bottom() > board.bottom() + 6.0),
        ("mat/left", whole.with_max_x(board.left()), extent.left() < board.left() - 6.0),
        ("mat/right", whole.with_min_x(board.right()), extent.right() > board.right() + 6.0),
    ];
    for (key, strip, is_needed) in strips.into_iter().filter(|_| *screen == Screen::Play) {
        let opacity = ctx.animate_bool_with_time(Id::new(key), is_needed, 0.12);
        if opacity > 0.0 && strip.is_positive() {
            mat(&ctx, key, strip, theme::WELL.gamma_multiply(opacity));
        }
    }
    if let Some(corner) = kit.frame.webcam {
        let outer =
            if corner.left() > safe.left() { whole.right_bottom() } else { whole.left_bottom() };
        let corner = corner.union(egui::Rect::from_pos(outer));
        panel(&ctx, "webcam", corner, |ui| {
            ui.painter().rect(
                corner,
                0.0,
                theme::WELL,
                Stroke::new(1.5, theme::BRASS),
                StrokeKind::Inside,
            );
        });
    }
    Ok(())
}
