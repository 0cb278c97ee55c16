//! The panel at the right: players, supplies and the log, in the room that there is.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Stroke, Ui, vec2};

use super::{Chronicle, players, shortlist::Shortlist, supplies::Supplies};
use crate::{
    app::{
        Screen,
        board::{Spotlight, View},
        input::Action,
        menus::Menu,
        seats::{Aim, Clicked, Sitting, seek},
        settings::{Aid, Settings},
        stream::StreamSettings,
        table::{Table, pace::Pace, testing::TestCard},
        ui::{
            Button, Glyphs, Kit, backing, panel, pressed,
            text::{self, cut_right, cut_top},
            theme::{self, GAP},
        },
    },
    rules::{MAX_PLAYERS, Points, Rule},
    view::text::t,
};

const MARGIN: f32 = 12.0;
/// The log is the first to give way, down to this height. Then the cards turn compact.
const LEAST_ROOMY_LOG: f32 = 100.0;
const LEAST_LOG: f32 = 56.0;

/// The heights of the header, a player, the tile, the tests and the Plague.
const ROOMY: [f32; 5] = [42.0, 72.0, 112.0, 134.0, 72.0];
const COMPACT: [f32; 5] = [36.0, 49.0, 70.0, 50.0, 56.0];

/// Deals the sidebar's height out from the top.
struct Rows {
    rest: Rect,
    gap: f32,
}

impl Rows {
    /// The next row, unless there is no room left for it.
    fn take(&mut self, height: f32) -> Option<Rect> {
        let row = (height <= self.rest.height() + 1.0).then(|| cut_top(&mut self.rest, height))?;
        cut_top(&mut self.rest, self.gap);
        Some(row)
    }
}

pub fn show(
    mut kit: Kit,
    (table, settings, pace): (Res<Table>, Res<Settings>, Res<Pace>),
    (mut chronicle, mut aim, mut view): (ResMut<Chronicle>, ResMut<Aim>, ResMut<View>),
    (sitting, screen, stream): (Res<Sitting>, Res<State<Screen>>, Res<StreamSettings>),
    (glyphs, mut clicks): (Glyphs, MessageWriter<Clicked>),
    last_test: Query<&TestCard>,
    mut projected: Local<[Points; MAX_PLAYERS]>,
) -> Result {
    let (ctx, _) = kit.open()?;
    let (game, (whole, room)) = (table.game(), kit.frame.sidebar());
    // A projection that ran ahead of the picture would give a test card away.
    if table.is_changed() && table.is_quiet() {
        *projected = game.projected_scores();
    }
    let (has_tests, has_plague) = (game.rules().has_covid(), game.rules().has(Rule::Plague));
    let counts = [1, game.players(), 1, has_tests.into(), has_plague.into()];
    let needed = |heights: [f32; 5], gap: f32| -> f32 {
        heights.iter().zip(counts).map(|(height, count)| (height + gap) * count as f32).sum()
    };
    // On a stream the log is in the other column, and the scores grow into its room.
    let has_log = !(stream.layout && *screen == Screen::Play);
    let is_roomy =
        needed(ROOMY, GAP) + LEAST_ROOMY_LOG * f32::from(has_log) + MARGIN <= room.height();
    let (heights, gap) = if is_roomy { (ROOMY, GAP) } else { (COMPACT, 4.0) };
    let [header, mut player, tile, tests, plague] = heights;
    if !has_log {
        let spare = room.height() - needed(heights, gap) - MARGIN;
        player = (player + spare.max(0.0) / game.players() as f32).min(players::TALLEST).floor();
    }

    let mut listed = None;
    panel(&ctx, "sidebar", whole, |ui| {
        backing(ui, whole);
        let Kit { frame, words, commands, .. } = &mut kit;
        let mut rows =
            Rows { rest: room.shrink2(vec2(MARGIN, if is_roomy { 8.0 } else { 2.0 })), gap };
        let turn = if game.is_ending() {
            String::new()
        } else {
            t!(words, "turn-number", number = game.turn_number())
        };
        if rows.take(header).is_some_and(|rect| show_header(ui, rect, &turn))
            || pressed(&ctx, Action::Pause).is_some()
        {
            commands.queue(Menu::Pause);
        }
        let projected = (settings.has(Aid::Projected) && !game.is_ending()).then_some(*projected);
        frame.pointed_card = aim.looked_at;
        for seat in 0..game.players() {
            let Some(rect) = rows.take(player) else { break };
            let score =
                players::show(ui, rect, words, &table, seat, projected.map(|all| all[seat]));
            frame.cards[seat] = frame.to_pixel(score);
            frame.pointed_card =
                frame.pointed_card.or(ui.rect_contains_pointer(rect).then_some(seat));
        }
        let pieces = frame.pointed_card.into_iter().flat_map(|seat| players::places(game, seat));
        frame.lit.extend(pieces);

        let supplies =
            Supplies { texts: words, table: &table, settings: &settings, pace: &pace, is_roomy };
        // No tile is in hand while the list is needed, so that card gives way first.
        match Shortlist::of(ui, words, &table, &aim, rows.rest.width()) {
            Some(list) => {
                let rect = rows.take(list.height().max(tile).min(rows.rest.height()));
                let touched =
                    rect.map(|rect| list.show(ui, rect, words, &aim, &glyphs)).unwrap_or_default();
                frame.clearing.keep(rect);
                listed = touched.pointed;
                clicks.write_batch(touched.clicked.map(Clicked));
            }
            None if rows.take(tile).is_some_and(|rect| supplies.tile(ui, rect, &aim)) => {
                commands.queue(Menu::Pile)
            }
            None => {}
        }
        if has_tests && let Some(rect) = rows.take(tests) {
            supplies.tests(ui, rect, last_test.iter().next());
        }
        if has_plague && let Some(rect) = rows.take(plague) {
            supplies.plague(ui, rect);
        }
        if has_log && rows.rest.height() >= LEAST_LOG {
            let touched = chronicle.card(ui, rows.rest, words, &table, theme::SMALL);
            frame.lit.extend(touched.place);
            match (touched.pressed, touched.place) {
                (Some(moves), _) if matches!(*sitting, Sitting::Replay(_)) => {
                    commands.queue(move |world: &mut World| seek(world, moves));
                }
                (Some(_), Some(place)) => view.reveal(Spotlight::point(game, place)),
                _ => {}
            }
        }
    });
    aim.bypass_change_detection().listed = listed;
    Ok(())
}

/// Returns whether the menu's button was pressed.
fn show_header(ui: &Ui, mut rect: Rect, turn: &str) -> bool {
    let button = text::square_in(cut_right(&mut rect, 34.0), 32.0);
    let is_pressed = Button::new("menu", "").show_at(ui, button).pressed.is_some();
    for bar in [-5.5, 0.0, 5.5] {
        let across = egui::Rangef::point(button.center().x).expand(8.0);
        ui.painter().hline(across, button.center().y + bar, Stroke::new(1.8, theme::TEXT));
    }
    text::line(
        ui,
        rect.shrink2(vec2(2.0, 0.0)),
        Align2::LEFT_CENTER,
        "Lazaret",
        theme::heading(28.0),
        theme::GOLD,
    );
    text::line(
        ui,
        rect.shrink2(vec2(8.0, 0.0)),
        Align2::RIGHT_CENTER,
        turn,
        theme::body(16.0),
        theme::DIM,
    );
    is_pressed
}
