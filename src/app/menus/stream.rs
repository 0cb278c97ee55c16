//! The Stream menu: the server and its addresses, chat, and the layout for window capture.

use std::fmt::Debug;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};
use strum::VariantArray;

use super::{
    addresses, menu,
    settings::{seconds, toggle},
    tabs,
};
use crate::{
    app::{
        common::{Menu, Menus, Settings, StreamPage, StreamSettings, cycled},
        stream::{Chat, Stream},
        ui::{
            Button, Kit, hold_height, stepper,
            text::{self, cut_right},
            text_field,
            theme::{self, GAP},
        },
    },
    broadcast::StartError,
    chat::{Channel, ConnectionState, Server},
    view::text::{Texts, id_of, t},
};

const DELAYS: [u64; 12] = [0, 5, 10, 20, 30, 60, 120, 300, 600, 900, 1800, 3600];
const VOTES: [u64; 10] = [5, 10, 15, 20, 30, 45, 60, 90, 120, 300];
const GRACES: [u64; 10] = [0, 2, 3, 4, 5, 7, 10, 15, 30, 60];

/// Room for an address as it is pasted.
pub(super) const LONGEST_ENTRY: usize = 200;

/// What has been typed. It only counts once it is used, since half a name is another channel's.
pub struct Entries {
    ports: [String; 2],
    channel: String,
    server: String,
    /// The id of the message that says why it could not be used.
    fault: Option<String>,
}

pub fn show(
    mut kit: Kit,
    menus: Res<Menus>,
    (mut in_force, mut stored): (ResMut<StreamSettings>, ResMut<Settings>),
    (mut stream, chat): (ResMut<Stream>, Res<Chat>),
    mut entries: Local<Option<(StreamPage, Entries)>>,
) -> Result {
    let page = if let Some(&Menu::Stream(page)) = menus.top() { Some(page) } else { None };
    entries.take_if(|(own, _)| Some(*own) != page);
    let Some(page) = page else { return Ok(()) };
    let mut settings = in_force.clone();
    let (_, entries) = entries.get_or_insert_with(|| {
        let ports = [settings.port, settings.overlay_port].map(|port| port.to_string());
        let (channel, server) = (settings.channel.clone(), settings.chat_server.clone());
        (page, Entries { ports, channel, server, fault: None })
    });
    menu(&mut kit, "stream", 860.0, |ui, texts, wishes| {
        hold_height(ui, 520.0);
        let names = StreamPage::ALL.map(|it| (it, id_of("stream-page", it)));
        if let Some(tab) = tabs(ui, texts, names, page) {
            wishes.replace(Menu::Stream(tab));
        }
        let mut form = Form { ui, texts, settings: &mut settings, entries };
        match page {
            StreamPage::Broadcast => form.broadcast(&mut stream),
            StreamPage::Chat => form.chat(&chat),
            StreamPage::Capture => form.capture(),
        }
    })?;
    if in_force.set_if_neq(settings) {
        stored.stream = in_force.clone();
    }
    Ok(())
}

struct Form<'a> {
    ui: &'a mut Ui,
    texts: &'a Texts,
    settings: &'a mut StreamSettings,
    entries: &'a mut Entries,
}

impl Form<'_> {
    fn broadcast(&mut self, stream: &mut ResMut<Stream>) {
        let Self { ui, texts, settings, entries } = self;
        let was_on = stream.broadcast().is_some();
        let mut is_on = was_on;
        toggle(ui, texts, "stream-on", &mut is_on);
        if is_on != was_on {
            (**stream, entries.fault) = (Stream::Off, None);
            match entries.ports.each_ref().map(|port| port.trim().parse()) {
                _ if was_on => {}
                [Ok(port), Ok(overlay_port)] => {
                    (settings.port, settings.overlay_port) = (port, overlay_port);
                    stream.start(settings);
                }
                _ => entries.fault = Some("stream-bad-port".into()),
            }
        }
        toggle(ui, texts, "stream-public", &mut settings.public);
        seconds(ui, texts, "set-delay", &mut settings.delay_seconds, &DELAYS);
        if let Some(broadcast) = stream.broadcast() {
            return addresses::show(ui, texts, broadcast, settings.public);
        }
        for (id, port) in ["stream-port", "stream-overlay-port"].iter().zip(&mut entries.ports) {
            entry(ui, texts, id, port, "");
        }
        let failure = match &**stream {
            Stream::Failed(StartError::PortInUse(port)) => {
                t!(texts, "stream-port-in-use", port = port.to_string())
            }
            Stream::Failed(StartError::SamePort(_)) => t!(texts, "stream-same-port"),
            Stream::Failed(error) => t!(texts, "stream-failed", cause = error.to_string()),
            _ => entries.fault.as_ref().map(|id| t!(texts, id)).unwrap_or_default(),
        };
        text::paragraph(ui, &failure, theme::body(theme::BODY), theme::ALARM);
    }

    fn chat(&mut self, chat: &Chat) {
        let Self { ui, texts, settings, entries } = self;
        text::paragraph(ui, &t!(texts, "stream-chat-about"), theme::body(16.0), theme::DIM);
        entry(ui, texts, "stream-channel", &mut entries.channel, "twitch.tv/…");
        entry(ui, texts, "stream-chat-server", &mut entries.server, &Server::default().to_string());
        let mut rest = text::strip(ui, 46.0).shrink2([8.0, 4.0].into());
        let is_new =
            (&entries.channel, &entries.server) != (&settings.channel, &settings.chat_server);
        let button = Button::new("stream/connect", t!(texts, "stream-connect"));
        let place = cut_right(&mut rest, button.size(ui).x + 20.0);
        if button.primary(is_new).first(false).show_at(ui, place).pressed.is_some() {
            entries.fault = entries.connect(settings).err();
        }
        let connection = chat.connection();
        let (words, ink) = match (&entries.fault, &connection) {
            (Some(id), _) => (t!(texts, id), theme::ALARM),
            (_, Some((_, ConnectionState::Joined))) => {
                (texts.chat_connection(connection), theme::TEXT)
            }
            _ => (texts.chat_connection(connection), theme::ALARM),
        };
        text::clamped(
            ui,
            rest.expand2([0.0, 4.0].into()).with_max_x(rest.right() - GAP),
            &words,
            theme::body(17.0),
            ink,
        );
        seconds(ui, texts, "set-vote", &mut settings.vote_seconds, &VOTES);
        seconds(ui, texts, "set-grace", &mut settings.grace_seconds, &GRACES);
        toggle(ui, texts, "set-shared-chat", &mut settings.shared_chat);
    }

    fn capture(&mut self) {
        let Self { ui, texts, settings, .. } = self;
        toggle(ui, texts, "stream-layout", &mut settings.layout);
        choice(ui, texts, "set-webcam-size", &mut settings.webcam_size);
        choice(ui, texts, "set-webcam-side", &mut settings.webcam_side);
    }
}

impl Entries {
    /// An empty channel disconnects.
    fn connect(&mut self, settings: &mut StreamSettings) -> Result<(), String> {
        fn tidied<T: std::str::FromStr + ToString>(
            text: &str,
            fault: &str,
        ) -> Result<String, String> {
            match text.trim() {
                "" => Ok(String::new()),
                text => text.parse().map(|it: T| it.to_string()).map_err(|_| fault.into()),
            }
        }
        self.channel = tidied::<Channel>(&self.channel, "stream-bad-channel")?;
        self.server = tidied::<Server>(&self.server, "stream-bad-server")?;
        (settings.channel, settings.chat_server) = (self.channel.clone(), self.server.clone());
        Ok(())
    }
}

/// Steps through an enum, whose variants have the messages `ID-VARIANT`.
fn choice<T: VariantArray + Copy + PartialEq + Debug>(
    ui: &mut Ui,
    texts: &Texts,
    id: &str,
    value: &mut T,
) {
    let step = stepper(ui, id, &t!(texts, id), &t!(texts, id_of(id, *value)));
    *value = cycled(T::VARIANTS, *value, step);
}

pub(super) fn entry(ui: &mut Ui, texts: &Texts, id: &str, value: &mut String, hint: &str) {
    let mut rest = text::strip(ui, 38.0).shrink2([8.0, 0.0].into());
    let field = cut_right(&mut rest, 360.0);
    text_field(ui, id, field, value, hint, LONGEST_ENTRY);
    text::line(
        ui,
        rest,
        Align2::LEFT_CENTER,
        &t!(texts, id),
        theme::bold(theme::BODY),
        theme::TEXT,
    );
}
