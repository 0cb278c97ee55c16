//! The moves that have no place on the board, as a row of large buttons at its foot.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use crate::{
    app::{
        common::Aim,
        seats::Clicked,
        ui::{Button, Kit, card, panel, text::cut_left, theme},
    },
    rules::{Move, Object},
    view::{room::ask, text::Texts},
};

const PADDING: f32 = 6.0;

pub fn show(mut kit: Kit, aim: Res<Aim>, mut clicks: MessageWriter<Clicked>) -> Result {
    let (ctx, _) = kit.open()?;
    let button = |&choice: &Move| {
        (button(&kit.words, choice).selected(aim.cursor.chosen() == Some(choice)), choice)
    };
    let buttons: Vec<_> = aim.cursor.offer().buttons.iter().map(button).collect();
    if buttons.is_empty() {
        return Ok(());
    }
    let (ruler, board) =
        (Ui::new(ctx.clone(), "ruler".into(), default()), kit.frame.board_in_points());
    let sizes: Vec<_> = buttons.iter().map(|(button, _)| button.size(&ruler)).collect();
    let gaps = PADDING * (sizes.len() + 1) as f32;
    let squeeze = ((board.width() - gaps) / sizes.iter().map(|it| it.x).sum::<f32>()).min(1.0);
    let size =
        sizes.iter().fold(vec2(gaps, 0.0), |all, it| vec2(all.x + squeeze * it.x, all.y.max(it.y)));
    let rect =
        Align2::CENTER_BOTTOM.anchor_size(board.center_bottom(), size + vec2(0.0, 2.0 * PADDING));
    kit.frame.set_board(board.with_max_y(rect.top() - PADDING));
    panel(&ctx, "tray", rect, |ui| {
        card(ui.painter(), rect, theme::PANEL, theme::GOLD, true);
        let mut rest = rect.shrink(PADDING);
        for ((button, choice), size) in buttons.into_iter().zip(sizes) {
            let place = cut_left(&mut rest, squeeze * size.x);
            clicks.write_batch(button.show_at(ui, place).pressed.map(|_| Clicked(choice)));
            cut_left(&mut rest, PADDING);
        }
    });
    Ok(())
}

/// A number or a tile speaks for itself, since the prompt says what it is for.
fn button(texts: &Texts, choice: Move) -> Button {
    let (label, height) = match choice.phrase().object {
        Some(Object::Number(number)) => (number.to_string(), 48.0),
        Some(Object::Tile(_)) => (String::new(), 92.0),
        Some(Object::Word(_)) => (texts.choice(choice), 92.0),
        None => (texts.choice(choice), 52.0),
    };
    let button = Button::new(format!("choice/{choice}"), label).height(height);
    ask(|room| room.emblem(choice)).into_iter().fold(button, Button::icon)
}
