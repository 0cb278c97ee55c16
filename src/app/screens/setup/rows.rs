//! A row of a box: a picture, a name, a sentence and a switch.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Galley, Rect, Ui, vec2};

use crate::{
    app::ui::{
        Stop,
        text::{cut_left, cut_right, square_in},
        theme, tinted_picture, toggle,
    },
    view::book::Plate,
};

const PADDING: f32 = 6.0;
const PICTURE: f32 = 52.0;
/// The room beside the words, for the picture and for the switch.
const LEFT: f32 = PICTURE + 10.0;
const RIGHT: f32 = 50.0;

/// Its words are laid out first, so that the box round it can be measured.
pub struct Row {
    key: String,
    picture: Option<Plate>,
    indent: f32,
    lines: Vec<Arc<Galley>>,
    /// How far its switch is thrown, from 0 to 1.
    share: f32,
}

pub enum Rank {
    /// It switches the whole box.
    Heading,
    Rule(Plate),
    Variant,
}

#[derive(Default)]
pub struct Words {
    pub title: String,
    pub about: String,
    /// What it adds to a game's tiles and time.
    pub adds: String,
}

impl Row {
    pub fn new(ui: &Ui, key: String, rank: Rank, words: Words, share: f32, width: f32) -> Self {
        let ink = if share > 0.0 { theme::TEXT } else { theme::DIM };
        let (picture, indent, font, ink) = match rank {
            Rank::Heading => (None, 0.0, theme::heading(19.0), theme::GOLD),
            Rank::Rule(picture) => (Some(picture), LEFT, theme::bold(theme::BODY), ink),
            Rank::Variant => (None, LEFT, theme::bold(16.0), ink),
        };
        let small = theme::body(theme::SMALL);
        let lines = [
            (words.title, font, ink),
            (words.about, small.clone(), theme::DIM),
            (words.adds, small, theme::GOLD.lerp_to_gamma(theme::BRASS, 0.5)),
        ];
        let room = width - indent - RIGHT - 2.0 * PADDING;
        let lines = lines.into_iter().filter(|(words, ..)| !words.is_empty());
        let lines = lines.map(|(words, font, ink)| ui.painter().layout(words, font, ink, room));
        Self { key, picture, indent, lines: lines.collect(), share }
    }

    pub fn height(&self) -> f32 {
        self.words_height().max(self.picture.map_or(0.0, |_| PICTURE)) + 8.0
    }

    fn words_height(&self) -> f32 {
        self.lines.iter().map(|line| line.size().y).sum()
    }

    /// Returns whether it was pressed.
    pub fn show(&self, ui: &Ui, rect: Rect, is_first: bool) -> bool {
        let touch = Stop::new(&*self.key, rect).first(is_first).touch(ui);
        if touch.is_lit {
            ui.painter().rect_filled(rect, theme::RADIUS, theme::LIT);
        }
        let mut rest = rect.shrink2(vec2(PADDING, 0.0));
        let left = cut_left(&mut rest, self.indent);
        if let Some(picture) = self.picture {
            let slot = square_in(left.with_max_x(left.left() + PICTURE), PICTURE);
            plate(ui, picture, slot, self.share > 0.0);
        }
        toggle(ui, touch.response.id, cut_right(&mut rest, RIGHT - 8.0).center(), self.share);
        let mut corner = rest.left_center() - vec2(0.0, self.words_height() / 2.0);
        for line in &self.lines {
            ui.painter().galley(corner, line.clone(), theme::TEXT);
            corner.y += line.size().y;
        }
        touch.pressed.is_some()
    }
}

/// A rule's picture, in shadow while the rule is off.
pub fn plate(ui: &Ui, plate: Plate, slot: Rect, is_on: bool) {
    /// Dark pieces need a ground, as they have on the board.
    const MEADOW: Color32 = Color32::from_rgb(0x7d, 0x9a, 0x4c);
    let tint = Color32::from_gray(if is_on { 255 } else { 200 });
    let is_piece = !matches!(plate, Plate::Tile(..));
    if is_piece {
        ui.painter().rect_filled(slot, 3.0, MEADOW * tint);
    }
    tinted_picture(ui.painter(), plate.picture(), slot, tint);
}
