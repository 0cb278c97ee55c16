//! Rows of a form: headings, switches, steppers and bars.

use bevy_egui::egui::{Align2, Id, Pos2, Rect, Shape, Stroke, Ui, vec2};

use super::{
    Stop,
    text::{self, cut_left, cut_right},
    theme,
};
use crate::app::common::Device;

const PADDING: f32 = 8.0;
const TRACK: f32 = 38.0;

pub fn section(ui: &mut Ui, title: &str) {
    let rect = text::strip(ui, 30.0);
    let taken = text::line(ui, rect, Align2::LEFT_CENTER, title, theme::heading(20.0), theme::GOLD);
    ui.painter().hline(
        taken.right() + 10.0..=rect.right(),
        rect.center().y + 2.0,
        Stroke::new(1.0, theme::FRAME),
    );
}

/// A title, an explanation below it, and a switch before them. Returns whether it was thrown.
pub fn switch(ui: &mut Ui, key: &str, is_on: bool, title: &str, about: &str) -> bool {
    let indent = TRACK + 2.0 * PADDING + 4.0;
    let width = ui.available_width() - indent - PADDING;
    let ink = if is_on { theme::TEXT } else { theme::DIM };
    let title = ui.painter().layout(title.into(), theme::bold(theme::BODY), ink, width);
    let has_about = !about.is_empty();
    let about = ui.painter().layout(about.into(), theme::body(theme::SMALL), theme::DIM, width);
    let about_height = if has_about { about.size().y - 2.0 } else { 0.0 };
    let rect = text::strip(ui, title.size().y + about_height + 6.0);
    let touch = Stop::new(key, rect).touch(ui);
    let painter = ui.painter();
    if touch.is_lit {
        painter.rect_filled(rect, theme::RADIUS, theme::CARD);
    }
    let corner = rect.min + vec2(indent, 3.0);
    painter.galley(corner + vec2(0.0, title.size().y - 2.0), about, theme::DIM);
    painter.galley(corner, title, ink);

    let middle = rect.left_center() + vec2(PADDING + TRACK / 2.0, 0.0);
    toggle(ui, touch.response.id, middle, is_on.into());
    touch.pressed.is_some()
}

/// The picture of a switch that is thrown to a share, from 0 to 1.
pub fn toggle(ui: &Ui, id: Id, middle: Pos2, share: f32) {
    let (painter, track) = (ui.painter(), Rect::from_center_size(middle, vec2(TRACK, 20.0)));
    // Neither on nor off is shown as half way, whatever the share.
    let goal = if share.fract() == 0.0 { share } else { 0.5 };
    let thrown = ui.ctx().animate_value_with_time(id, goal, 0.1);
    painter.rect_filled(track.expand(1.0), 11.0, theme::FRAME);
    painter.rect_filled(track, 10.0, theme::WELL.lerp_to_gamma(theme::GOLD, thrown));
    let knob = track.left_center() + vec2(10.0 + thrown * (TRACK - 20.0), 0.0);
    painter.circle_filled(knob, 7.5, theme::DIM.lerp_to_gamma(theme::INK, (2.0 * thrown).min(1.0)));
}

/// A title, and a value between two arrows. Returns the step taken: -1, 0 or 1.
pub fn stepper(ui: &mut Ui, key: &str, title: &str, value: &str) -> i32 {
    let rect = text::strip(ui, 36.0);
    let touch = Stop::new(key, rect).sideways().touch(ui);
    if touch.is_lit {
        ui.painter().rect_filled(rect, theme::RADIUS, theme::CARD);
    }
    let mut rest = rect.shrink2(vec2(PADDING, 3.0));
    let mut well = cut_right(&mut rest, (rect.width() * 0.45).min(240.0));
    let middle = well.center().x;
    text::line(ui, rest, Align2::LEFT_CENTER, title, theme::bold(theme::BODY), theme::TEXT);
    ui.painter().rect_filled(well, theme::RADIUS, theme::WELL);
    arrow(ui, cut_left(&mut well, 30.0).center(), -1.0);
    arrow(ui, cut_right(&mut well, 30.0).center(), 1.0);
    text::line(ui, well, Align2::CENTER_CENTER, value, theme::body(theme::BODY), theme::TEXT);
    let is_on_left = touch
        .response
        .interact_pointer_pos()
        .is_some_and(|it| (rest.right()..middle).contains(&it.x));
    match touch.pressed {
        Some(Device::Mouse) if is_on_left => -1,
        Some(_) => 1,
        None => touch.nudge.signum(),
    }
}

/// A bar that is filled to a share, from 0 to 1.
pub fn track(ui: &Ui, rect: Rect, share: f32) {
    ui.painter().rect_filled(rect, 3.0, theme::WELL);
    if share > 0.0 {
        ui.painter().rect_filled(
            rect.split_left_right_at_fraction(share.min(1.0)).0,
            3.0,
            theme::GOLD,
        );
    }
}

fn arrow(ui: &Ui, at: Pos2, towards: f32) {
    let corners = [vec2(-3.0 * towards, -6.0), vec2(3.0 * towards, 0.0), vec2(-3.0 * towards, 6.0)];
    ui.painter().add(Shape::line(corners.map(|it| at + it).into(), Stroke::new(2.0, theme::GOLD)));
}
