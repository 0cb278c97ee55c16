//! The guests' links, to be copied or scanned, and the ways to reach guests beyond the house.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};
use strum::VariantArray;

use super::{
    Wishes,
    addresses::{copy_button, qr_code},
    menu,
    stream::entry,
    tabs,
};
use crate::{
    app::{
        common::{InvitePage, Menu, Menus, OnlineSettings, Settings, StreamSettings},
        seats::{Gathering, Invitations, move_to_server},
        stream::Stream,
        table::Table,
        ui::{
            Button, Kit, card, hold_height, section,
            text::{self, cut_left, cut_right, cut_top, square_in},
            theme::{self, GAP},
        },
    },
    online::Link,
    record::Controller,
    rules::Seat,
    view::{
        art::Motif,
        text::{Texts, id_of, t},
    },
};

const CODE: f32 = 264.0;

#[derive(Default)]
pub struct Shown {
    seat: Option<Seat>,
    /// The host has asked to see it, although the window may be on a stream.
    is_unveiled: bool,
}

pub fn show(
    mut kit: Kit,
    (menus, table, gathering): (Res<Menus>, Res<Table>, Res<Gathering>),
    (mut invitations, mut settings): (ResMut<Invitations>, ResMut<Settings>),
    (stream, capture): (Res<Stream>, Res<StreamSettings>),
    mut shown: Local<Shown>,
) -> Result {
    let Some(&Menu::Invitations(page)) = menus.top() else {
        *shown = default();
        return Ok(());
    };
    let mut online = settings.online.clone();
    let is_on_air = stream.broadcast().is_some() || capture.layout;
    menu(&mut kit, "invite", 820.0, |ui, texts, wishes| {
        hold_height(ui, 380.0);
        let own = invitations.own_address();
        let pages = InvitePage::VARIANTS.iter().map(|&it| (it, id_of("invite-page", it)));
        if let Some(tab) = own.as_ref().and_then(|_| tabs(ui, texts, pages, page)) {
            wishes.replace(Menu::Invitations(tab));
        }
        match own.as_deref().filter(|_| page == InvitePage::Internet) {
            Some(own) => internet(ui, texts, own, &mut online, invitations.is_moving(), wishes),
            None => {
                let is_veiled = is_on_air && !shown.is_unveiled;
                let mut links = Links {
                    texts,
                    table: &table,
                    gathering: &gathering,
                    shown: &mut shown,
                    is_veiled,
                };
                links.show(ui, &mut invitations, &online.address);
            }
        }
        if let Some(failure) = &invitations.failure {
            text::paragraph(ui, failure, theme::body(theme::BODY), theme::ALARM);
        }
    })?;
    if settings.online != online {
        settings.online = online;
    }
    Ok(())
}

struct Links<'a> {
    texts: &'a Texts,
    table: &'a Table,
    gathering: &'a Gathering,
    shown: &'a mut Shown,
    is_veiled: bool,
}

impl Links<'_> {
    fn show(&mut self, ui: &mut Ui, invitations: &mut Invitations, outside: &str) {
        let Self { texts, table, gathering, .. } = *self;
        let link = |seat: Seat| Some((seat, invitations.link(table.player(seat).colour, outside)?));
        let guests = (0..table.game().players())
            .filter(|&it| table.player(it).controller == Controller::Guest);
        let guests: Vec<(Seat, Link)> = guests.filter_map(link).collect();
        let is_awaited = |it: &&(Seat, Link)| gathering.seat(it.0).is_some_and(|it| !it.arrived);
        let picked = guests.iter().find(|it| Some(it.0) == self.shown.seat);
        let Some((seat, link)) = picked.or(guests.iter().find(is_awaited)).or(guests.first())
        else {
            return;
        };

        let mut rest = text::strip(ui, CODE.max(guests.len() as f32 * 44.0));
        let code = square_in(cut_top(&mut cut_right(&mut rest, CODE), CODE), CODE);
        cut_right(&mut rest, 3.0 * GAP);
        for (other, _) in &guests {
            let (player, mut row) =
                (table.player(*other), cut_top(&mut rest, 44.0).shrink2([0.0, 3.0].into()));
            let button = Button::new(format!("invite/{other}"), texts.player(player))
                .icon(Motif::Emblem(player.colour));
            if button
                .selected(other == seat)
                .show_at(ui, cut_left(&mut row, 230.0))
                .pressed
                .is_some()
            {
                self.shown.seat = Some(*other);
            }
            let note = gathering.seat(*other).and_then(|it| texts.seat_note(it));
            let (note, ink) = note
                .map_or_else(|| (t!(texts, "seat-here"), theme::HEALTHY), |it| (it, theme::DIM));
            text::line(
                ui,
                row.shrink2([12.0, 0.0].into()),
                Align2::LEFT_CENTER,
                &note,
                theme::body(theme::BODY),
                ink,
            );
        }
        let is_own = invitations.own_address();
        let about = match &is_own {
            Some(own) if own.contains("//127.") && outside.is_empty() => "stream-no-network",
            Some(_) if outside.is_empty() => "invite-about-nearby",
            _ => "invite-about",
        };
        text::clamped(ui, rest, &t!(texts, about), theme::body(16.0), theme::DIM);

        let (mut row, url) = (text::strip(ui, 38.0), link.reveal());
        if is_own.is_some() {
            let renew = Button::new("invite/renew", t!(texts, "invite-renew"));
            let place = cut_right(&mut row, renew.size(ui).x);
            if renew.show_at(ui, place).pressed.is_some() {
                invitations.renew(table.player(*seat).colour);
            }
            cut_right(&mut row, GAP);
        }
        copy_button(ui, cut_right(&mut row, 110.0), texts, "link", &url);
        cut_right(&mut row, GAP);
        let written = if self.is_veiled { t!(texts, "invite-veiled") } else { url.clone() };
        text::clamped(ui, row, &written, theme::body(16.0), theme::TEXT);
        if self.is_veiled {
            card(ui.painter(), code, theme::WELL, theme::FRAME, false);
            let unveil = Button::new("invite/unveil", t!(texts, "invite-unveil"));
            self.shown.is_unveiled |=
                unveil.show_at(ui, code.shrink2([30.0, 110.0].into())).pressed.is_some();
        } else {
            qr_code(ui, code, &url);
        }
    }
}

fn internet(
    ui: &mut Ui,
    texts: &Texts,
    own: &str,
    online: &mut OnlineSettings,
    is_moving: bool,
    wishes: &mut Wishes,
) {
    section(ui, &t!(texts, "invite-at-server"));
    text::paragraph(ui, &t!(texts, "invite-at-server-about"), theme::body(16.0), theme::DIM);
    entry(ui, texts, "invite-server", &mut online.server, "https://…");
    let label = t!(texts, if is_moving { "watch-connecting" } else { "invite-move" });
    if Button::new("invite/move", label).enabled(!is_moving).show(ui) {
        wishes.run(|world| _ = world.run_system_cached(move_to_server));
    }
    section(ui, &t!(texts, "invite-forwarded"));
    text::paragraph(
        ui,
        &t!(texts, "invite-forwarded-about", address = own),
        theme::body(16.0),
        theme::DIM,
    );
    entry(ui, texts, "invite-address", &mut online.address, "http://…");
    if !online.address.trim().is_empty() && !Link::can_begin_with(&online.address) {
        text::paragraph(ui, &t!(texts, "link-not-a-server"), theme::body(16.0), theme::ALARM);
    }
}
