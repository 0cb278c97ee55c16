//! The table of players by category, and the graph below it.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Stroke, Ui, vec2};

use super::Outcome;
use crate::{
    app::ui::{
        Stop, picture,
        text::{self, cut_left, cut_top, square_in},
        theme,
    },
    rules::Target,
    view::{
        art::Motif,
        assist::Row,
        text::{Texts, t},
    },
};

const LABEL: f32 = 150.0;
const HEADER: f32 = 52.0;
const TOTAL: f32 = 38.0;
/// The least and the greatest height of a row, and of the graph.
const ROW: (f32, f32) = (20.0, 27.0);
const GRAPH: (f32, f32) = (90.0, 230.0);

/// Fills `height` if it can. Returns the places behind the number that is pointed at.
pub fn show(ui: &mut Ui, texts: &Texts, outcome: &Outcome, height: f32) -> Vec<Target> {
    let Outcome { summary, game, .. } = outcome;
    let rows = (summary.points.len() + summary.fortunes.len()) as f32;
    let free = height - HEADER - TOTAL - 14.0;
    let row_height = ((free - 1.4 * GRAPH.0) / rows).clamp(ROW.0, ROW.1).floor();
    ui.spacing_mut().item_spacing.y = 0.0;
    let sheet = Sheet { texts, outcome };
    let header = text::strip(ui, HEADER);
    sheet.header(ui, header);

    let total = text::strip(ui, TOTAL);
    ui.painter().rect_filled(total, 6.0, theme::LIT);
    sheet.label(ui, total, &t!(texts, "results-total"), theme::bold(20.0), theme::TEXT);
    for (seat, cell) in sheet.cells(total) {
        let ink = if outcome.winners.contains(&seat) { theme::GOLD } else { theme::TEXT };
        text::line(
            ui,
            cell,
            Align2::CENTER_CENTER,
            &game.scores()[seat].to_string(),
            theme::bold(30.0),
            ink,
        );
    }
    let mut lit = Vec::new();
    for (prefix, rows) in [("results", &summary.points), ("fortune", &summary.fortunes)] {
        for row in rows {
            let rect = text::strip(ui, row_height);
            lit.extend(sheet.row(ui, rect, prefix, row));
        }
        let rule = text::strip(ui, 7.0);
        ui.painter().hline(rule.x_range(), rule.center().y, Stroke::new(1.0, theme::FRAME));
    }
    let graph = text::strip(ui, (free - rows * row_height).clamp(GRAPH.0, GRAPH.1).floor());
    Stop::new("results/graph", graph).passive().touch(ui);
    ui.painter().rect_filled(graph, theme::RADIUS, theme::WELL);
    let label = t!(texts, "results-graph");
    text::line(
        ui,
        graph.shrink2(vec2(10.0, 5.0)),
        Align2::LEFT_TOP,
        &label,
        theme::body(theme::SMALL),
        theme::DIM,
    );
    outcome.graph.paint(ui, graph.shrink(12.0), &outcome.record, outcome.record.moves.len());
    lit
}

struct Sheet<'a> {
    texts: &'a Texts,
    outcome: &'a Outcome,
}

impl Sheet<'_> {
    /// Each seat's part of a row, the winner's first.
    fn cells(&self, mut rect: Rect) -> impl Iterator<Item = (usize, Rect)> {
        cut_left(&mut rect, LABEL);
        let width = rect.width() / self.outcome.ranking.len() as f32;
        self.outcome.ranking.iter().map(move |&seat| (seat, cut_left(&mut rect, width)))
    }

    fn label(&self, ui: &Ui, rect: Rect, words: &str, font: FontId, ink: Color32) {
        let room = rect.with_max_x(rect.left() + LABEL).shrink2(vec2(6.0, 0.0));
        text::line(ui, room, Align2::LEFT_CENTER, words, font, ink);
    }

    fn header(&self, ui: &Ui, rect: Rect) {
        for (seat, mut cell) in self.cells(rect) {
            let player = &self.outcome.record.players[seat];
            picture(
                ui.painter(),
                Motif::Emblem(player.colour),
                square_in(cut_top(&mut cell, 30.0), 28.0),
            );
            let (name, ink) = (self.texts.player(player), theme::player_ink(player.colour));
            text::line(
                ui,
                cell.shrink2(vec2(2.0, 0.0)),
                Align2::CENTER_CENTER,
                &name,
                theme::bold(17.0),
                ink,
            );
        }
    }

    fn row(&self, ui: &Ui, rect: Rect, prefix: &str, row: &Row) -> Vec<Target> {
        let id = format!("{prefix}-{}", row.name);
        let touch = Stop::new(format!("row/{id}"), rect).passive().touch(ui);
        let (is_points, size) =
            (prefix == "results", (rect.height() * 0.7).round().clamp(theme::SMALL, 18.0));
        let ink = if is_points { theme::TEXT } else { theme::DIM };
        self.label(ui, rect, &t!(self.texts, id), theme::body(size), ink);
        let (best, mut lit) = (row.numbers.into_iter().max().unwrap_or_default(), Vec::new());
        for (seat, cell) in self.cells(rect) {
            // A pad has no pointer, and lights the whole row.
            if touch.is_lit && (!touch.response.hovered() || ui.rect_contains_pointer(cell)) {
                ui.painter().rect_filled(cell, 5.0, theme::LIT);
                lit.extend(&row.places[seat]);
            }
            let (words, font, ink) = match row.numbers[seat] {
                0 => ("–".into(), theme::body(size), theme::DIM),
                number if number == best && is_points => {
                    (number.to_string(), theme::bold(size), theme::GOLD)
                }
                number => (number.to_string(), theme::body(size), ink),
            };
            text::line(ui, cell, Align2::CENTER_CENTER, &words, font, ink);
        }
        lit
    }
}
