//! The window with guests, and as one.

use bevy::prelude::*;
use lazaret::{
    app::{
        common::{Action, InvitePage, Menu, Screen, Settings, StreamSettings},
        seats::{Clocks, Gathering, Hosting, Invitations, Joined, Rewind, join_now, start_game},
        table::Table,
    },
    online::Link,
    record::{Controller, Home, Player, PlayerColour, Record},
    rules::Move,
};
use serde_json::json;

use super::rig::{EPIDEMIC, Hand, Rig, two_people};
use crate::{
    broadcast::{
        browser::{Browser, Make},
        phone::PHONE,
    },
    headless::process::Running,
    online::rig::{self as online, Client, Guest, Served},
};

impl Rig {
    fn link_of(&self, colour: PlayerColour) -> Link {
        self.get::<Invitations>().link(colour, "").expect("the guest is invited")
    }

    fn guest(&self, colour: PlayerColour) -> Guest {
        let link = self.link_of(colour).reveal();
        let ((root, rest), (_, token)) =
            (link.split_once("t/").unwrap(), link.split_once('#').unwrap());
        Client { root: root.into(), ..Client::at(0) }.guest(rest.split('/').next().unwrap(), token)
    }

    /// The window has the first seat, and a guest the second.
    fn host_a_guest(&mut self, rules: &str) -> Guest {
        let players = Player::seated([Controller::Human, Controller::Guest]);
        start_game(self.world(), Record { players, ..two_people(rules, 1) });
        self.click_widget("invite/close");
        self.guest(PlayerColour::Blue)
    }

    fn join(&mut self, link: &str) {
        join_now(self.world(), link.parse().unwrap(), Vec::new());
        self.until("the table", |rig| rig.screen() == Screen::Play);
    }

    /// A guest's answer waits for the window's next frame.
    fn meanwhile<T: Send>(&mut self, work: impl FnOnce() -> T + Send) -> T {
        std::thread::scope(|scope| {
            let work = scope.spawn(work);
            self.until("the guest's answer", |_| work.is_finished());
            work.join().unwrap()
        })
    }

    /// One step toward a move by the keys, if this window is asked for one.
    fn key_onward(&mut self) {
        let is_lost = self.aim().cursor.chosen().is_none() && self.aim().cursor.offer().is_empty();
        match self.aim().is_offering() {
            true => self.tap(Hand::Keys, if is_lost { Action::Pass } else { Action::Confirm }),
            false => self.frames(3),
        }
    }

    fn play_turn(&mut self) {
        let turn = self.game().turn_number();
        for _ in 0..2000 {
            if self.game().turn_number() > turn {
                return;
            }
            self.key_onward();
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        panic!("the turn never ended");
    }
}

#[test]
fn a_guest_from_the_set_up_gets_a_link_plays_and_is_saved_before_the_answer() {
    let mut rig = Rig::new();
    for key in ["title-new", "setup-add-guest", "seat/1/remove", "start"] {
        rig.click_widget(key);
    }
    rig.until("the links", |rig| rig.has_widget("copy/link"));
    let guest = rig.guest(PlayerColour::Yellow);
    assert!(rig.shows(&guest.token) && rig.shows("invited"));
    rig.meanwhile(|| guest.state());
    rig.until("the arrival", |rig| !rig.shows("invited"));
    rig.click_widget("invite/close");
    rig.play_turn();
    assert!(!rig.aim().is_offering());

    let made = rig.moves().len();
    rig.meanwhile(|| guest.step()).unwrap();
    let saved = Home::at(rig.home.path().into()).list().remove(0).game.unwrap();
    assert_eq!((saved.moves.len(), saved.players[1].controller), (made + 1, Controller::Guest));
    rig.until("the guest's move", |rig| rig.moves() == saved.moves);
}

#[test]
fn on_a_stream_a_link_is_hidden_until_asked_for_and_a_new_one_locks_the_old_out() {
    let mut rig = Rig::new();
    rig.set_stream(|stream| stream.layout = true);
    let old = rig.host_a_guest("farmers");
    Menu::Invitations(InvitePage::Links).apply(rig.world());
    rig.until("the veil", |rig| rig.has_widget("invite/unveil"));
    assert!(!rig.shows(&old.token));
    rig.click_widget("invite/unveil");
    assert!(rig.shows(&old.token));
    rig.click_widget("invite/renew");
    let new = rig.guest(PlayerColour::Blue);
    assert_eq!(
        rig.meanwhile(|| [&old, &new].map(|it| it.client.get(&it.route("seat")).0)),
        [401, 200]
    );
}

#[test]
fn a_seat_passes_to_a_guest_and_back_during_a_game() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 1));
    lazaret::app::seats::hosting::change(rig.world(), |host| {
        host.set_controller(0, Controller::Guest)
    });
    rig.click_widget("invite/close");
    let guest = rig.guest(PlayerColour::Red);
    assert!(!rig.aim().is_offering() && rig.shows("has not opened their link"));
    Menu::Players.apply(rig.world());
    rig.click_widget("players/0");
    rig.click_widget("players/close");
    rig.until_asked();
    assert_eq!(rig.meanwhile(|| guest.state())["moves"], json!([]));
}

#[test]
fn an_undo_is_asked_for_either_way_and_a_rematch_keeps_the_link() {
    let mut rig = Rig::new();
    let guest = rig.host_a_guest("farmers");
    rig.play_turn();
    Rewind::Undo.apply(rig.world());
    rig.until("the wait", |rig| rig.shows("The undo waits for: Blue"));
    rig.meanwhile(|| guest.ask(json!({ "action": "agree" })));
    rig.until("the undo", |rig| rig.moves().is_empty());

    rig.play_turn();
    let made = rig.moves().len();
    rig.meanwhile(|| (guest.step(), guest.ask(json!({ "action": "undo" }))));
    rig.click_widget("matter/ask-agree");
    rig.until("the guest's undo", |rig| {
        rig.moves().len() == made && !rig.has_widget("matter/ask-agree")
    });

    rig.meanwhile(|| guest.ask(json!({ "action": "resign" })));
    rig.until("the results", |rig| rig.screen() == Screen::Results && rig.shows("Red wins"));
    rig.click_widget("results-rematch");
    rig.until("the wait", |rig| rig.shows("The rematch waits for: Blue"));
    assert!(
        rig.meanwhile(|| (guest.ask(json!({ "action": "rematch" })), guest.step()).1).is_some()
    );
    rig.until("the next game", |rig| rig.screen() == Screen::Play && rig.moves().len() == 1);
    assert_eq!(Home::at(rig.home.path().into()).list().len(), 2);
}

#[test]
fn a_bank_is_chosen_in_the_set_up_runs_at_one_screen_and_outlasts_the_save() {
    let mut rig = Rig::new();
    rig.set_stream(|stream| stream.clock_seconds = 300);
    rig.click_widget("title-new");
    rig.click_widget("set-clock");
    assert!(rig.shows("3 min, +5 s a turn"));
    rig.start(two_people("farmers", 1));
    rig.frames(300);
    rig.play_turn();
    rig.until_asked();
    rig.choose(rig.game().moves()[0]);
    let left = |rig: &Rig| rig.get::<Clocks>().of(0).unwrap().remaining.as_secs();
    let before = left(&rig);
    assert!((140..156).contains(&before), "{before}");
    let saved = Home::at(rig.home.path().into()).list().remove(0).game.unwrap();
    rig.start(saved);
    assert_eq!((left(&rig), rig.get::<StreamSettings>().clock_increment), (before, Some(5)));
}

#[test]
fn a_window_joins_another_from_the_title_and_each_follows_the_other() {
    let (mut host, mut visitor) = (Rig::new(), Rig::new());
    let link = host.host_a_guest(EPIDEMIC).link();
    visitor.set(|settings| settings.online.last_link = link);
    visitor.click_widget("join");
    visitor.click_widget("join-last");
    for _ in 0..20_000 {
        [&mut host, &mut visitor].into_iter().for_each(Rig::key_onward);
        if visitor.game().turn_number() > 12
            && visitor.screen() == Screen::Play
            && visitor.moves() == host.moves()
        {
            break;
        }
    }
    assert!(visitor.game().turn_number() > 12 && visitor.moves() == host.moves());
    assert_ne!(visitor.get::<Table>().record.setup.seed, host.get::<Table>().record.setup.seed);

    Menu::Company.apply(visitor.world());
    visitor.click_widget("phrase-thanks");
    host.until("the phrase", |rig| rig.shows("Blue: Thanks!"));
    lazaret::app::seats::show_title(host.world());
    visitor.until("the loss", |rig| rig.shows("cannot be reached"));
}

#[test]
fn a_wrong_link_is_explained_in_the_lobby() {
    let (served, mut rig) = (Served::new(), Rig::new());
    let [guest, _] = served.client.pair();
    join_now(rig.world(), format!("{}x", guest.link()).parse().unwrap(), Vec::new());
    rig.until("the reason", |rig| rig.shows("This link opens no seat here"));
    assert!(!rig.shows(&guest.token));
}

#[test]
fn the_window_opens_its_table_at_a_server_with_both_of_its_own_seats() {
    let (served, mut rig) = (Served::new(), Rig::new());
    let players = Player::seated([Controller::Human, Controller::Guest, Controller::Human]);
    let setup = lazaret::rules::Setup::new(3, EPIDEMIC.parse().unwrap(), 1);
    start_game(rig.world(), Record::new(players, setup));
    rig.click_widget("invite/close");
    rig.play_turn();
    rig.skip_motion();
    let (game, moves): (_, Vec<Move>) = (rig.game().clone(), rig.moves());
    Menu::Invitations(InvitePage::Internet).apply(rig.world());
    rig.click_widget("invite/move");
    rig.until("the reason", |rig| rig.shows("An address is written like"));
    rig.set(|settings| settings.online.server.clone_from(&served.client.root));
    rig.click_widget("invite/move");
    rig.until("the new links", |rig| {
        rig.app.world().contains_resource::<Joined>() && rig.has_widget("copy/link")
    });
    assert!(!rig.app.world().contains_resource::<Hosting>());
    assert_eq!(
        (rig.moves(), rig.game().drawn_tile(), &rig.get::<Gathering>().party[..]),
        (moves, game.drawn_tile(), &[0, 2][..])
    );
    assert!(rig.get::<Settings>().online.last_link.starts_with(&served.client.root));

    rig.click_widget("invite/close");
    let guest = rig.guest(PlayerColour::Blue);
    while guest.step().is_some() {}
    rig.until("the third turn", |rig| rig.game().turn_number() == 3);
    rig.play_turn();
    rig.play_turn();
    guest.until("the guest's next turn", |state| state["player"] == 1);
}

#[test]
#[ignore = "needs Chromium and Firefox: see scripts/test"]
fn a_phone_a_desktop_a_joined_window_and_a_computer_finish_a_game() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::serve(data.path(), &[]);
    let guests = Client::at(server.port).table(
        json!({ "seats": ["guest", "guest", "guest", "greedy"], "rules": online::EPIDEMIC }),
    );
    let browsers = [Browser::start(Make::Chromium, "en"), Browser::start(Make::Firefox, "ca")];
    let (phone, desktop) = (
        browsers[0].open(&guests[0].link(), PHONE),
        browsers[1].open(&guests[1].link(), [1366, 650]),
    );
    let mut rig = Rig::new();
    rig.join(&guests[2].link());

    let (mut revision, mut since, mut has_reloaded) =
        (json!(null), std::time::Instant::now(), false);
    while rig.screen() == Screen::Play {
        let state = guests[2].state();
        if std::mem::replace(&mut revision, state["revision"].clone()) != revision {
            since = std::time::Instant::now();
        }
        assert!(since.elapsed() < crate::broadcast::rig::PATIENCE, "nobody answers {state}");
        if state["left"].as_u64() < Some(40) && !std::mem::replace(&mut has_reloaded, true) {
            phone.evaluate("location.reload()");
        }
        match state["player"].as_u64() {
            Some(0) => phone.tap_onward(),
            Some(1) => desktop.key_onward(),
            _ => {}
        }
        rig.key_onward();
        std::thread::sleep(std::time::Duration::from_millis(30));
    }

    let end = guests[0].get("seat?history");
    assert_eq!(
        (&end["over"], &end["history"]["timeouts"], &end["scores"]),
        (&true.into(), &json!([]), &json!(rig.game().scores()))
    );
    let scores: Vec<_> = rig.game().scores().iter().map(ToString::to_string).collect();
    for page in [&phone, &desktop] {
        page.expect_texts(".player .score", &Vec::from_iter(scores.iter().map(String::as_str)));
        page.expect("document.querySelector('#ending .download')?.checkVisibility()", true);
    }
    let home = Home::at(rig.home.path().into());
    rig.until("the save", |_| !home.list().is_empty());
    assert_eq!(home.list().remove(0).game.unwrap().moves, rig.moves());
    assert_eq!(browsers.map(|it| it.errors()).concat(), [""; 0]);
}
