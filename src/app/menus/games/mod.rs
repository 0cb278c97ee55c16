//! The saved games: their list, and the opening of a file.

mod details;
mod summary;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
pub use details::{confirm_deletion, details};

use super::menu;
use crate::{
    app::{
        common::{Library, Menu, Menus},
        input::Seating,
        seats::{self, start_game},
        ui::{
            Button, Kit, Stop,
            text::{self, cut_right},
            text_field,
            theme::{self, GAP},
        },
    },
    record::Record,
    view::text::{Texts, t},
};

const LONGEST_PATH: usize = 4096;

pub fn list(
    mut kit: Kit,
    menus: Res<Menus>,
    library: Res<Library>,
    mut path: Local<String>,
) -> Result {
    let Some(Menu::Games) = menus.top() else { return Ok(()) };
    menu(&mut kit, "games", 860.0, |ui, texts, wishes| {
        if field_with_button(ui, texts, "games-open", &mut path, LONGEST_PATH) {
            let path = typed_path(&path);
            wishes.run(|world| seats::open_file(world, path));
        }
        if library.shelf().is_empty() && !library.is_listing() {
            text::paragraph(ui, &t!(texts, "games-none"), theme::body(theme::BODY), theme::DIM);
        }
        for (index, saved) in library.shelf().iter().enumerate() {
            let rect = text::strip(ui, summary::HEIGHT);
            let touch = Stop::new(format!("game/{index}"), rect).first(index == 0).touch(ui);
            summary::show(ui, rect, texts, saved, touch.is_lit);
            if touch.pressed.is_some() {
                wishes.open(Menu::Game(saved.entry.path.clone()));
            }
        }
    })
}

/// File managers put quotes round a path that they copy, and people type `~`.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    }
}

/// A text field whose hint is the message `ID-hint`, and a button. Returns whether that was pressed.
fn field_with_button(
    ui: &mut Ui,
    texts: &Texts,
    id: &str,
    text: &mut String,
    limit: usize,
) -> bool {
    let mut rest = text::strip(ui, 38.0);
    let place = cut_right(&mut rest, 150.0);
    cut_right(&mut rest, GAP);
    text_field(ui, &format!("{id}/text"), rest, text, &t!(texts, format!("{id}-hint")), limit);
    Button::new(id, t!(texts, id)).show_at(ui, place).pressed.is_some()
}

/// The valid part of a damaged save is played on as a new game, and the file is left as it is.
pub fn unreadable(mut kit: Kit, menus: Res<Menus>) -> Result {
    let Some(Menu::Unreadable { cause, valid_part }) = menus.top() else { return Ok(()) };
    menu(&mut kit, "unreadable", 700.0, |ui, texts, wishes| {
        text::paragraph(ui, cause, theme::body(theme::BODY), theme::ALARM);
        text::paragraph(
            ui,
            &t!(texts, "unreadable-untouched"),
            theme::body(theme::BODY),
            theme::DIM,
        );
        if let Some(record) = valid_part
            && Button::new(
                "unreadable/open",
                t!(texts, "unreadable-open", count = record.moves.len()),
            )
            .primary(true)
            .show(ui)
        {
            let record = Record::clone(record);
            wishes.run(|world| {
                world.insert_resource(Seating::default());
                start_game(world, record);
            });
        }
    })
}
