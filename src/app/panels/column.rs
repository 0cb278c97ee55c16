//! The column at the left of a stream: the clock, chat's vote, the log, and room for a webcam.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Stroke, vec2};

use super::{BAR_HEIGHT, Chronicle, PROMPT_HEIGHT, clock, vote::VotePanel};
use crate::app::{
    board::Spotlight,
    input::Device,
    menus::{Menu, StreamPage},
    seats::Sitting,
    stream::{Chat, Countdowns, StreamSettings},
    table::Table,
    ui::{
        Glyphs, Kit, panel,
        text::{cut_bottom, cut_top},
        theme::{self, GAP},
    },
};

const MARGIN: f32 = 12.0;
const LEAST_LOG: f32 = 120.0;

/// Its width stays the same for a whole game, so that the board does not jump when a vote opens.
fn width(safe: Rect) -> f32 {
    (safe.width() * 0.225).clamp(250.0, 360.0)
}

/// The corner that the stream layout leaves free, in a webcam's proportions.
pub fn webcam_corner(safe: Rect) -> Rect {
    let size = vec2(width(safe), width(safe) * 9.0 / 16.0);
    Rect::from_min_size(safe.left_bottom() - vec2(0.0, size.y), size)
}

pub fn show(
    mut kit: Kit,
    (table, sitting, settings): (Res<Table>, Res<Sitting>, Res<StreamSettings>),
    mut countdowns: Countdowns,
    (mut chronicle, mut spotlight): (ResMut<Chronicle>, ResMut<Spotlight>),
    glyphs: Glyphs,
) -> Result {
    let has_chat = table.has_chat() && matches!(*sitting, Sitting::Game | Sitting::Watch);
    if !has_chat && !settings.layout {
        return Ok(());
    }
    let (ctx, safe) = kit.open()?;
    let whole = safe.with_max_x(safe.left() + width(safe));
    let board = kit.frame.board_in_points();
    kit.frame.set_board(board.with_min_x(whole.right()));
    let mut rest = whole.with_min_y(whole.top() + PROMPT_HEIGHT + 4.0);
    if settings.layout {
        let corner = cut_bottom(&mut rest, webcam_corner(safe).height() + MARGIN);
        // The camera may push tiles under the column, and the corner has to stay free of them.
        let corner = corner
            .with_min_y(corner.top() + MARGIN)
            .union(Rect::from_pos(ctx.content_rect().left_bottom()));
        panel(&ctx, "webcam", corner, |ui| {
            ui.painter().rect_filled(corner, 0.0, theme::WELL);
            ui.painter().line(
                [corner.left_top(), corner.right_top(), corner.right_bottom()].into(),
                Stroke::new(1.5, theme::BRASS),
            );
        });
    } else {
        cut_bottom(&mut rest, BAR_HEIGHT);
    }
    rest.min.x += MARGIN;

    let vote = countdowns.vote(&table).cloned();
    if let Some(time) = countdowns.clock(&table).filter(|_| settings.layout && vote.is_none()) {
        let rect = cut_top(&mut rest, clock::LARGE);
        panel(&ctx, "clock", rect, |ui| clock::large(ui, rect, &kit.words, &table, time));
        cut_top(&mut rest, GAP);
    }
    if has_chat {
        let is_host = matches!(*sitting, Sitting::Game);
        let chat: &mut Chat = &mut countdowns.chat;
        if *glyphs.device == Device::Mouse {
            chat.pointed = None;
        }
        let shown = VotePanel { texts: &kit.words, table: &table, glyphs: &glyphs, is_host };
        if shown.show(&ctx, &mut rest, vote.as_ref(), chat) {
            kit.commands.queue(Menu::Stream(StreamPage::Chat));
        }
        cut_top(&mut rest, GAP);
    }
    if settings.layout {
        let show = |ui: &mut _| chronicle.card(ui, rest, &kit.words, &table, false).0;
        let has_room = vote.is_none() && rest.height() >= LEAST_LOG;
        let place = has_room.then(|| panel(&ctx, "column", rest, show));
        spotlight.set_if_neq(Spotlight(place.flatten()));
    }
    Ok(())
}
