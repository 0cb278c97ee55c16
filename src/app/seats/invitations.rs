//! The links of the guests whom this window has invited, and the server that they lead to.

use bevy::prelude::*;

use super::{Gathering, Hosting, Sitting, gathering::Following, joined::join_now};
use crate::{
    app::{
        common::{Alarm, Awake, InvitePage, Menu, Menus, Phase, Settings, Words},
        table::Table,
    },
    host::Token,
    job::Job,
    online::{GuestServer, Link, Order, open_table},
    record::{Controller, PlayerColour},
    view::text::{Texts, t},
};

pub fn plugin(app: &mut App) {
    let systems = (invite_guests, finish_moving).chain().run_if(resource_exists::<Hosting>);
    app.init_resource::<Invitations>().add_systems(
        Update,
        (systems, show_new_links).chain().in_set(Phase::React).after(Following),
    );
}

/// A person keeps their colour through rematches, though not their seat.
#[derive(Resource, Default)]
pub struct Invitations {
    server: Option<GuestServer>,
    tokens: Vec<(PlayerColour, Token)>,
    at_a_server: Vec<(PlayerColour, Link)>,
    are_new: bool,
    /// The table is being opened at a server, as it was at this revision.
    moving: Option<(u64, Job<Result<Vec<Option<Link>>, String>>)>,
    /// Why there are no links, or why the table has not moved.
    pub failure: Option<String>,
}

impl Invitations {
    pub(super) fn at_a_server(links: Vec<(PlayerColour, Link)>) -> Self {
        Self { are_new: !links.is_empty(), at_a_server: links, ..default() }
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty() && self.at_a_server.is_empty()
    }

    pub fn is_moving(&self) -> bool {
        self.moving.is_some()
    }

    /// Where this window's own server is, if the links lead there.
    pub fn own_address(&self) -> Option<String> {
        self.server.as_ref().map(GuestServer::address)
    }

    /// `outside` is the address at which the host says that this machine can be reached.
    pub fn link(&self, colour: PlayerColour, outside: &str) -> Option<Link> {
        let own = self.server.as_ref().zip(self.tokens.iter().find(|it| it.0 == colour));
        let own = own.and_then(|(server, (_, token))| {
            let at = |address: &str| Link::new(address, server.table(), token.clone()).ok();
            at(outside).or_else(|| at(&server.address()))
        });
        own.or_else(|| Some(self.at_a_server.iter().find(|it| it.0 == colour)?.1.clone()))
    }

    /// The guest's old link stops working, and another is made.
    pub fn renew(&mut self, colour: PlayerColour) {
        self.tokens.retain(|it| it.0 != colour);
    }
}

fn invite_guests(
    (hosting, gathering, mut invitations): (Res<Hosting>, Res<Gathering>, ResMut<Invitations>),
    (table, sitting, settings, words): (Res<Table>, Res<Sitting>, Res<Settings>, Res<Words>),
) {
    let lacks_link = |(_, player): &(usize, &crate::record::Player)| {
        player.controller == Controller::Guest
            && invitations.tokens.iter().all(|it| it.0 != player.colour)
    };
    let uninvited = table.record.players.iter().enumerate().find(lacks_link);
    let Some((seat, player)) =
        uninvited.filter(|_| sitting.is_played() && !gathering.standing.over)
    else {
        return;
    };
    if invitations.server.is_none() {
        match GuestServer::start(hosting.host.clone(), settings.online.port, settings.online.public)
        {
            Ok(server) => invitations.server = Some(server),
            Err(error) => {
                invitations.failure = Some(t!(words, "invite-failed", cause = error.to_string()))
            }
        }
    }
    invitations.tokens.push((player.colour, hosting.host.with(|host| host.invite(&[seat]))));
    invitations.are_new = true;
}

/// Not over another menu, in which the host may only be stepping through the kinds of player.
fn show_new_links(
    (mut invitations, mut menus): (ResMut<Invitations>, ResMut<Menus>),
    (table, sitting, mut awake): (Res<Table>, Res<Sitting>, ResMut<Awake>),
) {
    if matches!(menus.top(), Some(Menu::Invitations(_))) {
        invitations.are_new = false;
    } else if invitations.are_new && !menus.is_open() && sitting.is_played() {
        invitations.are_new = false;
        if table.record.has_guests() {
            menus.open(Menu::Invitations(InvitePage::Links));
            awake.keep();
        }
    }
}

/// Opens the hosted game at the server in the settings, and joins it there.
pub fn move_to_server(
    (hosting, mut invitations): (Res<Hosting>, ResMut<Invitations>),
    (settings, words, alarm): (Res<Settings>, Res<Words>, Alarm),
) {
    let (address, language) = (settings.online.server.clone(), words.language());
    hosting.host.read(|host| {
        let has_chat =
            host.record().players.iter().any(|player| player.controller == Controller::Chat);
        invitations.failure =
            (has_chat || host.desk().is_empty()).then(|| t!(words, "invite-cannot-move"));
        if invitations.failure.is_none() {
            let order = Order::for_game_of(host, language);
            let open = move |_: &_| open_table(&address, &order, Texts::of(language));
            invitations.moving = Some((host.revision(), Job::start(open, alarm.bell())));
        }
    });
}

fn finish_moving(
    mut commands: Commands,
    (hosting, mut invitations): (Res<Hosting>, ResMut<Invitations>),
    (words, mut awake): (Res<Words>, ResMut<Awake>),
) {
    let Some((revision, job)) = invitations.moving.take_if(|(_, job)| job.result().is_some())
    else {
        return;
    };
    awake.keep();
    let (players, is_current) =
        hosting.host.read(|it| (it.record().players.clone(), it.revision() == revision));
    let links = match job.result().cloned().expect("it has ended") {
        Ok(links) if is_current => links,
        Ok(_) => return invitations.failure = Some(t!(words, "online-old-revision")),
        Err(cause) => return invitations.failure = Some(cause),
    };
    let of = |controller| {
        let seats =
            players.iter().zip(&links).filter(move |(player, _)| player.controller == controller);
        seats.filter_map(|(player, link)| Some((player.colour, link.clone()?)))
    };
    if let Some((_, own)) = of(Controller::Human).next() {
        let others = of(Controller::Guest).collect();
        commands.queue(|world: &mut World| join_now(world, own, others));
    }
}
