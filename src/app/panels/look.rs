//! Offers the lens on the screens that have a board but no bar.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use crate::{
    app::{
        common::{Action, Aim, Device, Intent, Press},
        ui::{Button, Glyphs, Kit, panel},
    },
    view::text::t,
};

pub fn show(
    mut kit: Kit,
    aim: Res<Aim>,
    glyphs: Glyphs,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let (ctx, _) = kit.open()?;
    let device = *glyphs.device;
    if device == Device::Mouse {
        return Ok(());
    }
    let label = t!(kit.words, if aim.is_looking { "prompt-looking" } else { "bar-look" });
    let button = Button::new("look", label).glyph(glyphs.of(Action::Look)).selected(aim.is_looking);
    let size = button.size(&Ui::new(ctx.clone(), "look/ruler".into(), default()));
    let rect = Rect::from_min_size(kit.frame.board_in_points().min, size);
    if panel(&ctx, "look", rect, |ui| button.show_at(ui, rect).pressed.is_some()) {
        intents.write(Intent(Press { device, action: Action::Look }));
    }
    Ok(())
}
