//! The panel at the right: players, supplies and the log, in the room that there is.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Stroke, Ui, vec2};

use super::{Chronicle, players, supplies::Supplies};
use crate::{
    app::{
        Screen,
        board::Spotlight,
        menus::Menu,
        seats::{Aim, Sitting, seek},
        settings::{Aid, Settings},
        stream::StreamSettings,
        table::{Table, pace::Pace, testing::TestCard},
        ui::{
            Button, Kit, panel, pressed,
            text::{self, cut_right, cut_top},
            theme::{self, GAP},
        },
    },
    rules::{MAX_PLAYERS, Points, Rule},
    text::t,
};

const WIDTH: f32 = 288.0;
const MARGIN: f32 = 12.0;

/// The log is the first to give way, down to this height. Then the cards turn compact.
const LEAST_ROOMY_LOG: f32 = 100.0;
const LEAST_LOG: f32 = 56.0;

/// The part of the screen that the sidebar leaves.
pub fn beside_sidebar(safe: Rect) -> Rect {
    safe.with_max_x(safe.right() - WIDTH)
}

/// The heights of the header, a player, the tile, the tests and the Plague.
const ROOMY: [f32; 5] = [42.0, 72.0, 128.0, 140.0, 50.0];
const COMPACT: [f32; 5] = [36.0, 49.0, 76.0, 52.0, 34.0];

pub fn show(
    mut kit: Kit,
    (table, settings, aim, pace): (Res<Table>, Res<Settings>, Res<Aim>, Res<Pace>),
    (mut chronicle, mut spotlight): (ResMut<Chronicle>, ResMut<Spotlight>),
    (sitting, screen, stream): (Res<Sitting>, Res<State<Screen>>, Res<StreamSettings>),
    last_test: Query<&TestCard>,
    mut projected: Local<[Points; MAX_PLAYERS]>,
) -> Result {
    let (ctx, safe) = kit.open()?;
    let game = table.game();
    // A projection that ran ahead of the picture would give a test card away.
    if table.is_changed() && table.is_quiet() {
        *projected = game.projected_scores();
    }
    let counts = [
        1,
        game.players(),
        1,
        game.rules().has_covid().into(),
        game.rules().has(Rule::Plague).into(),
    ];
    let needed = |heights: [f32; 5], gap: f32| -> f32 {
        heights.iter().zip(counts).map(|(height, count)| (height + gap) * count as f32).sum()
    };
    let is_roomy = needed(ROOMY, GAP) + LEAST_ROOMY_LOG + MARGIN <= safe.height();
    let (heights, gap) = if is_roomy { (ROOMY, GAP) } else { (COMPACT, 4.0) };
    let [header, mut player, tile, tests, plague] = heights;
    // On a stream the log is in the other column, and the scores grow into its room.
    let has_log = !(stream.layout && *screen == Screen::Play);
    if !has_log {
        let spare = safe.height() - needed(heights, gap) - MARGIN;
        player = (player + spare.max(0.0) / game.players() as f32).min(players::TALLEST).floor();
    }

    let whole = ctx.content_rect().with_min_x(beside_sidebar(safe).right());
    panel(&ctx, "sidebar", whole, |ui| {
        ui.painter().rect_filled(whole, 0.0, theme::PANEL);
        ui.painter().vline(whole.left(), whole.y_range(), Stroke::new(1.5, theme::BRASS));
        let mut rest =
            whole.intersect(safe).shrink2(vec2(MARGIN, if is_roomy { 8.0 } else { 2.0 }));
        let mut next = |height: f32| {
            cut_top(&mut rest, height + gap).split_top_bottom_at_fraction(height / (height + gap)).0
        };
        let turn = if game.is_ending() {
            String::new()
        } else {
            t!(kit.words, "turn-number", number = game.turn_number())
        };
        if show_header(ui, next(header), &turn)
            || pressed(&ctx, crate::app::input::Action::Pause).is_some()
        {
            kit.commands.queue(Menu::Pause);
        }
        let projected = (settings.has(Aid::Projected) && !game.is_ending()).then_some(*projected);
        for seat in 0..game.players() {
            let score = players::show(
                ui,
                next(player),
                &kit.words,
                &table,
                seat,
                projected.map(|all| all[seat]),
            );
            kit.frame.cards[seat] = kit.frame.to_pixel(score);
        }
        let supplies = Supplies {
            ui,
            texts: &kit.words,
            table: &table,
            settings: &settings,
            pace: &pace,
            is_roomy,
        };
        if supplies.tile(next(tile), &aim) {
            kit.commands.queue(Menu::Pile);
        }
        if game.rules().has_covid() {
            supplies.tests(next(tests), last_test.iter().next());
        }
        if game.rules().has(Rule::Plague) {
            supplies.plague(next(plague));
        }
        if !has_log {
            return;
        }
        let is_replay = matches!(*sitting, Sitting::Replay(_)) && *screen == Screen::Replay;
        let touched = (rest.height() >= LEAST_LOG)
            .then(|| chronicle.card(ui, rest, &kit.words, &table, is_replay));
        let (place, jump) = touched.unwrap_or_default();
        spotlight.set_if_neq(Spotlight(place));
        if let Some(moves) = jump.filter(|_| is_replay) {
            kit.commands.queue(move |world: &mut World| seek(world, moves));
        }
    });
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
