//! The pill over the board, which always says who must do what.

use bevy::prelude::*;

use super::{BAR_HEIGHT, PROMPT_HEIGHT, clock};
use crate::{
    app::{
        common::{Action, Aim, Device, Intent, Press, StreamSettings},
        seats::{Actor, Clicked, Countdown, Floor},
        stream::Countdowns,
        ui::{
            Button, Frame, Glyphs, Kit, panel, picture,
            text::{self, cut_left, cut_right, square_in},
            theme,
        },
    },
    rules::Event,
    view::{
        art::Motif,
        assist::Routine,
        room::ask,
        text::{Texts, t},
    },
};
use bevy_egui::egui::{self, Align2, Stroke, StrokeKind, vec2};

const HEIGHT: f32 = 46.0;
const LONGEST_NAME: f32 = 170.0;

pub fn place(frame: &Frame) -> egui::Rect {
    let area = frame.beside_sidebar();
    let size = vec2((area.width() - 24.0).min(900.0), HEIGHT);
    Align2::CENTER_TOP.anchor_size(area.center_top() + vec2(0.0, 10.0), size)
}

pub fn show(
    mut kit: Kit,
    floor: Floor,
    (aim, countdown): (Res<Aim>, Res<Countdown>),
    (glyphs, countdowns, stream): (Glyphs, Countdowns, Res<StreamSettings>),
    (mut intents, mut clicks): (MessageWriter<Intent>, MessageWriter<Clicked>),
) -> Result {
    let (ctx, _) = kit.open()?;
    let area = kit.frame.beside_webcam(kit.frame.beside_sidebar());
    kit.frame.set_board(
        area.with_min_y(area.top() + PROMPT_HEIGHT).with_max_y(area.bottom() - BAR_HEIGHT),
    );
    let (table, game) = (&floor.table, floor.table.game());
    let player = table.player(table.acting_seat());
    let routine = countdown.routine().filter(|_| floor.is_open());
    let task = task(&kit.words, &floor, &aim, routine, countdown.is_held());
    let glyph = glyphs.on(aim.device, Action::Pass);
    let pass = kit
        .words
        .pass_label(game, aim.cursor.offer(), routine)
        .filter(|_| aim.pass_suggestion().is_none())
        .map(|label| {
            let is_ready = aim.cursor.chosen().is_none() && aim.device != Device::Mouse;
            let is_only_choice = aim.cursor.offer().is_empty() || routine == Some(Routine::EndTurn);
            Button::new("pass", label)
                .primary(is_only_choice || is_ready)
                .glyph(glyph.clone())
                .height(34.0)
        });
    let suggestion = aim.suggestion().zip(aim.cursor.group()).map(|(choice, group)| {
        let button = Button::new("suggestion", kit.words.suggestion_label(group));
        (button.primary(true).glyph(glyph.filter(|_| pass.is_none())).height(34.0), choice)
    });
    let rect = place(&kit.frame);
    panel(&ctx, "prompt", rect, |ui| {
        let own = theme::colour(player.colour.on_panel());
        let border = if aim.is_offering() || routine.is_some() { own } else { theme::FRAME };
        ui.painter().rect(
            rect,
            HEIGHT / 2.0,
            theme::PANEL,
            Stroke::new(1.5, border),
            StrokeKind::Inside,
        );
        if let Some(progress) = countdown
            .progress()
            .filter(|_| routine.is_some_and(|it| !matches!(it, Routine::AtOnce(_))))
        {
            let done = rect.split_left_right_at_fraction(progress).0;
            ui.painter().with_clip_rect(done).rect_filled(
                rect.shrink(2.0),
                HEIGHT / 2.0,
                theme::LIT,
            );
        }
        let mut rest = rect.shrink2(vec2(12.0, 6.0));
        let mut is_pressed = |button: Button| {
            let place = cut_right(&mut rest, button.size(ui).x + 6.0);
            button.show_at(ui, place.with_min_x(place.left() + 6.0)).pressed.is_some()
        };
        if pass.is_some_and(&mut is_pressed) {
            intents.write(Intent(Press { device: Device::Mouse, action: Action::Pass }));
        }
        if let Some((button, choice)) = suggestion {
            clicks.write_batch(is_pressed(button).then_some(Clicked(choice)));
        }
        if let Some(time) = countdowns.clock(table).filter(|_| !stream.layout) {
            cut_right(&mut rest, 6.0);
            clock::digits(ui, &mut rest, time.remaining, 24.0);
        }
        if !game.is_ending() {
            picture(
                ui.painter(),
                Motif::Emblem(player.colour),
                square_in(cut_left(&mut rest, 30.0), 30.0),
            );
            let room = rest.with_max_x(rest.left() + LONGEST_NAME).translate(vec2(8.0, 0.0));
            let name = text::line(
                ui,
                room,
                Align2::LEFT_CENTER,
                &kit.words.player(player),
                theme::heading(21.0),
                theme::player_ink(player.colour),
            );
            cut_left(&mut rest, name.width() + 10.0);
        }
        write_task(ui, rest.with_min_x(rest.left() + 8.0), &task);
    });
    Ok(())
}

/// On one line if it fits, and otherwise small on two.
fn write_task(ui: &egui::Ui, rect: egui::Rect, task: &str) {
    let mut galley = text::fitted(ui.painter(), task, theme::body(20.0), theme::TEXT, rect.width());
    if galley.elided {
        galley =
            ui.painter().layout(task.into(), theme::body(theme::SMALL), theme::TEXT, rect.width());
    }
    ui.painter().galley(
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect).min,
        galley,
        theme::TEXT,
    );
}

/// What is asked or, while nothing is, what is going on.
fn task(
    texts: &Texts,
    floor: &Floor,
    aim: &Aim,
    routine: Option<Routine>,
    is_held: bool,
) -> String {
    let game = floor.table.game();
    let seat = floor.gathering.seat(floor.table.acting_seat());
    let news = floor.table.telling().and_then(|event| match event {
        Event::TileDiscarded(_) => Some("prompt-discarded"),
        _ => ask(|room| room.news(event)),
    });
    let id = match (news, aim.cursor.group()) {
        _ if game.is_ending() => "prompt-final-scoring",
        _ if aim.is_looking => "prompt-looking",
        _ if aim.wants_hint => "prompt-hinting",
        (Some(news), _) => news,
        (_, Some(group)) => {
            return texts.prompt(
                game,
                group,
                aim.cursor.with_second() == Some(true),
                routine.is_some(),
            );
        }
        _ if let Some(&first) = aim.cursor.offer().buttons.first() => {
            return texts.prompt_for_buttons(game, first, routine.is_some());
        }
        _ if routine == Some(Routine::EndTurn) && is_held => "prompt-confirm-turn",
        _ if routine == Some(Routine::EndTurn) => "prompt-ending-turn",
        _ if matches!(floor.actor(), Actor::Learner(_)) => "prompt-pass",
        _ if seat.is_some_and(|it| it.timed_out) && game.decider().is_some() => "prompt-time-up",
        _ if seat.is_some_and(|it| !it.arrived) && floor.decider() == Actor::Guest => {
            "prompt-invited"
        }
        _ if matches!(floor.decider(), Actor::Computer(_)) => "prompt-thinking",
        _ if floor.decider() == Actor::Chat => "prompt-voting",
        _ => "prompt-playing",
    };
    t!(texts, id)
}
