//! Streaming from the window: its server, chat's seat, the clock, the layout, and watching.

use std::{net::TcpListener, time::Duration};

use super::rig::{Hand, Rig, people, two_people};
use crate::{
    broadcast::rig::{self as on_air, Match},
    chat::irc::{CHANNEL, Irc, Welcome},
    common::large_boxes,
};
use bevy::{prelude::*, time::TimeUpdateStrategy, window::PresentMode};
use lazaret::{
    app::{
        board::View,
        common::{Action, Menu, Screen, Settings, StreamSettings},
        marks::Proposals,
        seats::{Rewind, show_lobby, show_title, start_game, start_watching},
        stream::{Chat, Stream},
        table::Table,
        ui::Frame,
    },
    broadcast::{Addresses, Snapshot},
    chat::{Vote, VotePhase},
    record::{Controller, Player, Record},
    rules::Setup,
    view::text::{Language, Texts},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::Value;

impl Rig {
    pub fn set_stream(&mut self, change: impl FnOnce(&mut StreamSettings)) {
        change(&mut self.world().resource_mut::<StreamSettings>());
        self.frames(3);
    }

    fn vote(&self) -> Option<&Vote> {
        self.get::<Chat>().vote()
    }

    fn addresses(&self) -> Addresses {
        self.get::<Stream>().broadcast().expect("the stream is on").addresses().clone()
    }

    /// Throws the menu's switch, with ports that are free.
    fn go_on_air(&mut self) {
        self.set_stream(|stream| (stream.port, stream.overlay_port) = (0, 0));
        self.click_widget("stream");
        self.click_widget("stream-on");
    }
}

fn state(port: u16) -> Value {
    let mut answer = ureq::get(format!("http://127.0.0.1:{port}/state.json")).call().unwrap();
    serde_json::from_str(&answer.body_mut().read_to_string().unwrap()).unwrap()
}

fn moves_on(port: u16) -> Option<usize> {
    Some(state(port)["game"]["history"]["moves"].as_array()?.len())
}

#[test]
fn the_switch_starts_a_stream_that_follows_moves_undo_and_the_title() {
    let mut rig = Rig::new();
    rig.go_on_air();
    let addresses = rig.addresses();
    assert!(rig.shows(&addresses.spectators) && rig.shows(&addresses.overlays[3].1));
    rig.click_widget("copy/scores");
    assert!(rig.shows("Copied"));
    assert_eq!(moves_on(addresses.port), None);

    rig.start(two_people("farmers", 1));
    rig.choose(rig.game().moves()[0]);
    rig.until("the move on the stream", |_| moves_on(addresses.port) == Some(1));
    Rewind::Undo.apply(rig.world());
    rig.until("the undo on the stream", |_| moves_on(addresses.port) == Some(0));
    show_title(rig.world());
    rig.until("an empty table", |_| moves_on(addresses.port).is_none());

    rig.click_widget("stream");
    rig.click_widget("stream-on");
    assert!(TcpListener::bind(("127.0.0.1", addresses.port)).is_ok());
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let mut rig = Rig::new();
    rig.set_stream(|stream| (stream.port, stream.overlay_port) = (port, 0));
    rig.click_widget("stream");
    rig.click_widget("stream-on");
    assert!(rig.shows(&format!("Port {port} is in use")));
    assert!(rig.get::<Stream>().broadcast().is_none());
}

#[test]
fn what_the_command_line_sets_is_stored_only_with_a_change_in_the_menu() {
    let mut rig = Rig::new();
    rig.set_stream(|stream| stream.delay_seconds = 60);
    rig.click_widget("stream");
    assert_eq!(rig.get::<Settings>().stream, StreamSettings::default());
    rig.click_widget("set-delay");
    assert_eq!(rig.get::<Settings>().stream.delay_seconds, 120);
}

/// Chat has the first seat, and its first vote is open.
fn chat_at_the_table(irc: &Irc) -> Rig {
    let mut rig = Rig::new();
    rig.set_stream(|stream| {
        (stream.channel, stream.chat_server) = (CHANNEL.into(), irc.url());
        (stream.vote_seconds, stream.grace_seconds) = (600, 0);
    });
    let players = Player::seated([Controller::Chat, Controller::Human]);
    start_game(rig.world(), Record { players, ..two_people("farmers", 1) });
    rig.until("a vote", |rig| rig.vote().is_some());
    rig.click_widget("vote/pause");
    rig.until("the channel", |rig| rig.shows("Type a letter"));
    rig
}

#[test]
fn chat_s_choice_is_previewed_and_played_when_the_time_is_up() {
    let irc = Irc::start(Welcome::Join);
    let mut rig = chat_at_the_table(&irc);
    irc.say_all([(1, "b".into()), (2, "!vote B".into()), (3, "a".into()), (4, "RUDE".into())]);
    rig.until("the votes", |rig| rig.vote().unwrap().options[0].votes == 1);
    let vote = rig.vote().unwrap().clone();
    assert_eq!((vote.phase, vote.options[1].votes), (VotePhase::Paused, 2));
    rig.frames(2);
    let in_gold = rig.get::<Proposals>().0.iter().filter(|it| it.is_favoured).map(|it| &it.moves);
    assert_eq!(Vec::from_iter(in_gold), [&vote.options[1].moves]);
    assert!(!rig.shows("RUDE"));

    rig.tap(Hand::Keys, Action::Tool);
    assert_eq!(rig.vote().unwrap().length, vote.length + Chat::EXTENSION);
    rig.tap(Hand::Keys, Action::Pass);
    rig.until_asked();
    assert_eq!(rig.moves(), vote.options[1].moves);
    assert!(rig.get::<Proposals>().0.is_empty());
}

#[test]
fn the_longest_options_are_whole_and_apart_on_the_smallest_screen() {
    let (broadcast, mut game) = (on_air::start(), Match::new(2, large_boxes(), 3));
    game.record.players[0].controller = Controller::Chat;
    let vote = game.play(60).play_to_a_tile().longest_vote();
    broadcast.publish(Snapshot { vote: Some(vote.clone()), ..game.snapshot() });
    let mut viewer = Rig::new();
    viewer.resize(960.0, 540.0);
    start_watching(viewer.world(), broadcast.addresses().spectators.clone()).unwrap();
    show_lobby(viewer.world());
    for language in Language::ALL {
        viewer.set(|settings| settings.language = Some(language));
        let words = Texts::new(language).vote_option(&vote.options[0].moves);
        viewer.until("eight options", |rig| rig.places_of(&words).len() == 8);
        let rows = viewer.places_of(&words);
        assert!(rows.windows(2).all(|pair| pair[0].max.y <= pair[1].min.y), "{rows:?}");
        let help = viewer.places_of(&Texts::new(language).how_to_vote(&vote));
        assert!(help[0].max.y < 540.0, "{language:?}: {help:?}");
    }
}

#[test]
fn a_hidden_window_waits_for_no_screen_and_loses_no_time_between_its_few_frames() {
    let frames_for_five_turns = |is_focused: bool| {
        let mut rig = Rig::new();
        rig.set(|settings| settings.speed = 0.5);
        let window = rig.window;
        rig.world().get_mut::<Window>(window).unwrap().focused = is_focused;
        let record = Match::new(2, "farmers".parse().unwrap(), 1).record;
        rig.world().insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
        start_game(rig.world(), record);
        let frames = (1..).find(|_| {
            rig.frames(1);
            // So that the computer's thinking seldom costs a frame.
            std::thread::sleep(Duration::from_millis(5));
            rig.game().turn_number() > 5
        });
        (frames.unwrap(), rig.world().get::<Window>(window).unwrap().present_mode)
    };
    let [seen, hidden] = [true, false].map(frames_for_five_turns);
    assert_eq!((seen.1, hidden.1), (PresentMode::Fifo, PresentMode::AutoNoVsync));
    assert!(hidden.0 * 2 < seen.0, "{hidden:?} and {seen:?}");
}

#[test]
fn the_host_overrules_by_mouse_or_pad_and_a_menu_holds_the_countdown() {
    let irc = Irc::start(Welcome::Join);
    for by_pad in [false, true] {
        let mut rig = chat_at_the_table(&irc);
        rig.click_widget("vote/pause");
        let before = rig.vote().unwrap().clone();
        Menu::Pause.apply(rig.world());
        rig.frames(100);
        rig.click_widget("pause/pause-resume");
        assert!((before.remaining - rig.vote().unwrap().remaining).as_secs() < 2);
        if by_pad {
            let pad = Hand::Pad(rig.plug_in());
            for action in [Action::Down, Action::Down, Action::Confirm] {
                rig.tap(pad, action);
            }
        } else {
            rig.click_widget("vote/B");
        }
        rig.until_asked();
        assert_eq!(rig.moves(), before.options[1].moves);
        assert!(rig.shows("The host overruled, and picked B"));
    }
}

#[test]
fn the_panel_says_that_a_channel_is_suspended_and_the_game_goes_on() {
    let irc = Irc::start(Welcome::Suspended);
    let mut rig = Rig::new();
    rig.set_stream(|stream| {
        (stream.channel, stream.chat_server, stream.vote_seconds) = (CHANNEL.into(), irc.url(), 1);
    });
    let players = Player::seated([Controller::Chat, Controller::Human]);
    rig.start(Record { players, ..two_people("farmers", 1) });
    assert_eq!(rig.game().turn_number(), 2);
    rig.until("the state", |rig| rig.shows("is suspended"));
}

#[test]
fn when_the_clock_runs_out_the_computer_finishes_that_turn_only() {
    let mut rig = Rig::new();
    rig.set(|settings| settings.confirm_turns = true);
    rig.click_widget("title-new");
    rig.click_widget("set-clock");
    assert_eq!(rig.get::<lazaret::app::common::Settings>().stream.clock_seconds, 10);
    rig.start(two_people("farmers", 1));
    rig.choose(rig.game().moves()[0]);
    Menu::Pause.apply(rig.world());
    rig.frames(200);
    rig.click_widget("pause/pause-resume");
    rig.frames(50);
    assert!(rig.moves().len() == 1 && rig.shows("0:0"), "a menu stops the clock");
    rig.until("the next turn", |rig| rig.game().turn_number() == 2);
    rig.until_asked();
    assert!(rig.moves().len() == 2 && rig.shows("0:10"));
    assert!(rig.get::<Table>().is_person(0));
    let saved = rig.get::<lazaret::app::common::Library>().home().list().remove(0).game.unwrap();
    rig.start(saved);
    assert!(rig.shows("Red ran out of time"));
}

#[test]
fn the_stream_layout_keeps_a_corner_free_and_takes_the_camera_back() {
    let mut rig = Rig::new();
    rig.set_stream(|stream| stream.layout = true);
    rig.start(two_people("farmers", 1));
    rig.until("a still camera", |rig| rig.get::<View>().is_still());
    let (corner, frame) = (Rect::new(0.0, 700.0, 355.0, 900.0), rig.get::<Frame>());
    let mut taken = frame.widgets.iter().map(|&(_, rect)| rect).chain([frame.board]);
    assert!(taken.all(|rect| rect.intersect(corner).is_empty()));
    assert!(rig.shows("-1,0"), "the coordinates show");

    let fitted = rig.pixel([0.0; 2]);
    rig.world().resource_mut::<View>().close_up([1.0, 1.0], 300.0);
    rig.until("the camera's return", |rig| rig.pixel([0.0; 2]).distance(fitted) < 0.5);
}

#[test]
fn a_spectator_s_window_follows_a_game_an_undo_and_the_next_game() {
    let (mut host, mut viewer) = (Rig::new(), Rig::new());
    host.go_on_air();
    start_watching(viewer.world(), host.addresses().spectators).unwrap();
    show_lobby(viewer.world());
    viewer.until("the lobby", |rig| rig.shows("No game is being shown"));

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut catch_up = |host: &Rig| {
        viewer.until("the host's game", |rig| {
            rig.game() == host.game() && rig.moves() == host.moves()
        });
        viewer.frames(3);
        assert!(!viewer.aim().is_offering());
        viewer.screen()
    };
    for seed in [1, 2] {
        host.start(people(Setup::new(3, large_boxes(), seed)));
        for made in 1..=60 {
            host.choose(*host.game().moves().choose(&mut rng).unwrap());
            host.skip_motion();
            if made == 40 {
                Rewind::Undo.apply(host.world());
                host.frames(1);
            }
            if made % 4 == 0 {
                assert_eq!(catch_up(&host), Screen::Play);
            }
        }
    }
    lazaret::app::seats::hosting::change(host.world(), lazaret::host::Host::conclude);
    host.frames(2);
    host.skip_motion();
    viewer.until("the results", |rig| rig.screen() == Screen::Results);
    assert_eq!(viewer.game().scores(), host.game().scores());

    *host.world().resource_mut::<Stream>() = Stream::Off;
    viewer.until("the loss", |rig| rig.shows("cannot be reached"));
}
