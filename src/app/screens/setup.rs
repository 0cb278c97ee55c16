//! The set-up screen: who plays, and with which device.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, Ui, vec2},
};

use super::setup_rules;
use crate::{
    app::{
        common::{
            Action, Device, Draft, Menu, Screen, Settings, StreamPage, StreamSettings, cycled,
        },
        input::{Holder, Seating},
        menus::{holder_button, turn_clock},
        seats::start_game,
        ui::{
            Button, Drawing, Glyphs, Kit, back_pressed, card, glyph_for, panel, pressed, scroll,
            section, switch,
            text::{self, cut_bottom, cut_left, cut_right, cut_top},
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

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Setup), open).add_systems(
        EguiPrimaryContextPass,
        show.in_set(Drawing::Screen).run_if(in_state(Screen::Setup)),
    );
}

/// The draft on the screen, and the device that has joined each of its rows.
#[derive(Resource)]
struct Form {
    draft: Draft,
    holders: Vec<Option<Holder>>,
}

fn open(mut commands: Commands, settings: Res<Settings>) {
    commands
        .insert_resource(Form { draft: settings.draft.clone(), holders: vec![None; MAX_PLAYERS] });
}

fn show(
    mut kit: Kit,
    mut form: ResMut<Form>,
    (glyphs, stream): (Glyphs, Res<StreamSettings>),
    pads: Query<Entity, With<Gamepad>>,
    mut screen: ResMut<NextState<Screen>>,
) -> Result {
    let (ctx, safe) = kit.open()?;
    let texts = &**kit.words;
    let pads: Vec<Entity> = pads.iter().sort::<Entity>().collect();
    form.holders.iter_mut().for_each(|holder| {
        _ = holder.take_if(|it| matches!(it, Holder::Pad(pad) if !pads.contains(pad)))
    });
    let sheet = Rect::from_center_size(
        safe.center(),
        vec2(1200.0, 760.0).min(safe.size() - vec2(12.0, 12.0)),
    );
    let (mut starts, mut leaves) = (false, false);
    panel(&ctx, "setup", ctx.content_rect(), |ui| {
        ui.painter().rect_filled(ctx.content_rect(), 0.0, Color32::from_black_alpha(170));
        card(ui.painter(), sheet, theme::PANEL, theme::BRASS, true);
        let mut rest = sheet.shrink2(vec2(24.0, 16.0));
        let mut header = cut_top(&mut rest, 46.0);
        cut_top(&mut rest, 8.0);
        cut_bottom(&mut rest, 4.0);
        let start = Button::new("start", t!(texts, "setup-start")).primary(true).height(46.0);
        let start = start
            .glyph(glyphs.of(Action::Pause).filter(|_| matches!(*glyphs.device, Device::Pad(_))));
        let place = cut_right(&mut header, start.size(ui).x + 40.0);
        starts = start.show_at(ui, place).pressed.is_some();
        cut_right(&mut header, GAP);
        let back =
            Button::new("setup/back", t!(texts, "back")).glyph(glyph_for(&ctx, Action::Back));
        let place = cut_right(&mut header, back.size(ui).x + 20.0);
        leaves = back.show_at(ui, place).pressed.is_some();
        let count = t!(texts, "setup-tiles", count = form.draft.rules.tile_count());
        text::line(
            ui,
            header.shrink2(vec2(16.0, 0.0)),
            Align2::RIGHT_CENTER,
            &count,
            theme::body(theme::BODY),
            theme::DIM,
        );
        text::line(
            ui,
            header,
            Align2::LEFT_CENTER,
            &t!(texts, "title-new"),
            theme::heading(30.0),
            theme::GOLD,
        );

        let left = cut_left(&mut rest, sheet.width() * 0.47);
        cut_left(&mut rest, 24.0);
        scroll(ui, "setup/players", left, |ui| {
            form.players(ui, texts, &pads, &glyphs);
            if form.has_chat() && channel_button(ui, texts, &stream) {
                kit.commands.queue(Menu::Stream(StreamPage::Chat));
            }
            form.customs(ui, texts);
            turn_clock(ui, texts, &stream)
                .into_iter()
                .for_each(|change| kit.commands.queue(change));
        });
        scroll(ui, "setup/rules", rest, |ui| setup_rules::show(ui, texts, &mut form.draft.rules));
    });
    if let Some(device @ Device::Pad(_)) = pressed(&ctx, Action::Pass) {
        form.join(device.into());
    }
    if leaves || back_pressed(&ctx) {
        screen.set(Screen::Title);
    } else if starts || matches!(pressed(&ctx, Action::Pause), Some(Device::Pad(_))) {
        kit.commands.queue(start);
    }
    Ok(())
}

/// Gold while chat has a seat and no channel.
fn channel_button(ui: &mut Ui, texts: &Texts, stream: &StreamSettings) -> bool {
    let channel = stream.chat_address().map(|(_, channel)| channel);
    let label = match &channel {
        Some(channel) => t!(texts, "setup-channel", channel = channel.name()),
        None => t!(texts, "setup-no-channel"),
    };
    Button::new("setup/channel", label).primary(channel.is_none()).first(false).show(ui)
}

fn start(world: &mut World) {
    let Form { draft, holders } = world.resource::<Form>();
    let (draft, (record, rows)) = (draft.clone(), draft.deal());
    let mut seating = Seating::default();
    for (seat, row) in rows.into_iter().enumerate() {
        seating.holders[seat] =
            holders[row].filter(|_| draft.players[row].controller == Controller::Human);
    }
    world.insert_resource(seating);
    world.resource_mut::<Settings>().draft = draft;
    start_game(world, record);
}

impl Form {
    /// A pad takes the first free seat of a person, or else a new one, or else a computer's.
    fn join(&mut self, holder: Holder) {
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

    fn players(&mut self, ui: &mut Ui, texts: &Texts, pads: &[Entity], glyphs: &Glyphs) {
        section(ui, &t!(texts, "setup-players"));
        let removed =
            (0..self.draft.players.len()).filter(|&row| self.row(ui, texts, pads, row)).last();
        if let Some(row) = removed {
            self.draft.players.remove(row);
            self.holders.remove(row);
            self.holders.push(None);
        }
        ui.horizontal(|ui| {
            for (id, controller) in [
                ("setup-add-person", Controller::Human),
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

    fn has_chat(&self) -> bool {
        self.draft.players.iter().any(|player| player.controller == Controller::Chat)
    }

    fn customs(&mut self, ui: &mut Ui, texts: &Texts) {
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
