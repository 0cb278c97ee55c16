//! The tiles that are left, and those that were discarded.

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, vec2};

use super::side_menu;
use crate::{
    app::{
        board::Picture,
        common::{Aid, Menu, Menus, Settings},
        table::Table,
        ui::{Kit, Stop, picture, section, text, theme},
    },
    rules::{self, Rotation, Square, Target, TileKind},
    view::{assist::fitting_copies, text::t},
};

const COLUMNS: f32 = 4.0;

pub fn show(mut kit: Kit, menus: Res<Menus>, table: Res<Table>, settings: Res<Settings>) -> Result {
    let Some(Menu::Pile) = menus.top() else { return Ok(()) };
    let mut pointed = None;
    side_menu(&mut kit, "pile", |ui, texts, _| {
        if settings.has(Aid::TilesLeft) {
            section(ui, &t!(texts, "pile-left", count = table.game().tiles_left()));
            pointed = grid(ui, "left", table.game().pile());
        }
        if settings.has(Aid::Discards) {
            let discard = |(_, event): &(usize, rules::Event)| {
                if let rules::Event::TileDiscarded(tile) = event { Some((*tile, 1)) } else { None }
            };
            let discards: Vec<_> = table.told().iter().filter_map(discard).collect();
            section(ui, &t!(texts, "pile-discarded", count = discards.len()));
            grid(ui, "discarded", discards.into_iter());
        }
    })?;
    let game = table.game();
    let fits = |&square: &Square| fitting_copies(game, square).any(|it| Some(it.0) == pointed);
    kit.frame
        .lit
        .extend(game.open_squares().filter(|_| pointed.is_some()).filter(fits).map(Target::Tile));
    Ok(())
}

/// Returns the tile that is pointed at.
fn grid(
    ui: &mut Ui,
    key: &str,
    tiles: impl Iterator<Item = (TileKind, usize)>,
) -> Option<TileKind> {
    let side = ((ui.available_width() - (COLUMNS - 1.0) * theme::GAP) / COLUMNS).floor();
    let mut pointed = None;
    ui.horizontal_wrapped(|ui| {
        for (index, (tile, copies)) in tiles.enumerate() {
            let (rect, _) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
            picture(ui.painter(), Picture::Tile(tile, Rotation::None), rect);
            if Stop::new(format!("{key}/{index}"), rect).passive().touch(ui).is_lit {
                pointed = Some(tile);
            }
            if copies > 1 {
                text::outlined(
                    ui.painter(),
                    rect.max - vec2(17.0, 13.0),
                    &format!("×{copies}"),
                    theme::bold(22.0),
                    theme::TEXT,
                );
            }
        }
    });
    pointed
}
