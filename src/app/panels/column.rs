//! The column at the left of a stream: the clock, chat's vote and the log.

use bevy::prelude::*;
use bevy_egui::egui::Rect;

use super::{BAR_HEIGHT, Chronicle, PROMPT_HEIGHT, clock, vote::VotePanel};
use crate::app::{
    common::{Device, Menu, StreamPage, StreamSettings},
    seats::Sitting,
    stream::{Chat, Countdowns},
    table::Table,
    ui::{
        Glyphs, Kit, panel,
        text::{cut_bottom, cut_top},
        theme::GAP,
    },
};

const MARGIN: f32 = 12.0;
const LEAST_LOG: f32 = 120.0;
/// Viewers read it on a phone, through a video.
const LOG_LETTERS: f32 = 21.0;

/// How much wider it grows for a vote whose words would not fit.
const STRETCHES: [f32; 3] = [1.0, 1.35, 1.7];

/// Its usual width stays the same for a whole game, so that the board does not jump when a vote opens.
fn width(safe: Rect) -> f32 {
    (safe.width() * 0.225).clamp(250.0, 360.0)
}

pub fn show(
    mut kit: Kit,
    (table, sitting, settings): (Res<Table>, Res<Sitting>, Res<StreamSettings>),
    mut countdowns: Countdowns,
    mut chronicle: ResMut<Chronicle>,
    glyphs: Glyphs,
) -> Result {
    let has_chat = table.has_chat() && matches!(*sitting, Sitting::Game | Sitting::Watch);
    if !has_chat && !settings.layout {
        return Ok(());
    }
    let (ctx, safe) = kit.open()?;
    let whole = safe.with_max_x(safe.left() + width(safe));
    let mut rest = whole.with_min_y(whole.top() + PROMPT_HEIGHT + 4.0);
    let webcam = kit.frame.webcam.filter(|_| kit.frame.webcam_at_right().is_none());
    cut_bottom(&mut rest, webcam.map_or(BAR_HEIGHT, |corner| corner.height() + MARGIN));
    rest.min.x += MARGIN;

    let vote = countdowns.vote(&table).cloned();
    if let Some(time) = countdowns.clock(&table).filter(|_| settings.layout && vote.is_none()) {
        let rect = cut_top(&mut rest, clock::LARGE);
        panel(&ctx, "clock", rect, |ui| clock::large(ui, rect, &kit.words, &table, time));
        cut_top(&mut rest, GAP);
    }
    if has_chat {
        let is_host = matches!(*sitting, Sitting::Game);
        let outcome = countdowns.outcome().filter(|_| !table.game().is_ending()).cloned();
        let chat: &mut Chat = &mut countdowns.chat;
        if *glyphs.device == Device::Mouse {
            chat.pointed = None;
        }
        let shown = VotePanel {
            texts: &kit.words,
            table: &table,
            glyphs: &glyphs,
            outcome: outcome.as_ref(),
            is_host,
        };
        let widths = STRETCHES.map(|it| rest.with_max_x(rest.left() + it * rest.width()));
        let fits = |room: &Rect| shown.fits(&ctx, *room, vote.as_ref(), chat);
        rest = widths.into_iter().find(fits).unwrap_or(widths[STRETCHES.len() - 1]);
        if shown.show(&ctx, &mut rest, vote.as_ref(), chat) {
            kit.commands.queue(Menu::Stream(StreamPage::Chat));
        }
        cut_top(&mut rest, GAP);
    }
    let board = kit.frame.board_in_points();
    kit.frame.set_board(board.with_min_x(board.left().max(rest.right())));
    if settings.layout && vote.is_none() && rest.height() >= LEAST_LOG {
        let show = |ui: &mut _| chronicle.card(ui, rest, &kit.words, &table, LOG_LETTERS).place;
        let place = panel(&ctx, "column", rest, show);
        kit.frame.lit.extend(place);
    }
    Ok(())
}
