//! The tiles that are left, and those that were discarded.

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, vec2};

use super::{Menu, Menus, menu};
use crate::{
    app::{
        board::Picture,
        settings::{Aid, Settings},
        table::Table,
        ui::{Kit, Stop, picture, section, text, theme},
    },
    rules::{self, Rotation, TileKind},
    text::t,
};

const SIDE: f32 = 78.0;

pub fn show(mut kit: Kit, menus: Res<Menus>, table: Res<Table>, settings: Res<Settings>) -> Result {
    let Some(Menu::Pile) = menus.top() else { return Ok(()) };
    menu(&mut kit, "pile", 910.0, |ui, texts, _| {
        if settings.has(Aid::TilesLeft) {
            section(ui, &t!(texts, "pile-left", count = table.game().tiles_left()));
            grid(ui, "left", table.game().pile());
        }
        if settings.has(Aid::Discards) {
            let discard = |(_, event): &(usize, rules::Event)| {
                if let rules::Event::TileDiscarded(tile) = event { Some((*tile, 1)) } else { None }
            };
            let discards: Vec<_> = table.told().iter().filter_map(discard).collect();
            section(ui, &t!(texts, "pile-discarded", count = discards.len()));
            grid(ui, "discarded", discards.into_iter());
        }
    })
}

fn grid(ui: &mut Ui, key: &str, tiles: impl Iterator<Item = (TileKind, usize)>) {
    ui.horizontal_wrapped(|ui| {
        for (index, (tile, copies)) in tiles.enumerate() {
            let (rect, _) = ui.allocate_exact_size(vec2(SIDE, SIDE), Sense::hover());
            picture(ui.painter(), Picture::Tile(tile, Rotation::None), rect);
            Stop::new(format!("{key}/{index}"), rect).passive().touch(ui);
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
}
