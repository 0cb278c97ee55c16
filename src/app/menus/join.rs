//! Taking a seat at another's table, from its link.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{menu, stream::LONGEST_ENTRY};
use crate::{
    app::{
        common::{Menu, Menus, Settings},
        seats::join_now,
        ui::{
            Button, Kit,
            text::{self, cut_right},
            text_field,
            theme::{self, GAP},
        },
    },
    online::Link,
    view::text::{id_of, t},
};

pub fn show(
    mut kit: Kit,
    (menus, settings, mut clipboard): (Res<Menus>, Res<Settings>, ResMut<EguiClipboard>),
    mut typed: Local<String>,
) -> Result {
    let Some(Menu::Join) = menus.top() else {
        typed.clear();
        return Ok(());
    };
    menu(&mut kit, "join", 760.0, |ui, texts, wishes| {
        text::paragraph(ui, &t!(texts, "join-about"), theme::body(theme::BODY), theme::TEXT);
        let mut row = text::strip(ui, 40.0);
        let paste = Button::new("join/paste", t!(texts, "join-paste")).first(true);
        let place = cut_right(&mut row, paste.size(ui).x + 20.0);
        if paste.show_at(ui, place).pressed.is_some() {
            *typed = clipboard
                .get_text()
                .unwrap_or_default()
                .trim()
                .chars()
                .take(LONGEST_ENTRY)
                .collect();
        }
        cut_right(&mut row, GAP);
        text_field(ui, "join/link", row, &mut typed, "http://…/t/…/play#…", LONGEST_ENTRY);
        let link = typed.parse::<Link>();
        let fault = link.as_ref().err().filter(|_| !typed.trim().is_empty());
        let fault = fault.map_or(" ".into(), |fault| t!(texts, id_of("link", fault)));
        text::paragraph(ui, &fault, theme::body(16.0), theme::ALARM);
        ui.horizontal(|ui| {
            for (id, link) in [("join-go", link), ("join-last", settings.online.last_link.parse())]
            {
                let button =
                    Button::new(id, t!(texts, id)).primary(id == "join-go" && link.is_ok());
                if let Some(link) =
                    link.clone().ok().filter(|_| button.first(false).enabled(link.is_ok()).show(ui))
                {
                    wishes.run(|world| join_now(world, link, Vec::new()));
                }
            }
        });
    })
}
