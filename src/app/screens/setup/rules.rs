//! The rules at a glance: presets to choose from, and what is in play.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{Form, Page, rows::plate};
use crate::{
    app::{
        common::{Draft, OwnPresets},
        ui::{
            Button, Stop, section,
            text::{self, cut_left, cut_top},
            theme::{self, GAP},
        },
    },
    rules::RuleSet,
    view::{
        book::Plate,
        expansions::boxes::presets,
        playing_time,
        shelf::{items, surprise},
        text::{Texts, t},
    },
};

pub fn show(ui: &mut Ui, texts: &Texts, form: &mut Form, own: &OwnPresets) {
    let rules = &mut form.draft.rules;
    section(ui, &t!(texts, "setup-rules"));
    let places = grid(ui, presets().len() + 1, 3, Button::HEIGHT, GAP);
    for ((name, preset), &place) in presets().into_iter().zip(&places) {
        let id = format!("preset-{name}");
        let button = Button::new(&*id, t!(texts, id)).selected(*rules == preset);
        if button.show_at(ui, place).pressed.is_some() {
            *rules = preset;
        }
    }
    let button = Button::new("preset-surprise", t!(texts, "preset-surprise"));
    if button.show_at(ui, places[presets().len()]).pressed.is_some() {
        *rules = surprise(*rules, &mut rand::rng());
    }
    if !own.0.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for (index, preset) in own.0.iter().enumerate() {
                let button = Button::new(format!("own/{index}"), preset.name());
                if button.selected(*rules == preset.rules()).show(ui) {
                    *rules = preset.rules();
                }
            }
        });
    }

    section(ui, &t!(texts, "setup-in-play"));
    let pages = [("setup-boxes", Page::Boxes), ("setup-own", Page::Presets(Default::default()))];
    for ((id, page), place) in pages.into_iter().zip(grid(ui, 2, 2, Button::HEIGHT, GAP)) {
        if Button::new(id, format!("{}…", t!(texts, id))).show_at(ui, place).pressed.is_some() {
            form.page = page;
        }
    }
    in_play(ui, texts, *rules);
}

/// Each rule with its picture, and with its sentence too if all of them then fit.
pub fn in_play(ui: &mut Ui, texts: &Texts, rules: RuleSet) {
    const SMALLEST: f32 = 40.0;
    const LARGEST: f32 = 62.0;
    const TITLE: f32 = 22.0;
    const SPACE: f32 = 2.0;
    let width = ui.available_width() - LARGEST - GAP;
    let about = |name: &str| {
        let sentence = t!(texts, format!("rule-{name}-about"));
        ui.painter().layout(sentence, theme::body(theme::SMALL), theme::DIM, width)
    };
    let mut shown = Vec::new();
    for item in items() {
        // A variant that stands in for its expansion has that one's sentence.
        for (index, rule) in item.rules().filter(|&rule| rules.has(rule)).enumerate() {
            let subject = if index == 0 { item.rule } else { rule };
            shown.push((rule.name(), about(subject.name()), item.picture));
        }
    }
    if shown.is_empty() {
        shown.push(("base", about("base"), Plate::Tile("base-D", 0)));
    }
    let height = (ui.available_height() / shown.len() as f32 - SPACE).floor().min(LARGEST);
    let is_roomy = shown.iter().all(|(_, about, _)| TITLE + about.size().y + SPACE <= height);
    let places = match is_roomy {
        true => grid(ui, shown.len(), 1, height, SPACE),
        false => grid(ui, shown.len(), (ui.available_width() / 210.0) as usize, SMALLEST, SPACE),
    };
    for ((name, about, picture), mut rest) in shown.into_iter().zip(places) {
        Stop::new(format!("in-play/{name}"), rest).passive().touch(ui);
        let (title, side) = (t!(texts, format!("rule-{name}")), rest.height());
        plate(ui, picture, cut_left(&mut rest, side).shrink(3.0), true);
        cut_left(&mut rest, GAP);
        if is_roomy {
            let mut rest = rest.shrink2(vec2(0.0, (height - TITLE - about.size().y) / 2.0));
            let (line, font) = (cut_top(&mut rest, TITLE), theme::bold(theme::BODY));
            text::line(ui, line, Align2::LEFT_CENTER, &title, font, theme::TEXT);
            ui.painter().galley(rest.min, about, theme::DIM);
        } else {
            text::clamped(ui, rest, &title, theme::body(16.0), theme::TEXT);
        }
    }
}

/// The number of tiles, and the playing time.
pub fn size_of_game(texts: &Texts, draft: &Draft) -> String {
    let time = match playing_time::rounded(playing_time::minutes(draft.rules, &draft.players)) {
        (0, minutes) => t!(texts, "setup-minutes", minutes = minutes),
        (hours, 0) => t!(texts, "setup-hours", hours = hours),
        (hours, minutes) => t!(texts, "setup-hours-minutes", hours = hours, minutes = minutes),
    };
    format!("{} · {time}", t!(texts, "setup-tiles", count = draft.rules.tile_count()))
}

/// Takes room for so many equal cells from the `ui`, and returns them row by row.
fn grid(ui: &mut Ui, cells: usize, columns: usize, height: f32, gap: f32) -> Vec<Rect> {
    let columns = columns.max(1);
    let whole = text::strip(ui, cells.div_ceil(columns) as f32 * (height + gap) - gap);
    let step = vec2((whole.width() + gap) / columns as f32, height + gap);
    let corner = |cell| whole.min + step * vec2((cell % columns) as f32, (cell / columns) as f32);
    (0..cells).map(|cell| Rect::from_min_size(corner(cell), step - vec2(gap, gap))).collect()
}
