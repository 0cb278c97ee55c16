//! The turn clock's faces.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use crate::{
    app::{
        seats::URGENT,
        table::Table,
        ui::{
            card, picture,
            text::{self, cut_bottom, cut_left, cut_right, square_in},
            theme, track,
        },
    },
    host::Clock,
    view::{
        art::Motif,
        text::{Texts, minutes_and_seconds},
    },
};

pub const LARGE: f32 = 88.0;

fn ink(remaining: Duration) -> Color32 {
    if remaining < URGENT { theme::ALARM } else { theme::TEXT }
}

/// Writes what is left of a countdown at the right of a rectangle, and cuts that off.
pub fn digits(ui: &Ui, rect: &mut Rect, remaining: Duration, size: f32) {
    // A fixed width, since the digits differ in theirs.
    let time = minutes_and_seconds(remaining);
    let room = cut_right(rect, size * (0.6 * time.len() as f32 - 0.3));
    text::line(ui, room, Align2::RIGHT_CENTER, &time, theme::bold(size), ink(remaining));
}

pub fn large(ui: &Ui, rect: Rect, texts: &Texts, table: &Table, clock: Clock) {
    card(ui.painter(), rect, theme::PANEL, theme::BRASS, true);
    let (player, mut rest) = (table.player(clock.seat), rect.shrink2(vec2(14.0, 10.0)));
    track(ui, cut_bottom(&mut rest, 8.0), clock.remaining.div_duration_f32(clock.length));
    digits(ui, &mut rest, clock.remaining, 50.0);
    picture(ui.painter(), Motif::Emblem(player.colour), square_in(cut_left(&mut rest, 40.0), 40.0));
    let room = rest.shrink2(vec2(6.0, 0.0));
    text::line(
        ui,
        room,
        Align2::LEFT_CENTER,
        &texts.player(player),
        theme::heading(24.0),
        theme::TEXT,
    );
}
