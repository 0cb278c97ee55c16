//! The choices that matter, as a list in the sidebar. The shoulders step through it.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, Ui, vec2};

use super::{note::Inked, tags::number};
use crate::{
    app::{
        common::{Action, Aim, Device},
        table::Table,
        ui::{
            Glyphs, Stop, card, picture, scroll,
            text::{self, cut_left, cut_right, cut_top, square_in},
            theme,
        },
    },
    rules::Move,
    view::{
        art::Motif,
        assist::Group,
        text::{Texts, t},
    },
};

const PADDING: f32 = 8.0;
const HEADER: f32 = 28.0;
const NUMBER: f32 = 30.0;
const SPACE: f32 = 3.0;

pub struct Shortlist<'a> {
    group: &'a Group,
    /// The place of each row among the group's, and its words.
    rows: Vec<(usize, Arc<Galley>)>,
}

/// The moves whose rows the mouse is on, and has clicked.
#[derive(Default)]
pub struct Touched {
    pub pointed: Option<Move>,
    pub clicked: Option<Move>,
}

impl<'a> Shortlist<'a> {
    /// The list for the tool in hand, if it has one.
    pub fn of(ui: &Ui, texts: &Texts, table: &Table, aim: &'a Aim, width: f32) -> Option<Self> {
        let group = aim.cursor.group().filter(|group| group.listed().next().is_some())?;
        let players = &table.record.players;
        let row = |index: usize| {
            let place = &group.places[index];
            let mut lines = Inked::by_seat(texts.stake(&place.stake, players), players, theme::DIM);
            if Some(index) == group.suggested {
                let title = texts.suggestion_label(group);
                let harmless = format!("{title}: {}", texts.harmless(place.moves[0]));
                lines
                    .0
                    .insert(0, (if lines.0.is_empty() { harmless } else { title }, theme::HEALTHY));
            }
            (index, lines.lay_out(ui.painter(), 16.0, width - 2.0 * PADDING - NUMBER - 16.0))
        };
        Some(Self { group, rows: group.listed().map(row).collect() })
    }

    pub fn height(&self) -> f32 {
        let rows: f32 = self.rows.iter().map(|(_, words)| row_height(words) + SPACE).sum();
        2.0 * PADDING + HEADER + rows
    }

    pub fn show(
        self,
        ui: &mut Ui,
        rect: Rect,
        texts: &Texts,
        aim: &Aim,
        glyphs: &Glyphs,
    ) -> Touched {
        card(ui.painter(), rect, theme::CARD, theme::BRASS, false);
        let mut rest = rect.shrink(PADDING);
        let mut header = cut_top(&mut rest, HEADER).translate(vec2(0.0, -3.0));
        let keys = [Action::Next, Action::Previous].map(|action| glyphs.on(aim.device, action));
        for glyph in
            keys.iter().flatten().filter(|_| self.rows.len() > 1 && aim.device != Device::Mouse)
        {
            glyph.paint(ui, cut_right(&mut header, glyph.width(ui) + 3.0));
        }
        let title = t!(texts, self.group.tool.message("shortlist"));
        text::line(
            ui,
            header,
            Align2::LEFT_CENTER,
            &title,
            theme::heading(theme::BODY),
            theme::GOLD,
        );
        let mut touched = Touched::default();
        scroll(ui, "shortlist", rest, |ui| {
            ui.spacing_mut().item_spacing.y = SPACE;
            for (index, words) in self.rows {
                let (place, mut row) =
                    (&self.group.places[index], text::strip(ui, row_height(&words)));
                let touch = Stop::new(format!("listed/{index}"), row).touch(ui);
                let is_chosen = aim.cursor.place().is_some_and(|it| it.moves == place.moves);
                let (fill, border) = if is_chosen {
                    (theme::LIT, theme::GOLD)
                } else {
                    (theme::PANEL, theme::FRAME)
                };
                card(ui.painter(), row, fill, border, false);
                if is_chosen && !touch.response.hovered() {
                    ui.scroll_to_rect(row, None);
                }
                let plate = square_in(cut_left(&mut row, NUMBER + 2.0), 20.0);
                match self.group.weighty.iter().position(|&it| it == index) {
                    Some(rank) => number(ui, plate, rank + 1),
                    None => picture(ui.painter(), Motif::Pointer, plate),
                }
                ui.painter().galley(
                    Align2::LEFT_CENTER.align_size_within_rect(words.size(), row).min,
                    words,
                    theme::TEXT,
                );
                touched.pointed =
                    touched.pointed.or(touch.response.hovered().then_some(place.moves[0]));
                touched.clicked = touched.clicked.or(touch.pressed.map(|_| place.moves[0]));
            }
        });
        touched
    }
}

fn row_height(words: &Galley) -> f32 {
    (words.size().y + 8.0).max(32.0).ceil()
}
