//! What the people elsewhere ask of this screen, or have yet to answer, at the foot of the board.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use crate::app::{
    seats::{Asked, Gathering},
    table::Table,
    ui::{
        Button, Kit, card, panel,
        text::{self, cut_right},
        theme::{self, GAP},
    },
};

pub fn show(
    mut kit: Kit,
    (table, gathering): (Res<Table>, Res<Gathering>),
    mut asked: MessageWriter<Asked>,
) -> Result {
    let (players, Gathering { standing, party, .. }) = (&table.record.players, &*gathering);
    let Some((words, answers)) = kit.words.matter(standing, party, players) else { return Ok(()) };
    let (ctx, _) = kit.open()?;
    let board = kit.frame.board_in_points();
    let rect = Align2::CENTER_BOTTOM
        .anchor_size(board.center_bottom(), vec2((board.width() - 24.0).min(760.0), 56.0));
    kit.frame.set_board(board.with_max_y(rect.top() - GAP));
    panel(&ctx, "matter", rect, |ui| {
        card(ui.painter(), rect, theme::PANEL, theme::GOLD, true);
        let mut rest = rect.shrink2(vec2(14.0, 8.0));
        for answer in answers.into_iter().take(2).rev() {
            let button = Button::new(
                format!("matter/{}", answer.key()),
                kit.words.request(&answer, party, players),
            );
            let place = cut_right(&mut rest, button.size(ui).x.min(260.0));
            asked.write_batch(button.show_at(ui, place).pressed.map(|_| Asked(answer)));
            cut_right(&mut rest, GAP);
        }
        text::clamped(ui, rest, &words, theme::body(17.0), theme::TEXT);
    });
    Ok(())
}
