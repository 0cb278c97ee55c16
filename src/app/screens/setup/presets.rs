//! The page on which the player's own presets are saved and deleted.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::rules::in_play;
use crate::{
    app::{
        common::{OwnPreset, OwnPresets},
        ui::{
            Button, Stop, card, scroll, section,
            text::{self, cut_right, cut_top},
            text_field,
            theme::{self, GAP},
        },
    },
    rules::RuleSet,
    view::text::{Texts, t},
};

const BUTTON: f32 = 92.0;

#[derive(Default)]
pub struct Editor {
    name: String,
    /// The preset whose deletion waits for an answer.
    doomed: Option<usize>,
}

impl Editor {
    /// Returns the rules to go back to the set-up with, once some are saved or chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        texts: &Texts,
        [left, right]: [Rect; 2],
        own: &mut OwnPresets,
        rules: RuleSet,
    ) -> Option<RuleSet> {
        let mut chosen = None;
        scroll(ui, "own/new", left, |ui| {
            chosen = self.save(ui, texts, own, rules).then_some(rules);
            in_play(ui, texts, rules);
        });
        scroll(ui, "own/saved", right, |ui| chosen = chosen.or(self.list(ui, texts, own)));
        chosen
    }

    fn save(&mut self, ui: &mut Ui, texts: &Texts, own: &mut OwnPresets, rules: RuleSet) -> bool {
        section(ui, &t!(texts, "own-new"));
        // With a pad, it is quicker not to type a name.
        let numbered = (1..).map(|number| t!(texts, "own-unnamed", number = number));
        let unnamed = { numbered }.find(|name| own.position(name).is_none()).unwrap_or_default();
        let mut row = text::strip(ui, 42.0);
        let place = cut_right(&mut row, 130.0);
        cut_right(&mut row, GAP);
        text_field(ui, "own/name", row, &mut self.name, &unnamed, OwnPreset::LONGEST_NAME);
        let name = if self.name.trim().is_empty() { &unnamed } else { self.name.trim() };
        let label = if own.position(name).is_some() { "own-replace" } else { "own-save" };
        let has_room = own.has_room_for(name);
        let button = Button::new("own/save", t!(texts, label)).primary(true).enabled(has_room);
        let is_saved = button.show_at(ui, place).pressed.is_some();
        if is_saved {
            own.save(name.into(), rules);
        }
        let (most, letters) = (OwnPresets::MOST, OwnPreset::LONGEST_NAME);
        let (note, ink) = match has_room {
            true => (t!(texts, "own-limits", most = most, letters = letters), theme::DIM),
            false => (t!(texts, "own-full", most = most), theme::ALARM),
        };
        text::paragraph(ui, &note, theme::body(16.0), ink);
        is_saved
    }

    fn list(&mut self, ui: &mut Ui, texts: &Texts, own: &mut OwnPresets) -> Option<RuleSet> {
        section(ui, &t!(texts, "own-saved", saved = own.0.len(), most = OwnPresets::MOST));
        if own.0.is_empty() {
            text::paragraph(ui, &t!(texts, "own-none"), theme::body(16.0), theme::DIM);
        }
        let (mut chosen, mut deleted) = (None, None);
        for (index, preset) in own.0.iter().enumerate() {
            let (is_chosen, corner) = entry(ui, texts, index, preset);
            chosen = chosen.or(is_chosen.then(|| preset.rules()));
            deleted = deleted.or(self.deletes(ui, texts, index, corner).then_some(index));
        }
        if let Some(index) = deleted {
            own.0.remove(index);
        }
        chosen
    }

    /// "Keep it" takes the place of "Delete", so that a double press deletes nothing.
    fn deletes(&mut self, ui: &Ui, texts: &Texts, index: usize, mut room: Rect) -> bool {
        let is_asked = self.doomed == Some(index);
        let label = t!(texts, if is_asked { "delete-no" } else { "delete" });
        let first = Button::new(format!("own/{index}/delete"), label).selected(is_asked);
        if first.show_at(ui, cut_right(&mut room, BUTTON)).pressed.is_some() {
            self.doomed = (!is_asked).then_some(index);
        }
        cut_right(&mut room, GAP);
        let second = Button::new(format!("own/{index}/yes"), t!(texts, "delete"));
        let deletes = is_asked && second.show_at(ui, room).pressed.is_some();
        self.doomed.take_if(|_| deletes).is_some()
    }
}

/// Returns whether it was pressed, and the room for its buttons.
fn entry(ui: &mut Ui, texts: &Texts, index: usize, preset: &OwnPreset) -> (bool, Rect) {
    const PADDING: f32 = 8.0;
    let mut about = texts.rules(preset.rules());
    if preset.has_unknown_rules() {
        about = format!("{about}\n{}", t!(texts, "own-unknown"));
    }
    let width = ui.available_width() - 2.0 * PADDING - 8.0;
    let about = ui.painter().layout(about, theme::body(theme::SMALL), theme::DIM, width);
    let frame = text::strip(ui, Button::HEIGHT + about.size().y + 2.0 * PADDING + 4.0);
    card(ui.painter(), frame, theme::PANEL, theme::FRAME, false);
    let mut rest = frame.shrink(PADDING);
    let mut title = cut_top(&mut rest, Button::HEIGHT);
    ui.painter().galley(rest.min + vec2(4.0, 4.0), about, theme::DIM);
    let buttons = cut_right(&mut title, 2.0 * BUTTON + GAP);
    cut_right(&mut title, GAP);
    let touch = Stop::new(format!("own/{index}/use"), title).touch(ui);
    if touch.is_lit {
        ui.painter().rect_filled(title, theme::RADIUS, theme::LIT);
    }
    let (line, font) = (title.shrink2(vec2(4.0, 0.0)), theme::bold(theme::BODY));
    text::line(ui, line, Align2::LEFT_CENTER, &preset.name(), font, theme::TEXT);
    (touch.pressed.is_some(), buttons)
}
