//! The cards for what is drawn and what is left: tiles, tests and fleas.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::flourishes::test_card;
use crate::{
    app::{
        board::Picture,
        seats::Aim,
        settings::{Aid, Settings},
        table::{Table, pace::Pace, testing},
        ui::{
            Stop, card, picture,
            text::{self, cut_bottom, cut_left, cut_right, cut_top, square_in},
            theme,
        },
    },
    rules::{Event, Rotation, TestCard},
    view::{
        art::Motif,
        assist::Tool,
        text::{Texts, t},
    },
};

pub struct Supplies<'a> {
    pub texts: &'a Texts,
    pub table: &'a Table,
    pub settings: &'a Settings,
    pub pace: &'a Pace,
    pub is_roomy: bool,
}

fn note(ui: &Ui, rect: Rect, align: Align2, words: &str, ink: Color32) -> Rect {
    text::line(ui, rect, align, words, theme::body(theme::SMALL), ink)
}

impl Supplies<'_> {
    fn plate(&self, ui: &Ui, rect: Rect, border: Color32) -> Rect {
        card(ui.painter(), rect, theme::CARD, border, false);
        rect.shrink2(vec2(10.0, if self.is_roomy { 8.0 } else { 4.0 }))
    }

    /// Returns whether the player asked to see what is left.
    pub fn tile(&self, ui: &Ui, rect: Rect, aim: &Aim) -> bool {
        let Self { texts, table, .. } = *self;
        let game = table.game();
        let opens = self.settings.has(Aid::TilesLeft) || self.settings.has(Aid::Discards);
        let touch = opens.then(|| Stop::new("pile", rect).touch(ui));
        let mut rest = self.plate(
            ui,
            rect,
            if touch.as_ref().is_some_and(|it| it.is_lit) { theme::BRASS } else { theme::FRAME },
        );
        let side = rest.height();
        let face = cut_left(&mut rest, side);
        cut_left(&mut rest, 12.0);
        let is_in_hand = aim.cursor.tool() == Some(Tool::Tile);
        let (shown, title) = match (table.telling(), game.drawn_tile()) {
            (Some(&Event::TileDiscarded(tile)), _) => {
                (Picture::Tile(tile, Rotation::None), "tile-discarded")
            }
            (_, Some(tile)) if is_in_hand => {
                (Picture::Tile(tile, aim.cursor.rotation()), "tile-yours")
            }
            (_, Some(tile)) => (Picture::Tile(tile, Rotation::None), "tile-drawn"),
            _ => (Motif::TileBack.into(), "tile-pile"),
        };
        ui.painter().rect_filled(face, 2.0, theme::WELL);
        if game.tiles_left() > 0 || matches!(shown, Picture::Tile(..)) {
            picture(ui.painter(), shown, face);
        }
        if is_in_hand {
            ui.painter().rect_stroke(face, 2.0, Stroke::new(2.0, theme::GOLD), StrokeKind::Outside);
        }
        text::line(
            ui,
            cut_top(&mut rest, 24.0),
            Align2::LEFT_CENTER,
            &t!(texts, title),
            theme::heading(theme::BODY),
            theme::GOLD,
        );
        let remark = cut_top(&mut rest, 19.0);
        if game.second_half_follows() {
            note(ui, remark, Align2::LEFT_CENTER, &t!(texts, "tile-second-coming"), theme::GOLD);
        } else if let Some(group) = aim.cursor.group().filter(|_| is_in_hand) {
            note(
                ui,
                remark,
                Align2::LEFT_CENTER,
                &t!(texts, "tile-fits", count = group.places.len()),
                theme::DIM,
            );
        }
        let (count, label) =
            (game.tiles_left().to_string(), t!(texts, "tiles-left", count = game.tiles_left()));
        if self.is_roomy {
            note(ui, cut_bottom(&mut rest, 18.0), Align2::LEFT_CENTER, &label, theme::DIM);
            text::line(
                ui,
                cut_bottom(&mut rest, 36.0),
                Align2::LEFT_CENTER,
                &count,
                theme::bold(34.0),
                theme::TEXT,
            );
        } else {
            let taken =
                text::line(ui, rest, Align2::LEFT_CENTER, &count, theme::bold(22.0), theme::TEXT);
            note(ui, rest.with_min_x(taken.right() + 6.0), Align2::LEFT_CENTER, &label, theme::DIM);
        }
        touch.is_some_and(|touch| touch.pressed.is_some())
    }

    pub fn tests(&self, ui: &Ui, rect: Rect, last: Option<&testing::TestCard>) {
        let Self { texts, table, .. } = *self;
        let game = table.game();
        let mut rest = self.plate(ui, rect, theme::FRAME);
        // The counts would give a card away before it has turned over.
        let is_turning = matches!(table.telling(), Some(Event::FigureTested(..)))
            && self.pace.elapsed() < testing::SLIDE_SECONDS + testing::FLIP_SECONDS;
        let hidden = last.filter(|_| is_turning).map(|test| test.card);
        let left: Vec<u8> = TestCard::ALL
            .iter()
            .map(|&it| game.test_cards_left(it) + u8::from(hidden == Some(it)))
            .collect();
        let last = last.filter(|_| !is_turning);

        let header = cut_top(&mut rest, 23.0);
        self.header(ui, header, "tests", Motif::InfectionToken, game.infection_supply());
        let counts = match self.settings.has(Aid::CardsLeft) {
            true => t!(
                texts,
                "cards-left-by-kind",
                negative = left[0],
                positive = left[1],
                death = left[2]
            ),
            false => t!(texts, "cards-left", count = left.iter().sum::<u8>()),
        };
        note(ui, cut_bottom(&mut rest, 19.0), Align2::LEFT_CENTER, &counts, theme::DIM);
        if !self.is_roomy {
            return;
        }
        rest = rest.shrink2(vec2(0.0, 3.0));
        let width = rest.height() * 5.0 / 7.0;
        test_card(ui, cut_left(&mut rest, width), None, texts);
        cut_left(&mut rest, 8.0);
        let slot = cut_left(&mut rest, width);
        cut_left(&mut rest, 8.0);
        let Some(test) = last else {
            ui.painter().rect_stroke(
                slot.shrink(2.0),
                6.0,
                Stroke::new(1.0, theme::FRAME),
                StrokeKind::Inside,
            );
            return;
        };
        test_card(ui, slot, Some(test.card), texts);
        text::line(
            ui,
            cut_top(&mut rest, 24.0),
            Align2::LEFT_CENTER,
            &t!(texts, format!("card-{}", test.card)),
            theme::bold(theme::BODY),
            match test.card {
                TestCard::Negative => theme::HEALTHY,
                TestCard::Positive => theme::LILAC,
                TestCard::Death => theme::ALARM,
            },
        );
        let mut owner = cut_top(&mut rest, 24.0);
        picture(
            ui.painter(),
            Motif::Emblem(table.player(test.figure.owner).colour),
            square_in(cut_left(&mut owner, 18.0), 18.0),
        );
        let role = texts.role(test.figure.kind, test.figure.spot.part.kind);
        note(ui, owner.with_min_x(owner.left() + 4.0), Align2::LEFT_CENTER, &role, theme::TEXT);
        note(
            ui,
            cut_top(&mut rest, 20.0),
            Align2::LEFT_CENTER,
            &t!(texts, format!("fate-{}", test.card)),
            theme::DIM,
        );
    }

    /// A card's title, and how many of its piece are still beside the board.
    fn header(&self, ui: &Ui, mut rect: Rect, title: &str, piece: Motif, count: usize) {
        let supply = t!(self.texts, "in-supply", supply = count);
        let taken = note(ui, rect, Align2::RIGHT_CENTER, &supply, theme::DIM);
        cut_right(&mut rect, taken.width() + 2.0);
        picture(ui.painter(), piece, square_in(cut_right(&mut rect, 26.0), 26.0));
        text::line(
            ui,
            rect,
            Align2::LEFT_CENTER,
            &t!(self.texts, title),
            theme::heading(theme::BODY),
            theme::GOLD,
        );
    }

    pub fn plague(&self, ui: &Ui, rect: Rect) {
        let Self { texts, table, .. } = *self;
        let game = table.game();
        let mut rest = self.plate(ui, rect, theme::FRAME);
        let header = cut_top(&mut rest, 23.0);
        self.header(ui, header, "plague", Motif::Flea { active: true }, game.flea_supply());
        if game.outbreaks().is_empty() {
            note(ui, rest, Align2::LEFT_CENTER, &t!(texts, "plague-calm"), theme::DIM);
        }
        let next = game.next_eradication().filter(|_| self.settings.has(Aid::NextEradication));
        for outbreak in game.outbreaks() {
            let slot = square_in(cut_left(&mut rest, 25.0), 28.0);
            picture(
                ui.painter(),
                Motif::Outbreak { number: outbreak.number, active: outbreak.active },
                slot,
            );
            if next == Some(*outbreak) {
                ui.painter().circle_stroke(slot.center(), 13.0, Stroke::new(1.5, theme::TEXT));
            }
        }
        if next.is_some() {
            let steps =
                game.flea_supply() + game.fleas().iter().filter(|flea| !flea.active).count();
            let words = ui.painter().layout_no_wrap(
                t!(texts, "eradication-in", count = steps),
                theme::body(theme::SMALL),
                theme::DIM,
            );
            let at = Align2::LEFT_CENTER
                .align_size_within_rect(words.size(), rest.shrink2(vec2(3.0, 0.0)));
            if rest.contains_rect(at) {
                ui.painter().galley(at.min, words, theme::DIM);
            }
        }
    }
}
