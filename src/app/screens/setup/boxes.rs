//! The page on which rules are switched one by one: a card for each box, in columns.

use bevy_egui::egui::{Rect, Stroke, Ui, vec2};

use super::rows::{Rank, Row, Words};
use crate::{
    app::{
        common::Draft,
        ui::{
            card, scroll,
            text::{self, cut_top},
            theme::{self, GAP},
        },
    },
    rules::RuleSet,
    view::{
        expansions::boxes::boxes,
        playing_time::minutes,
        shelf::GameBox,
        text::{Texts, t},
    },
};

const NARROWEST_COLUMN: f32 = 400.0;
const RIM: f32 = 3.0;

pub fn show(ui: &mut Ui, texts: &Texts, page: Rect, draft: &mut Draft) {
    // The scroll bar stands in the margin, so that no card changes its column when it appears.
    let with_bar = page.with_max_x(page.right() + 14.0);
    scroll(ui, "setup/boxes", with_bar, |ui| cards(ui, texts, page.width(), draft));
}

fn cards(ui: &mut Ui, texts: &Texts, width: f32, draft: &mut Draft) {
    let columns = ((width / NARROWEST_COLUMN) as usize).max(1);
    let step = (width + GAP) / columns as f32;
    let mut filled = vec![0.0_f32; columns];
    for (index, own) in boxes().iter().enumerate() {
        let rows = rows(ui, texts, own, draft, step - GAP - 2.0 * RIM);
        let height = rows.iter().map(|(row, _)| row.height()).sum::<f32>() + 2.0 * RIM;
        let shortest = (0..columns).min_by_key(|&it| filled[it] as u32).unwrap_or_default();
        let corner = ui.cursor().min + vec2(shortest as f32 * step, filled[shortest]);
        filled[shortest] += height + GAP;

        let frame = Rect::from_min_size(corner, vec2(step - GAP, height));
        let (fill, border) = match own.share(draft.rules) > 0.0 {
            true => (theme::CARD, theme::BRASS),
            false => (theme::PANEL, theme::FRAME),
        };
        card(ui.painter(), frame, fill, border, false);
        let mut rest = frame.shrink(RIM);
        for (line, (row, thrown)) in rows.into_iter().enumerate() {
            if line == 1 && own.name.is_some() {
                let under_heading = rest.x_range().shrink(6.0);
                ui.painter().hline(under_heading, rest.top(), Stroke::new(1.0, theme::FRAME));
            }
            if row.show(ui, cut_top(&mut rest, row.height()), (index, line) == (0, 0)) {
                draft.rules = thrown;
            }
        }
    }
    text::strip(ui, filled.into_iter().fold(0.0, f32::max) - GAP);
}

/// Each with the rules that a press on it would give.
fn rows(ui: &Ui, texts: &Texts, own: &GameBox, draft: &Draft, width: f32) -> Vec<(Row, RuleSet)> {
    let (rules, mut adds, mut rows) = (draft.rules, adds(texts, own, draft), Vec::new());
    // The first row says what the whole box adds.
    let mut add = |key, rank, title, about, share, thrown| {
        let words = Words { title, about, adds: std::mem::take(&mut adds) };
        rows.push((Row::new(ui, key, rank, words, share, width), thrown));
    };
    if let Some(name) = own.name {
        let id = format!("box-{name}");
        let title = t!(texts, id);
        add(id, Rank::Heading, title, String::new(), own.share(rules), own.thrown(rules));
    }
    for item in &own.items {
        let (id, is_on) = (format!("rule-{}", item.rule), item.is_on(rules));
        let (title, about) = (t!(texts, id), t!(texts, format!("{id}-about")));
        add(id, Rank::Rule(item.picture), title, about, is_on.into(), item.switched(rules, !is_on));
        for &variant in item.variants {
            let (id, thrown) = (format!("rule-{variant}"), item.variant_thrown(rules, variant));
            let [title, about] = ["switch", "about"].map(|it| t!(texts, format!("{id}-{it}")));
            add(id, Rank::Variant, title, about, rules.has(variant).into(), thrown);
        }
    }
    rows
}

/// Measured against the base game, so that no switch changes the figures of another.
fn adds(texts: &Texts, own: &GameBox, draft: &Draft) -> String {
    let (base, with) = (RuleSet::default(), own.added_to(RuleSet::default()));
    let longer = minutes(with, &draft.players) - minutes(base, &draft.players);
    let time = t!(texts, "setup-more-minutes", minutes = longer.round().max(1.0) as u32);
    match with.tile_count().saturating_sub(base.tile_count()) {
        0 => time,
        tiles => format!("+{} · {time}", t!(texts, "setup-tiles", count = tiles)),
    }
}
