//! Who sits where during a game: people or computers, and with which device.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui};

use super::{Wishes, custom_menu, menu, turn_clock};
use crate::{
    app::{
        common::{Action, InvitePage, Menu, Menus, StreamSettings, cycled},
        input::{Holder, Seating},
        seats::hosting,
        table::Table,
        ui::{
            Button, Glyphs, Kit, picture,
            text::{self, cut_left, cut_right, square_in},
            theme,
        },
    },
    record::{Controller, Player},
    view::{
        art::Motif,
        text::{Texts, t},
    },
};

/// The device that presses it takes the seat, or gives it up. Pads are numbered in the order of `pads`.
pub fn holder_button(
    ui: &Ui,
    key: String,
    rect: Rect,
    texts: &Texts,
    holder: &mut Option<Holder>,
    pads: &[Entity],
) {
    let name = match *holder {
        None => t!(texts, "holder-anyone"),
        Some(Holder::Desk) => t!(texts, "holder-desk"),
        Some(Holder::Pad(pad)) => {
            t!(texts, "holder-pad", number = pads.iter().take_while(|&&it| it != pad).count() + 1)
        }
    };
    let touch = Button::new(key, name).selected(holder.is_some()).show_at(ui, rect);
    if let Some(own) = touch.pressed.map(Holder::from) {
        *holder = (*holder != Some(own)).then_some(own);
    }
}

pub(super) fn name_plate(ui: &Ui, mut rect: Rect, texts: &Texts, player: &Player) {
    picture(ui.painter(), Motif::Emblem(player.colour), square_in(cut_left(&mut rect, 42.0), 32.0));
    text::line(
        ui,
        rect,
        Align2::LEFT_CENTER,
        &texts.player(player),
        theme::heading(20.0),
        theme::TEXT,
    );
}

pub fn players(
    mut kit: Kit,
    menus: Res<Menus>,
    table: Res<Table>,
    mut seating: ResMut<Seating>,
    stream: Res<StreamSettings>,
    pads: Query<Entity, With<Gamepad>>,
) -> Result {
    let Some(Menu::Players) = menus.top() else { return Ok(()) };
    let pads: Vec<Entity> = pads.iter().sort::<Entity>().collect();
    let controllers: Vec<_> = Controller::all().collect();
    menu(&mut kit, "players", 640.0, |ui, texts, wishes| {
        for seat in 0..table.game().players() {
            let mut rest = text::strip(ui, 40.0);
            let (device, controller) = (
                (!pads.is_empty()).then(|| cut_right(&mut rest, 120.0)),
                cut_right(&mut rest, 150.0),
            );
            let now = table.player(seat).controller;
            let touch = Button::new(format!("players/{seat}"), texts.controller(now))
                .show_at(ui, controller);
            let next = cycled(&controllers, now, touch.step());
            if next != now {
                wishes.run(move |world| {
                    hosting::change(world, |host| host.set_controller(seat, next))
                });
            }
            if let Some(rect) = device.filter(|_| next == Controller::Human) {
                let (key, rect) =
                    (format!("players/{seat}/device"), rect.with_min_x(rect.left() + theme::GAP));
                holder_button(ui, key, rect, texts, &mut seating.holders[seat], &pads);
            }
            name_plate(ui, rest, texts, table.player(seat));
        }
        if table.record.has_guests()
            && Button::new("players/links", t!(texts, "invite")).show_wide(ui)
        {
            wishes.open(Menu::Invitations(InvitePage::Links));
        }
        text::paragraph(ui, &t!(texts, "players-about"), theme::body(theme::SMALL), theme::DIM);
        turn_clock(ui, texts, &stream).into_iter().for_each(|change| wishes.run(change));
    })
}

/// Asks for a press from the device that is to play the seats that wait.
pub fn claim(
    mut kit: Kit,
    menus: Res<Menus>,
    table: Res<Table>,
    seating: Res<Seating>,
    glyphs: Glyphs,
) -> Result {
    let Some(Menu::Seats) = menus.top() else { return Ok(()) };
    let give = |wishes: &mut Wishes, holder| {
        wishes.run(move |world| world.resource_mut::<Seating>().claim(holder))
    };
    let title = if seating.has_dropped_pad() { "seats-dropped" } else { "seats-asked" };
    custom_menu(
        &mut kit,
        title,
        600.0,
        None,
        |wishes| give(wishes, None),
        |ui, texts, wishes| {
            let Some(seats) = seating.asking().first() else { return wishes.close() };
            for &seat in seats {
                let rect = text::strip(ui, 40.0);
                name_plate(ui, rect, texts, table.player(seat));
            }
            text::paragraph(
                ui,
                &t!(texts, format!("{title}-about")),
                theme::body(theme::BODY),
                theme::TEXT,
            );
            let rect = text::strip(ui, 42.0);
            let take = Button::new("seats/claim", t!(texts, "seats-claim"))
                .primary(true)
                .glyph(glyphs.of(Action::Confirm));
            if let Some(device) = take.show_at(ui, rect).pressed {
                give(wishes, Some(device.into()));
            }
            if Button::new("seats/share", t!(texts, "seats-share")).show_wide(ui) {
                give(wishes, None);
            }
        },
    )
}
