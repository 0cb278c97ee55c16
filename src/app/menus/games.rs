//! The saved games: the list, and what can be done with one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, pos2, vec2};

use super::{Menu, Menus, Wishes, menu};
use crate::{
    app::{
        input::Seating,
        library::{self, Library, Saved},
        seats::{start_game, start_replay},
        ui::{
            Button, Kit, Notices, Stop, card, picture,
            text::{self, cut_left, cut_right, cut_top, square_in},
            text_field, texture,
            theme::{self, GAP},
        },
    },
    art::{Piece, paint_board},
    record::{MAX_TITLE, Record},
    rules::Game,
    text::{Texts, t},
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
            wishes.run(|world| library::open(world, path));
        }
        if library.shelf().is_empty() && !library.is_listing() {
            text::paragraph(ui, &t!(texts, "games-none"), theme::body(theme::BODY), theme::DIM);
        }
        for (index, saved) in library.shelf().iter().enumerate() {
            let rect = text::strip(ui, 112.0);
            let touch = Stop::new(format!("game/{index}"), rect).first(index == 0).touch(ui);
            summary(ui, rect, texts, saved, touch.is_lit);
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

fn summary(ui: &Ui, rect: Rect, texts: &Texts, saved: &Saved, is_lit: bool) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    card(ui.painter(), rect, if is_lit { theme::LIT } else { theme::CARD }, theme::FRAME, false);
    let mut rest = rect.shrink(8.0);
    let frame = cut_left(&mut rest, 140.0);
    cut_left(&mut rest, 12.0);
    ui.painter().rect_filled(frame, 6.0, theme::WELL);
    let mut header = cut_top(&mut rest, 28.0);
    let small = |rect: Rect, words: String, ink: Color32| {
        let mut job =
            egui::text::LayoutJob::simple(words, theme::body(theme::SMALL), ink, rect.width());
        job.wrap.max_rows = (rect.height() / 18.0) as usize;
        ui.painter().galley(rect.min, ui.painter().layout_job(job), ink);
    };
    let (record, game) = match (&saved.entry.game, &saved.game) {
        (Ok(record), Some(game)) => (record, game),
        (result, _) => {
            let name = saved.entry.path.file_name().unwrap_or_default().to_string_lossy();
            text::line(ui, header, Align2::LEFT_CENTER, &name, theme::heading(20.0), theme::TEXT);
            return small(
                rest,
                result.as_ref().err().map(ToString::to_string).unwrap_or_default(),
                theme::ALARM,
            );
        }
    };
    thumbnail(ui, frame.shrink(4.0), saved, record, game);
    let local = saved.entry.modified.to_zoned(jiff::tz::TimeZone::system());
    let date = local.strftime(&t!(texts, "date-format")).to_string();
    let state = match game.is_over() {
        true => t!(texts, "games-finished"),
        false if saved.entry.in_use => t!(texts, "games-in-use"),
        false => t!(texts, "turn-number", number = game.turn_number()),
    };
    let (title, note) = if record.title.is_empty() {
        (date, state)
    } else {
        (record.title.clone(), format!("{date} · {state}"))
    };
    let note =
        text::line(ui, header, Align2::RIGHT_CENTER, &note, theme::body(theme::SMALL), theme::DIM);
    cut_right(&mut header, note.width() + 10.0);
    text::line(ui, header, Align2::LEFT_CENTER, &title, theme::heading(20.0), theme::TEXT);
    let mut row = cut_top(&mut rest, 30.0);
    let width = (row.width() / record.players.len() as f32).min(190.0);
    for (player, score) in record.players.iter().zip(game.scores()) {
        let mut own = cut_left(&mut row, width);
        picture(
            ui.painter(),
            Piece::Emblem(player.colour),
            square_in(cut_left(&mut own, 20.0), 20.0),
        );
        let points = text::line(
            ui,
            own.translate(vec2(3.0, 0.0)),
            Align2::LEFT_CENTER,
            &score.to_string(),
            theme::bold(17.0),
            theme::GOLD,
        );
        text::line(
            ui,
            own.with_min_x(points.right() + 4.0),
            Align2::LEFT_CENTER,
            &texts.player(player),
            theme::body(16.0),
            theme::TEXT,
        );
    }
    small(rest, texts.rules(game.rules()), theme::DIM);
}

fn thumbnail(ui: &Ui, frame: Rect, saved: &Saved, record: &Record, game: &Game) {
    let pixels = frame.size() * ui.pixels_per_point();
    let painter = || {
        let (game, colours) =
            (game.clone(), record.players.iter().map(|it| it.colour).collect::<Vec<_>>());
        let span = |axis: fn(crate::rules::Square) -> i16| {
            let along = || game.tiles().map(|tile| axis(tile.square));
            f32::from(along().max().unwrap_or_default() - along().min().unwrap_or_default() + 1)
        };
        let tile_size =
            (pixels / vec2(span(|it| it.x), span(|it| it.y))).min_elem().clamp(8.0, 48.0) as u32;
        move || paint_board(&game, &colours, tile_size)
    };
    if let Some(texture) = texture(ui.ctx(), (&saved.entry.path, saved.entry.modified), painter) {
        let size = texture.size_vec2() * (frame.size() / texture.size_vec2()).min_elem();
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(
            texture.id(),
            Rect::from_center_size(frame.center(), size),
            whole,
            Color32::WHITE,
        );
    }
}

/// What has been typed for the game at a path: its title, and where to export it.
#[derive(Default)]
pub struct Typed(PathBuf, String, String);

pub fn details(
    mut kit: Kit,
    menus: Res<Menus>,
    library: Res<Library>,
    mut typed: Local<Typed>,
) -> Result {
    let Some(Menu::Game(path)) = menus.top() else { return Ok(()) };
    menu(&mut kit, "game", 860.0, |ui, texts, wishes| {
        let Some(saved) = library.shelf().iter().find(|saved| saved.entry.path == *path) else {
            return wishes.close();
        };
        let rect = text::strip(ui, 112.0);
        summary(ui, rect, texts, saved, false);
        let record = saved.entry.game.as_ref().ok();
        let is_free = !saved.entry.in_use;
        ui.horizontal_wrapped(|ui| {
            let id = if saved.game.as_ref().is_some_and(|game| !game.is_over()) {
                "title-continue"
            } else {
                "games-open"
            };
            if Button::new("game/open", t!(texts, id)).primary(true).show(ui) {
                let path = path.clone();
                wishes.run(|world| library::open(world, path));
            }
            if Button::new("game/replay", t!(texts, "results-replay"))
                .enabled(record.is_some())
                .show(ui)
                && let Some(record) = record.cloned()
            {
                wishes.run(|world| start_replay(world, record));
            }
            if Button::new("game/delete", t!(texts, "delete")).enabled(is_free).show(ui) {
                wishes.open(Menu::Delete(path.clone()));
            }
        });
        let Some(record) = record else { return };
        if typed.0 != *path {
            let copy = library.home().export_folder().join(path.file_name().unwrap_or_default());
            *typed = Typed(path.clone(), record.title.clone(), copy.display().to_string());
        }
        if is_free && field_with_button(ui, texts, "game-rename", &mut typed.1, MAX_TITLE) {
            report(
                wishes,
                texts,
                "game-renamed",
                path,
                library.home().rename(path, typed.1.trim()),
            );
        }
        if field_with_button(ui, texts, "game-export", &mut typed.2, LONGEST_PATH) {
            let copy = typed_path(&typed.2);
            let copy =
                if copy.is_dir() { copy.join(path.file_name().unwrap_or_default()) } else { copy };
            // An export never replaces a file: it may be somebody's only copy of something.
            let written = if copy.exists() {
                Err(std::io::ErrorKind::AlreadyExists.into())
            } else {
                record.write(&copy)
            };
            report(wishes, texts, "game-exported", &copy, written);
        }
    })
}

/// Tells the player how something done to a file went, and lists the games again.
fn report(
    wishes: &mut Wishes,
    texts: &Texts,
    success: &str,
    path: &Path,
    outcome: std::io::Result<()>,
) {
    let path = path.display().to_string();
    let words = match &outcome {
        Ok(()) => t!(texts, success, path = path),
        Err(error) => t!(texts, "file-failed", path = path, cause = error.to_string()),
    };
    wishes.run(move |world| {
        let mut notices = world.resource_mut::<Notices>();
        if outcome.is_ok() {
            notices.say(words)
        } else {
            notices.warn(words)
        }
        world.resource_mut::<Library>().refresh();
    });
}

pub fn confirm_deletion(mut kit: Kit, menus: Res<Menus>, library: Res<Library>) -> Result {
    let Some(Menu::Delete(path)) = menus.top() else { return Ok(()) };
    menu(&mut kit, "delete", 520.0, |ui, texts, wishes| {
        text::paragraph(ui, &t!(texts, "delete-question"), theme::body(theme::BODY), theme::TEXT);
        ui.horizontal(|ui| {
            if Button::new("delete/no", t!(texts, "delete-no")).primary(true).show(ui) {
                wishes.close();
            }
            if Button::new("delete/yes", t!(texts, "delete")).show(ui) {
                report(wishes, texts, "game-deleted", path, library.home().delete(path));
                wishes.close();
            }
        });
    })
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
