//! The card for the tile in hand and the pile. The short list takes its place while there is one.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui};

use super::{AddCard, Card, Sidebar, note, shortlist::Shortlist};
use crate::{
    app::{
        common::{Aid, Aim, Menu, Settings},
        seats::Clicked,
        table::Table,
        ui::{
            Glyphs, Kit, Stop, picture,
            text::{self, cut_bottom, cut_left, cut_top},
            theme,
        },
    },
    rules::{Event, Rotation},
    view::{
        art::{Motif, Picture},
        assist::Tool,
        text::{Texts, t},
    },
};

const CARD: Card = Card { count: |_| 1, roomy: 112.0, compact: 70.0 };

pub fn plugin(app: &mut App) {
    app.add_card(CARD, show);
}

fn show(
    mut kit: Kit,
    (mut sidebar, mut aim): (ResMut<Sidebar>, ResMut<Aim>),
    (table, settings): (Res<Table>, Res<Settings>),
    (glyphs, mut clicks): (Glyphs, MessageWriter<Clicked>),
) -> Result {
    let (ctx, _) = kit.open()?;
    let (ui, height, room) = (&mut sidebar.ui(&ctx, "pile"), sidebar.height(CARD), sidebar.rest);
    let mut listed = None;
    if let Some(list) = Shortlist::of(ui, &kit.words, &table, &aim, room.width()) {
        let rect = sidebar.take(list.height().max(height).min(room.height()));
        let touched =
            rect.map(|rect| list.show(ui, rect, &kit.words, &aim, &glyphs)).unwrap_or_default();
        kit.frame.clearing.keep(rect);
        listed = touched.pointed;
        clicks.write_batch(touched.clicked.map(Clicked));
    } else if let Some(rect) = sidebar.take(height) {
        let opens = settings.has(Aid::TilesLeft) || settings.has(Aid::Discards);
        let touch = opens.then(|| Stop::new("pile", rect).touch(ui));
        let border =
            if touch.as_ref().is_some_and(|it| it.is_lit) { theme::BRASS } else { theme::FRAME };
        let mut rest = sidebar.draw_plate(ui, rect, border);
        show_tile(ui, &mut rest, &kit.words, &table, &aim);
        show_count(ui, rest, &kit.words, table.game().tiles_left(), sidebar.is_roomy);
        if touch.is_some_and(|touch| touch.pressed.is_some()) {
            kit.commands.queue(Menu::Pile);
        }
    }
    aim.bypass_change_detection().listed = listed;
    Ok(())
}

fn show_tile(ui: &Ui, rest: &mut Rect, texts: &Texts, table: &Table, aim: &Aim) {
    let (game, side) = (table.game(), rest.height());
    let face = cut_left(rest, side);
    cut_left(rest, 12.0);
    let is_in_hand = aim.cursor.tool() == Some(Tool::TILE);
    let (shown, title) = match (table.telling(), game.drawn_tile()) {
        (Some(&Event::TileDiscarded(tile)), _) => {
            (Picture::Tile(tile, Rotation::None), "tile-discarded")
        }
        (_, Some(tile)) if is_in_hand => {
            (Picture::in_hand(tile, aim.cursor.rotation()), "tile-yours")
        }
        (_, Some(tile)) => (Picture::in_hand(tile, Rotation::None), "tile-drawn"),
        _ => (Motif::TileBack.into(), "tile-pile"),
    };
    ui.painter().rect_filled(face, 2.0, theme::WELL);
    if game.tiles_left() > 0 || matches!(shown, Picture::Tile(..) | Picture::Whole(..)) {
        picture(ui.painter(), shown, face);
    }
    if is_in_hand {
        ui.painter().rect_stroke(face, 2.0, Stroke::new(2.0, theme::GOLD), StrokeKind::Outside);
    }
    let font = theme::heading(theme::BODY);
    text::line(ui, cut_top(rest, 24.0), Align2::LEFT_CENTER, &t!(texts, title), font, theme::GOLD);
    let remark = cut_top(rest, 19.0);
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
}

fn show_count(ui: &Ui, mut rest: Rect, texts: &Texts, left: usize, is_roomy: bool) {
    let (count, label) = (left.to_string(), t!(texts, "tiles-left", count = left));
    if is_roomy {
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
}
