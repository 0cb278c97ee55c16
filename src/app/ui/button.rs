//! The button.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Sense, Ui, Vec2, vec2};

use super::{
    Glyph, Stop, Touch, card,
    text::{self, cut_left, square_in},
    theme, tinted_picture,
};
use crate::view::art::Picture;

const PADDING: f32 = 13.0;
const SPACE: f32 = 7.0;

pub struct Button {
    key: String,
    label: String,
    icon: Option<Picture>,
    glyph: Option<Glyph>,
    height: f32,
    is_primary: bool,
    is_first: bool,
    is_selected: bool,
    is_enabled: bool,
}

impl Button {
    /// Unless another is set.
    pub const HEIGHT: f32 = 38.0;

    /// The key tells it from every other widget on the screen, in any language.
    pub fn new(key: impl Into<String>, label: impl Into<String>) -> Self {
        let (key, label) = (key.into(), label.into());
        Self {
            key,
            label,
            icon: None,
            glyph: None,
            height: Self::HEIGHT,
            is_primary: false,
            is_first: false,
            is_selected: false,
            is_enabled: true,
        }
    }

    /// The gold one, on which focus starts.
    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, is_first: is_primary, ..self }
    }

    pub fn first(self, is_first: bool) -> Self {
        Self { is_first, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn icon(self, icon: impl Into<Picture>) -> Self {
        Self { icon: Some(icon.into()), ..self }
    }

    pub fn unlabelled(self) -> Self {
        Self { label: String::new(), ..self }
    }

    /// The key or button that does the same.
    pub fn glyph(self, glyph: Option<Glyph>) -> Self {
        Self { glyph, ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    fn font(&self) -> FontId {
        match self.height > 45.0 {
            true => theme::heading(22.0),
            false if self.is_primary => theme::bold(theme::BODY),
            false => theme::body(theme::BODY),
        }
    }

    /// The widths of the glyph, the icon and the label, each with the space after it.
    fn widths(&self, ui: &Ui) -> [f32; 3] {
        let label =
            ui.painter().layout_no_wrap(self.label.clone(), self.font(), theme::TEXT).size().x;
        let glyph = self.glyph.as_ref().map_or(0.0, |glyph| glyph.width(ui));
        let icon = self.icon.map_or(0.0, |_| self.height - 10.0);
        [glyph, icon, label.ceil()].map(|width| if width > 0.0 { width + SPACE } else { 0.0 })
    }

    pub fn size(&self, ui: &Ui) -> Vec2 {
        let padding = if self.label.is_empty() { 5.0 } else { PADDING };
        vec2(self.widths(ui).iter().sum::<f32>() - SPACE + 2.0 * padding, self.height)
    }

    /// Adds it at its own width, and says whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let (rect, _) = ui.allocate_exact_size(self.size(ui), Sense::hover());
        self.show_at(ui, rect).pressed.is_some()
    }

    /// Adds it at the full width, and says whether it was pressed.
    pub fn show_wide(self, ui: &mut Ui) -> bool {
        let rect = text::strip(ui, self.height);
        self.show_at(ui, rect).pressed.is_some()
    }

    pub fn show_at(self, ui: &Ui, rect: Rect) -> Touch {
        let stop = Stop::new(&*self.key, rect).first(self.is_first);
        let touch = if self.is_enabled { stop } else { stop.passive() }.touch(ui);
        let is_lit = touch.is_lit && self.is_enabled;
        let (fill, border, ink) = match self {
            Self { is_enabled: false, .. } => {
                (theme::PANEL, theme::CARD, theme::DIM.gamma_multiply(0.55))
            }
            Self { is_primary: true, .. } if is_lit => {
                (theme::GOLD.lerp_to_gamma(theme::TEXT, 0.45), theme::TEXT, theme::INK)
            }
            Self { is_primary: true, .. } => (theme::GOLD, theme::BRASS, theme::INK),
            Self { is_selected: true, .. } => (theme::LIT, theme::GOLD, theme::GOLD),
            _ if is_lit => (theme::LIT, theme::BRASS, theme::TEXT),
            _ => (theme::CARD, theme::FRAME, theme::TEXT),
        };
        card(ui.painter(), rect, fill, border, false);
        let [glyph, icon, label] = self.widths(ui);
        let width = (glyph + icon + label - SPACE).min(rect.width() - 10.0);
        let mut rest = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        let (glyph, icon) = (cut_left(&mut rest, glyph), cut_left(&mut rest, icon));
        if let Some(own) = &self.glyph {
            own.paint(ui, glyph.with_max_x(glyph.right() - SPACE));
        }
        if let Some(picture) = self.icon {
            let tint = Color32::WHITE.gamma_multiply(if self.is_enabled { 1.0 } else { 0.4 });
            tinted_picture(
                ui.painter(),
                picture,
                square_in(icon.with_max_x(icon.right() - SPACE), self.height - 10.0),
                tint,
            );
        }
        if !self.label.is_empty() {
            text::line(
                ui,
                rest.expand2(vec2(0.5, 0.0)),
                Align2::CENTER_CENTER,
                &self.label,
                self.font(),
                ink,
            );
        }
        touch
    }
}
