//! The rules, to be read in the game, with pictures from the painter.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::{menu, tabs};
use crate::{
    app::{
        common::{Action, Menu, Menus},
        seats::{Sitting, start_scene},
        ui::{
            Button, Kit, Stop, hold_height, picture, pressed,
            text::{self, cut_left, square_in},
            theme,
        },
    },
    record::Scene,
    view::{
        book::{Plate, Section, chapters},
        text::{Texts, t},
    },
};

pub fn show(mut kit: Kit, menus: Res<Menus>, sitting: Res<Sitting>) -> Result {
    let Some(&Menu::Rules(chapter)) = menus.top() else { return Ok(()) };
    menu(&mut kit, "rules", 960.0, |ui, texts, wishes| {
        hold_height(ui, f32::INFINITY);
        let chapters = chapters();
        let names = chapters.iter().map(|it| format!("chapter-{}", it.0));
        if let Some(tab) = tabs(ui, texts, names.enumerate(), chapter) {
            wishes.replace(Menu::Rules(tab));
        }
        if pressed(ui.ctx(), Action::Rules).is_some() {
            wishes.close();
        }
        for Section(name, plates) in &chapters[chapter].1 {
            section(ui, texts, name, plates);
            // A game on the table is not left for an example.
            if matches!(*sitting, Sitting::Showcase) && Scene::names().any(|own| own == *name) {
                let name = *name;
                if Button::new(format!("example/{name}"), t!(texts, "book-example")).show(ui) {
                    let scene = Scene::named(name).expect("the tests play every scene");
                    wishes.run(move |world| start_scene(world, scene.record, name));
                }
            }
        }
    })
}

fn section(ui: &mut Ui, texts: &Texts, name: &str, plates: &[Plate]) {
    const PICTURES: f32 = 200.0;
    const SIDE: f32 = 92.0;
    let width = ui.available_width() - PICTURES - 20.0;
    let title = ui.painter().layout(
        t!(texts, format!("book-{name}-title")),
        theme::heading(21.0),
        theme::GOLD,
        width,
    );
    let body = ui.painter().layout(
        t!(texts, format!("book-{name}")),
        theme::body(theme::BODY),
        theme::TEXT,
        width,
    );
    let rect = text::strip(ui, (title.size().y + body.size().y).max(SIDE) + 16.0);
    Stop::new(format!("book/{name}"), rect).passive().touch(ui);
    let mut rest = rect.shrink(8.0);
    let step = SIDE.min((PICTURES - 16.0) / plates.len() as f32);
    let mut row = Rect::from_min_size(
        rest.min + vec2((PICTURES - 16.0 - step * plates.len() as f32) / 2.0, 0.0),
        vec2(PICTURES, SIDE),
    );
    for &plate in plates {
        let slot = cut_left(&mut row, step);
        match plate {
            Plate::Tile(..) => picture(ui.painter(), plate.picture(), slot),
            Plate::Motif(piece) => picture(
                ui.painter(),
                piece,
                square_in(slot, (piece.side() * 200.0).min(110.0).round()),
            ),
            Plate::Card(card) => {
                picture(ui.painter(), card, Rect::from_center_size(slot.center(), vec2(60.0, 84.0)))
            }
        }
    }
    cut_left(&mut rest, PICTURES);
    ui.painter().galley(rest.min + vec2(0.0, title.size().y), body, theme::TEXT);
    ui.painter().galley(rest.min, title, theme::GOLD);
}
