//! What can be said to the people elsewhere, and asked of them.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};
use strum::VariantArray;

use super::{Wishes, menu, seats::name_plate};
use crate::{
    app::{
        common::{InvitePage, Menu, Menus},
        seats::{Asked, Gathering, Invitations, Joined},
        table::Table,
        ui::{
            Button, Kit, section,
            text::{self, cut_right},
            text_field,
            theme::{self, GAP},
        },
    },
    host::{Phrase, Request},
    record::MAX_NAME,
    view::text::{Texts, t},
};

fn ask(wishes: &mut Wishes, request: Request) {
    wishes.run(|world| {
        world.resource_mut::<Menus>().close_all();
        world.write_message(Asked(request));
    });
}

pub fn show(
    mut kit: Kit,
    (menus, table, gathering): (Res<Menus>, Res<Table>, Res<Gathering>),
    (invitations, joined): (Res<Invitations>, Option<Res<Joined>>),
    mut name: Local<Option<String>>,
) -> Result {
    let Some(Menu::Company) = menus.top() else {
        *name = None;
        return Ok(());
    };
    let (players, Gathering { standing, party, .. }) = (&table.record.players, &*gathering);
    let buttons = |ui: &mut Ui, texts: &Texts, wishes: &mut Wishes, requests: Vec<Request>| {
        ui.horizontal_wrapped(|ui| {
            for request in requests {
                let button = Button::new(request.key(), texts.request(&request, party, players));
                match (button.primary(request == Request::Agree).show(ui), request) {
                    (true, Request::Resign { seat: Some(seat) }) => wishes.open(Menu::Resign(seat)),
                    (true, request) => ask(wishes, request),
                    (false, _) => {}
                }
            }
        });
    };
    menu(&mut kit, "company", 720.0, |ui, texts, wishes| {
        if let Some((matter, _)) = texts.matter(standing, party, players) {
            text::paragraph(ui, &matter, theme::bold(theme::BODY), theme::GOLD);
        }
        buttons(ui, texts, wishes, standing.requests(party));
        if let Some(&own) = party.first() {
            section(ui, &t!(texts, "play-say"));
            buttons(
                ui,
                texts,
                wishes,
                Phrase::VARIANTS.iter().map(|&phrase| Request::Say { phrase }).collect(),
            );
            if joined.is_some() {
                rename(ui, texts, wishes, name.get_or_insert_with(|| players[own].name.clone()));
            }
        }
        section(ui, &t!(texts, "players"));
        for (player, seat) in players.iter().zip(&standing.seats) {
            let mut row = text::strip(ui, 32.0);
            let note = texts.seat_note(seat).unwrap_or_else(|| texts.controller(player.controller));
            text::line(
                ui,
                cut_right(&mut row, 300.0),
                Align2::RIGHT_CENTER,
                &note,
                theme::body(theme::BODY),
                theme::DIM,
            );
            name_plate(ui, row, texts, player);
        }
        if !invitations.is_empty()
            && Button::new("company/links", t!(texts, "invite")).show_wide(ui)
        {
            wishes.open(Menu::Invitations(InvitePage::Links));
        }
    })
}

fn rename(ui: &mut Ui, texts: &Texts, wishes: &mut Wishes, name: &mut String) {
    let mut row = text::strip(ui, 38.0);
    let button = Button::new("company/rename", t!(texts, "ask-name"));
    let place = cut_right(&mut row, button.size(ui).x);
    if button.show_at(ui, place).pressed.is_some() {
        ask(wishes, Request::Name { name: name.clone() });
    }
    cut_right(&mut row, GAP);
    text_field(ui, "company/name", row, name, &t!(texts, "play-name"), MAX_NAME);
}

pub fn confirm_resignation(mut kit: Kit, menus: Res<Menus>) -> Result {
    let Some(&Menu::Resign(seat)) = menus.top() else { return Ok(()) };
    menu(&mut kit, "ask-resign", 560.0, |ui, texts, wishes| {
        text::paragraph(ui, &t!(texts, "play-sure"), theme::body(theme::BODY), theme::TEXT);
        ui.horizontal(|ui| {
            if Button::new("resign/no", t!(texts, "conclude-no")).primary(true).show(ui) {
                wishes.close();
            }
            if Button::new("resign/yes", t!(texts, "ask-resign")).show(ui) {
                ask(wishes, Request::Resign { seat: Some(seat) });
            }
        });
    })
}
