//! The pause menu, and the two small dialogs that only it opens.

use bevy::prelude::*;

use super::{menu, side_menu};
use crate::{
    app::{
        common::{Action, Aid, Aim, Device, Intent, Menu, Menus, Press, Settings},
        panels::{Chronicle, Touched},
        seats::{Gathering, History, Sitting, hosting, replay_so_far, seek, show_title},
        table::Table,
        ui::{Button, Kit, pressed, text, theme},
    },
    host::Host,
    view::text::{id_of, t},
};

pub fn show(
    mut kit: Kit,
    menus: Res<Menus>,
    (table, sitting, history): (Res<Table>, Res<Sitting>, Res<History>),
    (settings, aim, gathering): (Res<Settings>, Res<Aim>, Res<Gathering>),
) -> Result {
    let Some(Menu::Pause) = menus.top() else { return Ok(()) };
    let is_game = sitting.is_played() && !table.game().is_ending();
    let is_host = is_game && matches!(*sitting, Sitting::Game);
    menu(&mut kit, "pause", 600.0, |ui, texts, wishes| {
        let item = |id: &str| Button::new(format!("pause/{id}"), t!(texts, id));
        if item("pause-resume").primary(true).show_wide(ui)
            || pressed(ui.ctx(), Action::Pause).is_some()
        {
            wishes.close();
        }
        if gathering.is_shared && item("company").show_wide(ui) {
            wishes.open(Menu::Company);
        }
        ui.columns_const(|[left, right]| {
            let intents = [
                (Action::Undo, history.can_undo()),
                (Action::Redo, history.can_redo()),
                (Action::Hint, aim.is_offering() && settings.has(Aid::Hint)),
            ];
            for (action, is_enabled) in intents {
                let rect = text::strip(left, 38.0);
                if let Some(device) = item(&id_of("bar", action))
                    .enabled(is_game && is_enabled)
                    .show_at(left, rect)
                    .pressed
                {
                    wishes.close();
                    wishes.run(move |world| intend(world, device, action));
                }
            }
            let has_pile = settings.has(Aid::TilesLeft) || settings.has(Aid::Discards);
            for (id, next, is_enabled) in [
                ("pile", Menu::Pile, has_pile),
                ("chronicle", Menu::Chronicle, true),
                ("rules", Menu::Rules(0), true),
            ] {
                if item(id).enabled(is_enabled).show_wide(left) {
                    wishes.open(next);
                }
            }
            for (id, next, is_enabled) in [
                ("settings", Menu::Settings(default()), true),
                ("stream", Menu::Stream(default()), true),
                ("players", Menu::Players, is_host),
                ("conclude", Menu::Conclude, is_host),
            ] {
                if item(id).enabled(is_enabled).show_wide(right) {
                    wishes.open(next);
                }
            }
            if item("results-replay")
                .enabled(is_game && !table.record.moves.is_empty())
                .show_wide(right)
            {
                wishes.run(replay_so_far);
            }
            if item("to-title").show_wide(right) {
                wishes.run(show_title);
            }
        });
        if item("quit").show_wide(ui) {
            wishes.run(|world| _ = world.write_message(AppExit::Success));
        }
        if is_game {
            text::paragraph(
                ui,
                &t!(texts, if gathering.is_shared { "pause-shared" } else { "pause-saved" }),
                theme::body(theme::SMALL),
                theme::DIM,
            );
        }
    })
}

fn intend(world: &mut World, device: Device, action: Action) {
    world.write_message(Intent(Press { device, action }));
}

pub fn confirm_conclusion(mut kit: Kit, menus: Res<Menus>) -> Result {
    let Some(Menu::Conclude) = menus.top() else { return Ok(()) };
    menu(&mut kit, "conclude", 560.0, |ui, texts, wishes| {
        text::paragraph(ui, &t!(texts, "conclude-question"), theme::body(theme::BODY), theme::TEXT);
        ui.horizontal(|ui| {
            if Button::new("conclude/no", t!(texts, "conclude-no")).primary(true).show(ui) {
                wishes.close();
            }
            if Button::new("conclude/yes", t!(texts, "conclude-yes")).show(ui) {
                wishes.run(|world| {
                    world.resource_mut::<Menus>().close_all();
                    hosting::change(world, Host::conclude);
                });
            }
        });
    })
}

/// The whole log, for when the sidebar has no room for it, and for a pad to scroll through.
pub fn chronicle(
    mut kit: Kit,
    menus: Res<Menus>,
    mut chronicle: ResMut<Chronicle>,
    table: Res<Table>,
    sitting: Res<Sitting>,
) -> Result {
    let Some(Menu::Chronicle) = menus.top() else { return Ok(()) };
    let (mut touched, is_replay) = (Touched::default(), matches!(*sitting, Sitting::Replay(_)));
    side_menu(&mut kit, "chronicle", |ui, _, wishes| {
        touched = chronicle.list(ui, "whole-log", &table, theme::SMALL);
        if let Some(moves) = touched.pressed.filter(|_| is_replay) {
            wishes.run(move |world| {
                world.resource_mut::<Menus>().close_all();
                seek(world, moves);
            });
        }
    })?;
    kit.frame.lit.extend(touched.place);
    Ok(())
}
