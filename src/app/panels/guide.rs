//! The card that teaches: a lesson's next step, or a tip about something new.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use crate::{
    app::{
        seats::{Actor, Floor, Sitting},
        table::pace::frame_seconds,
        ui::{
            Button, Kit, Notices, card, panel,
            text::{self, cut_right, cut_top},
            theme, track,
        },
    },
    text::t,
};

const LESSON_WIDTH: f32 = 760.0;
const TIP_WIDTH: f32 = 320.0;
const PADDING: f32 = 14.0;
const HEADER: f32 = 30.0;

/// A tip goes by itself once there has been time to read it, so that a pad need not dismiss it.
const SECONDS_A_LETTER: f32 = 0.075;

#[derive(Default)]
pub struct Shown {
    /// A lesson's last words stay up while the other seat plays.
    lesson_step: String,
    tip_seconds: f32,
}

pub fn show(
    mut kit: Kit,
    floor: Floor,
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    mut shown: Local<Shown>,
) -> Result {
    let (ctx, _) = kit.open()?;
    let board = kit.frame.board_in_points();
    let (title, words, progress) = match (&*floor.sitting, notices.tips.front()) {
        (Sitting::Lesson(lesson), _) => {
            let (made, all) = lesson.progress(&floor.table);
            if matches!(floor.actor(), Actor::Learner(_)) || made == 0 {
                shown.lesson_step = format!("lesson-{}-{}", lesson.name, made + 1);
            }
            let words = if kit.words.has(&shown.lesson_step) {
                t!(kit.words, shown.lesson_step)
            } else {
                String::new()
            };
            (
                t!(kit.words, format!("lesson-{}", lesson.name)),
                words,
                Some(made as f32 / all as f32),
            )
        }
        (_, Some(id)) => (
            t!(kit.words, if id.starts_with("scene") { "scene" } else { "tip" }),
            t!(kit.words, id),
            None,
        ),
        _ => return Ok(()),
    };
    let width = if progress.is_some() { LESSON_WIDTH } else { TIP_WIDTH }.min(board.width() - 24.0);
    let ruler = super::board_painter(&ctx);
    let galley =
        ruler.layout(words.clone(), theme::body(theme::BODY), theme::TEXT, width - 2.0 * PADDING);
    let text_height = if progress.is_some() { galley.size().y.max(66.0) } else { galley.size().y };
    let size = vec2(width, text_height + HEADER + 2.0 * PADDING);
    // A lesson's card stays, so the board is framed above it. A tip comes and goes in a corner,
    // and must not move the board under the pointer.
    let rect = match progress {
        Some(_) => Align2::CENTER_BOTTOM.anchor_size(board.center_bottom(), size),
        None => Align2::LEFT_BOTTOM.anchor_size(board.left_bottom() + vec2(12.0, 0.0), size),
    };
    if progress.is_some() {
        kit.frame.set_board(board.with_max_y(rect.top() - 4.0));
    }

    let is_dismissed = panel(&ctx, "guide", rect, |ui| {
        card(ui.painter(), rect, theme::PANEL, theme::BRASS, true);
        let mut rest = rect.shrink(PADDING);
        let mut header = cut_top(&mut rest, HEADER).translate(vec2(0.0, -4.0));
        ui.painter().galley(rest.min, galley, theme::TEXT);
        text::line(ui, header, Align2::LEFT_CENTER, &title, theme::heading(20.0), theme::GOLD);
        let Some(progress) = progress else {
            let button = Button::new("tip/dismiss", t!(kit.words, "tip-dismiss")).height(HEADER);
            let place = cut_right(&mut header, button.size(ui).x);
            return button.show_at(ui, place).pressed.is_some();
        };
        track(ui, cut_right(&mut header, 140.0).shrink2(vec2(0.0, 12.0)), progress);
        false
    });
    if progress.is_none() {
        shown.tip_seconds += frame_seconds(&time);
        ctx.request_repaint();
        if is_dismissed || shown.tip_seconds > 4.0 + words.len() as f32 * SECONDS_A_LETTER {
            notices.tips.pop_front();
            shown.tip_seconds = 0.0;
        }
    }
    Ok(())
}
