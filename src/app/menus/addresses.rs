//! A running broadcast's addresses, to be copied or scanned.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, Id, Rect, Ui, emath::GuiRounding, vec2};
use qrcode::QrCode;

use crate::{
    app::ui::{
        Button, section,
        text::{self, cut_left, cut_right, square_in},
        theme::{self, GAP},
    },
    broadcast::Broadcast,
    view::text::{Texts, t},
};

const ROW: f32 = 36.0;
const CODE: f32 = 190.0;

pub fn show(ui: &mut Ui, texts: &Texts, broadcast: &Broadcast, is_public: bool) {
    section(ui, &t!(texts, "stream-viewers", count = broadcast.viewers()));
    ui.ctx().request_repaint_after(Duration::from_secs(1));
    let addresses = broadcast.addresses();
    let pages =
        [("spectators", Some(&addresses.spectators)), ("network", addresses.network.as_ref())];
    let overlays = addresses.overlays.iter().map(|(name, url)| (*name, Some(url)));
    let rows: Vec<_> =
        pages.into_iter().chain(overlays).filter_map(|(name, url)| Some((name, url?))).collect();
    let mut rest = text::strip(ui, rows.len() as f32 * ROW).shrink2(vec2(8.0, 0.0));
    if let Some(url) = &addresses.network {
        qr_code(ui, square_in(cut_right(&mut rest, CODE), CODE), url);
        cut_right(&mut rest, 2.0 * GAP);
    }
    for (name, url) in rows {
        row(ui, text::cut_top(&mut rest, ROW).shrink2(vec2(0.0, 2.0)), texts, name, url);
    }
    let (id, ink) = match addresses.network {
        None if is_public => ("stream-no-network", theme::ALARM),
        _ => ("stream-overlays-about", theme::DIM),
    };
    text::paragraph(ui, &t!(texts, id), theme::body(theme::SMALL), ink);
}

fn row(ui: &Ui, mut rect: Rect, texts: &Texts, name: &str, url: &str) {
    copy_button(ui, cut_right(&mut rect, 104.0), texts, name, url);
    let title = t!(texts, format!("stream-address-{name}"));
    text::line(
        ui,
        cut_left(&mut rect, 170.0),
        Align2::LEFT_CENTER,
        &title,
        theme::bold(17.0),
        theme::TEXT,
    );
    text::line(ui, rect, Align2::LEFT_CENTER, url, theme::body(17.0), theme::DIM);
}

pub fn copy_button(ui: &Ui, rect: Rect, texts: &Texts, name: &str, url: &str) {
    let memory = Id::new("copied address");
    let is_copied = ui.data(|data| data.get_temp::<String>(memory)).is_some_and(|it| it == url);
    let label = t!(texts, if is_copied { "stream-copied" } else { "stream-copy" });
    let button = Button::new(format!("copy/{name}"), label).selected(is_copied);
    if button.show_at(ui, rect).pressed.is_some() {
        ui.ctx().copy_text(url.into());
        ui.data_mut(|data| data.insert_temp(memory, url.to_owned()));
    }
}

pub fn qr_code(ui: &Ui, rect: Rect, url: &str) {
    /// The standard asks for so many light modules round a code.
    const QUIET: usize = 4;
    let Ok(code) = QrCode::new(url) else { return };
    // Whole pixels, or the modules would blur.
    let pixel = 1.0 / ui.pixels_per_point();
    let module = (rect.width() / (code.width() + 2 * QUIET) as f32 / pixel).floor() * pixel;
    let corner =
        square_in(rect, module * code.width() as f32).min.round_to_pixels(ui.pixels_per_point());
    ui.painter().rect_filled(rect, 4.0, Color32::WHITE);
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        let offset = vec2((index % code.width()) as f32, (index / code.width()) as f32) * module;
        if colour == qrcode::Color::Dark {
            ui.painter().rect_filled(
                Rect::from_min_size(corner + offset, vec2(module, module)),
                0.0,
                Color32::BLACK,
            );
        }
    }
}
