//! Who plays, and with which device.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::Form;
use crate::{
    app::{
        common::{Action, Device, StreamSettings, cycled},
        input::Holder,
        menus::holder_button,
        ui::{
            Button, Glyphs, section, switch,
            text::{self, cut_left, cut_right},
            text_field,
            theme::{self, GAP},
        },
    },
    bot::Bot,
    record::{Controller, MAX_NAME},
    rules::{MAX_PLAYERS, MIN_PLAYERS},
    view::{
        art::Motif,
        text::{Texts, id_of, t},
    },
};

/// Gold while chat has a seat and no channel.
pub fn channel_button(ui: &mut Ui, texts: &Texts, stream: &StreamSettings) -> bool {
    let channel = stream.chat_address().map(|(_, channel)| channel);
    let label = match &channel {
        Some(channel) => t!(texts, "setup-channel", channel = channel.name()),
        None => t!(texts, "setup-no-channel"),
    };
    Button::new("setup/channel", label).primary(channel.is_none()).first(false).show(ui)
}

impl Form {
    /// A pad takes the first free seat of a person, or else a new one, or else a computer's.
    pub fn join(&mut self, holder: Holder) {
        let is_free = |row: &usize| self.holders[*row].is_none();
        let rows = self.draft.players.len();
        let human = (0..rows)
            .filter(is_free)
            .find(|&row| self.draft.players[row].controller == Controller::Human);
        let Some(row) = human.or((rows < MAX_PLAYERS).then_some(rows)).or((0..rows).find(is_free))
        else {
            return;
        };
        if row == rows {
            self.draft.add_player(Controller::Human);
        }
        self.draft.players[row].controller = Controller::Human;
        self.holders[row] = Some(holder);
    }

    pub fn players(&mut self, ui: &mut Ui, texts: &Texts, pads: &[Entity], glyphs: &Glyphs) {
        section(ui, &t!(texts, "setup-players"));
        let removed =
            (0..self.draft.players.len()).filter(|&row| self.row(ui, texts, pads, row)).last();
        if let Some(row) = removed {
            self.draft.players.remove(row);
            self.holders.remove(row);
            self.holders.push(None);
        }
        ui.horizontal_wrapped(|ui| {
            for (id, controller) in [
                ("setup-add-person", Controller::Human),
                ("setup-add-guest", Controller::Guest),
                ("setup-add-computer", Controller::Computer(Bot::Greedy)),
            ] {
                if Button::new(id, t!(texts, id))
                    .enabled(self.draft.players.len() < MAX_PLAYERS)
                    .show(ui)
                {
                    self.draft.add_player(controller);
                }
            }
        });
        if let Some(glyph) = pads.first().and_then(|&pad| glyphs.on(Device::Pad(pad), Action::Pass))
        {
            ui.horizontal_top(|ui| {
                glyph.paint(
                    ui,
                    ui.cursor()
                        .with_max_x(ui.cursor().left() + 30.0)
                        .with_max_y(ui.cursor().top() + 24.0),
                );
                ui.add_space(36.0);
                text::paragraph(ui, &t!(texts, "setup-join"), theme::body(16.0), theme::DIM);
            });
        }
    }

    pub fn has_chat(&self) -> bool {
        self.draft.players.iter().any(|player| player.controller == Controller::Chat)
    }

    pub fn customs(&mut self, ui: &mut Ui, texts: &Texts) {
        section(ui, &t!(texts, "setup-table"));
        for (id, is_on) in [
            ("setup-shuffle", &mut self.draft.shuffles_seats),
            ("setup-casual", &mut self.draft.casual),
        ] {
            *is_on ^= switch(ui, id, *is_on, &t!(texts, id), &t!(texts, format!("{id}-about")));
        }
    }

    /// Returns whether the player is to be removed.
    fn row(&mut self, ui: &mut Ui, texts: &Texts, pads: &[Entity], row: usize) -> bool {
        let mut rest = text::strip(ui, 42.0);
        let key = |part: &str| format!("seat/{row}/{part}");
        let mut from_right = |width: f32| {
            cut_right(&mut rest, width + GAP).split_left_right_at_fraction(GAP / (width + GAP)).1
        };
        let remove = from_right(36.0);
        let device = (!pads.is_empty()).then(|| from_right(92.0));
        let seat = from_right(118.0);

        let emblem = Button::new(key("colour"), "")
            .icon(Motif::Emblem(self.draft.players[row].colour))
            .height(42.0);
        self.draft.cycle_colour(row, emblem.show_at(ui, cut_left(&mut rest, 42.0)).step());
        cut_left(&mut rest, GAP);
        let player = &mut self.draft.players[row];
        text_field(
            ui,
            &key("name"),
            rest,
            &mut player.name,
            &t!(texts, id_of("colour", player.colour)),
            MAX_NAME,
        );
        let touch =
            Button::new(key("controller"), texts.controller(player.controller)).show_at(ui, seat);
        player.controller =
            cycled(&Controller::all().collect::<Vec<_>>(), player.controller, touch.step());
        if let Some(rect) = device.filter(|_| player.controller == Controller::Human) {
            holder_button(ui, key("device"), rect, texts, &mut self.holders[row], pads);
        }
        Button::new(key("remove"), "×")
            .enabled(self.draft.players.len() > MIN_PLAYERS)
            .show_at(ui, remove)
            .pressed
            .is_some()
    }
}
