//! The little picture of a key or a button, as it looks on the device in use.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, Shape, Stroke, StrokeKind, Ui, vec2};

use super::{text, theme};
use crate::app::common::{Action, Device, Settings};

const HEIGHT: f32 = 24.0;

/// USB vendor ids.
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

#[derive(Clone, Debug, PartialEq)]
pub enum Glyph {
    Key(String),
    /// A round button with a letter.
    Face(&'static str, Color32),
    /// A PlayStation button: a cross, or an outline with so many corners.
    Cross,
    Outline(u8, Color32),
    Arrow(GamepadButton),
    Mouse {
        is_left: bool,
    },
}

#[derive(SystemParam)]
pub struct Glyphs<'w, 's> {
    pub device: Res<'w, Device>,
    settings: Res<'w, Settings>,
    pads: Query<'w, 's, &'static Gamepad>,
}

impl Glyphs<'_, '_> {
    /// What to press for an action on this device. Beside a mouse lies a keyboard.
    pub fn on(&self, device: Device, action: Action) -> Option<Glyph> {
        let bindings = &self.settings.bindings;
        match (device, action) {
            (Device::Mouse, Action::Confirm | Action::Next) => {
                Some(Glyph::Mouse { is_left: action == Action::Confirm })
            }
            (Device::Mouse | Device::Keys, _) => {
                bindings.keys().find(|it| it.0 == action).map(|it| Glyph::key(it.1))
            }
            (Device::Pad(pad), _) => {
                let vendor = self.pads.get(pad).ok().and_then(Gamepad::vendor_id);
                bindings.buttons().find(|it| it.0 == action).map(|it| Glyph::button(it.1, vendor))
            }
        }
    }

    pub fn of(&self, action: Action) -> Option<Glyph> {
        self.on(*self.device, action)
    }
}

impl Glyph {
    pub fn key(key: KeyCode) -> Self {
        let name = format!("{key:?}");
        match key {
            KeyCode::ArrowUp => Self::Arrow(GamepadButton::DPadUp),
            KeyCode::ArrowRight => Self::Arrow(GamepadButton::DPadRight),
            KeyCode::ArrowDown => Self::Arrow(GamepadButton::DPadDown),
            KeyCode::ArrowLeft => Self::Arrow(GamepadButton::DPadLeft),
            KeyCode::Escape => Self::Key("Esc".into()),
            _ => Self::Key(name.trim_start_matches("Key").trim_start_matches("Digit").into()),
        }
    }

    pub fn button(button: GamepadButton, vendor: Option<u16>) -> Self {
        use GamepadButton::*;
        const GREEN: Color32 = Color32::from_rgb(0x7f, 0xd0, 0x6a);
        const RED: Color32 = Color32::from_rgb(0xff, 0x7a, 0x6b);
        const BLUE: Color32 = Color32::from_rgb(0x7d, 0xb4, 0xff);
        const PINK: Color32 = Color32::from_rgb(0xff, 0x9c, 0xd8);
        let [xbox, sony, nintendo] = match button {
            DPadUp | DPadRight | DPadDown | DPadLeft => return Self::Arrow(button),
            South => [Self::Face("A", GREEN), Self::Cross, Self::Face("B", theme::TEXT)],
            East => [Self::Face("B", RED), Self::Outline(20, RED), Self::Face("A", theme::TEXT)],
            West => [Self::Face("X", BLUE), Self::Outline(4, PINK), Self::Face("Y", theme::TEXT)],
            North => [
                Self::Face("Y", theme::GOLD),
                Self::Outline(3, GREEN),
                Self::Face("X", theme::TEXT),
            ],
            _ => match button {
                LeftTrigger => ["LB", "L1", "L"],
                RightTrigger => ["RB", "R1", "R"],
                LeftTrigger2 => ["LT", "L2", "ZL"],
                RightTrigger2 => ["RT", "R2", "ZR"],
                LeftThumb => ["LS", "L3", "LS"],
                RightThumb => ["RS", "R3", "RS"],
                Select => ["View", "Share", "−"],
                Start => ["Menu", "Options", "+"],
                _ => return Self::Key(format!("{button:?}")),
            }
            .map(|name| Self::Key(name.into())),
        };
        match vendor {
            Some(SONY) => sony,
            Some(NINTENDO) => nintendo,
            _ => xbox,
        }
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        match self {
            Self::Key(name) => {
                let galley = ui.painter().layout_no_wrap(
                    name.clone(),
                    theme::bold(theme::SMALL),
                    theme::TEXT,
                );
                (galley.size().x + 12.0).max(HEIGHT)
            }
            Self::Mouse { .. } => 16.0,
            _ => HEIGHT,
        }
    }

    pub fn paint(&self, ui: &Ui, room: egui::Rect) {
        let (painter, centre) = (ui.painter(), room.center());
        let rect = egui::Rect::from_center_size(centre, vec2(self.width(ui), HEIGHT));
        let radius = if matches!(self, Self::Key(_) | Self::Arrow(_)) { 5.0 } else { HEIGHT / 2.0 };
        painter.rect(rect, radius, theme::WELL, Stroke::new(1.2, theme::DIM), StrokeKind::Inside);
        let write = |name: &str, ink| {
            text::line(ui, rect, Align2::CENTER_CENTER, name, theme::bold(theme::SMALL), ink)
        };
        let polygon = |corners: u8, turn: f32| -> Vec<_> {
            let corner =
                |index: u8| (f32::from(index) / f32::from(corners) + turn) * std::f32::consts::TAU;
            (0..corners).map(|index| centre + egui::Vec2::angled(corner(index)) * 6.5).collect()
        };
        match *self {
            Self::Key(ref name) => _ = write(name, theme::TEXT),
            Self::Face(letter, ink) => _ = write(letter, ink),
            Self::Cross => {
                let ends = polygon(4, 0.125);
                painter.line_segment([ends[0], ends[2]], Stroke::new(1.8, Color32::LIGHT_BLUE));
                painter.line_segment([ends[1], ends[3]], Stroke::new(1.8, Color32::LIGHT_BLUE));
            }
            Self::Outline(corners, ink) => {
                let upright = if corners == 3 { 0.75 } else { 0.125 };
                painter.add(Shape::closed_line(polygon(corners, upright), Stroke::new(1.8, ink)));
            }
            Self::Arrow(button) => {
                let clockwise =
                    [GamepadButton::DPadRight, GamepadButton::DPadDown, GamepadButton::DPadLeft];
                let quarters = clockwise.iter().position(|&it| it == button).unwrap_or(3);
                painter.add(Shape::convex_polygon(
                    polygon(3, quarters as f32 / 4.0),
                    theme::TEXT,
                    Stroke::NONE,
                ));
            }
            Self::Mouse { is_left } => {
                let (left, right) =
                    rect.with_max_y(centre.y - 1.0).split_left_right_at_fraction(0.5);
                painter.with_clip_rect(if is_left { left } else { right }).rect_filled(
                    rect.shrink(1.0),
                    radius,
                    theme::GOLD,
                );
                painter.hline(rect.x_range(), centre.y - 1.0, Stroke::new(1.0, theme::DIM));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lower_button_is_named_as_its_maker_names_it() {
        assert!(matches!(Glyph::button(GamepadButton::South, Some(0x045e)), Glyph::Face("A", _)));
        assert!(matches!(Glyph::button(GamepadButton::South, Some(NINTENDO)), Glyph::Face("B", _)));
        assert_eq!(Glyph::button(GamepadButton::South, Some(SONY)), Glyph::Cross);
    }
}
