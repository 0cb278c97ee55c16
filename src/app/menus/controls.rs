//! The settings' pages for keys and pads.

use bevy_egui::egui::{Align2, Ui};

use super::settings::{percentage, toggle};
use crate::{
    app::{
        common::{Action, Bindings, Rebinding},
        ui::{
            Button, Glyph, Stop,
            text::{self, cut_right},
            theme,
        },
    },
    view::text::{Texts, id_of, t},
};

const DEAD_ZONES: [f32; 9] = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

pub fn keys(ui: &mut Ui, texts: &Texts, bindings: &mut Bindings, rebinding: &mut Rebinding) {
    let rows: Vec<_> = bindings.keys().map(|(action, key)| (action, Glyph::key(key))).collect();
    table(ui, texts, &rows, Rebinding::Key, rebinding);
    if Button::new("keys-reset", t!(texts, "controls-reset")).show(ui) {
        bindings.reset_keys();
    }
}

pub fn pad(
    ui: &mut Ui,
    texts: &Texts,
    bindings: &mut Bindings,
    rebinding: &mut Rebinding,
    vendor: Option<u16>,
) {
    percentage(ui, texts, "set-jump-dead-zone", &mut bindings.jump_dead_zone, &DEAD_ZONES);
    percentage(ui, texts, "set-pan-dead-zone", &mut bindings.pan_dead_zone, &DEAD_ZONES);
    toggle(ui, texts, "set-rumble", &mut bindings.rumble);
    let rows: Vec<_> = bindings
        .buttons()
        .map(|(action, button)| (action, Glyph::button(button, vendor)))
        .collect();
    table(ui, texts, &rows, Rebinding::Button, rebinding);
    if Button::new("pad-reset", t!(texts, "controls-reset")).show(ui) {
        bindings.reset_buttons();
    }
}

/// Two columns of actions. Pressing one makes it wait for its new key or button.
fn table(
    ui: &mut Ui,
    texts: &Texts,
    rows: &[(Action, Glyph)],
    waiting_for: fn(Action) -> Rebinding,
    rebinding: &mut Rebinding,
) {
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(2))) {
            for (action, glyph) in rows {
                let rect = text::strip(ui, 31.0);
                let id = id_of("action", action);
                let touch = Stop::new(&*id, rect).touch(ui);
                let is_waiting = *rebinding == waiting_for(*action);
                ui.painter().rect_filled(
                    rect,
                    6.0,
                    if touch.is_lit || is_waiting { theme::LIT } else { theme::CARD },
                );
                let mut rest = rect.shrink2([9.0, 0.0].into());
                glyph.paint(ui, cut_right(&mut rest, glyph.width(ui)));
                let (label, ink) = if is_waiting {
                    ("controls-press", theme::GOLD)
                } else {
                    (id.as_str(), theme::TEXT)
                };
                text::line(
                    ui,
                    rest,
                    Align2::LEFT_CENTER,
                    &t!(texts, label),
                    theme::body(17.0),
                    ink,
                );
                if touch.pressed.is_some() {
                    *rebinding = waiting_for(*action);
                }
            }
        }
    });
}
