//! What the window keeps: games and settings.

use std::fs;

use super::rig::{Rig, two_people};
use bevy::prelude::*;
use lazaret::{
    app::{
        common::{Action, Aid, Library, Menu, Screen, Settings},
        seats::show_title,
    },
    record::Record,
    view::text::Language,
};

fn play(rig: &mut Rig, moves: usize) {
    for _ in 0..moves {
        rig.choose(rig.game().moves()[0]);
        rig.skip_motion();
    }
}

fn saved(rig: &Rig) -> Vec<lazaret::record::Entry> {
    rig.get::<Library>().home().list()
}

#[test]
fn a_game_is_continued_after_a_restart_and_a_new_one_leaves_it_alone() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers,covid-early", 1));
    play(&mut rig, 7);
    let (moves, Rig { app, home, .. }) = (rig.moves(), rig);
    drop(app);

    let mut rig = Rig::build(home, "");
    rig.set(|settings| settings.language = Some(Language::English));
    assert!(rig.shows("Red, Blue") && rig.shows("Turn "), "the button names its game");
    rig.click_widget("title-continue");
    assert_eq!((rig.screen(), rig.moves()), (Screen::Play, moves.clone()));
    rig.start(two_people("base", 2));
    play(&mut rig, 2);
    show_title(rig.world());
    let mut lengths: Vec<_> =
        saved(&rig).into_iter().map(|entry| entry.game.unwrap().moves.len()).collect();
    lengths.sort();
    assert_eq!(lengths, [2, moves.len()]);
}

#[test]
fn a_saved_game_is_exported_and_deleted_only_after_a_question() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 1));
    play(&mut rig, 3);
    show_title(rig.world());
    for key in ["games", "game/0", "game-export", "game/delete", "delete/no"] {
        rig.click_widget(key);
    }
    let name = saved(&rig)[0].path.file_name().unwrap().to_owned();
    let copy = rig.get::<Library>().home().export_folder().join(name);
    assert_eq!(Record::read(&copy).unwrap().moves.len(), 3);
    rig.click_widget("game/delete");
    rig.click_widget("delete/yes");
    assert!(saved(&rig).is_empty());
    rig.until("the list", |rig| rig.menu() == Some(&Menu::Games));
}

#[test]
fn a_dropped_save_that_lacks_its_end_offers_the_valid_part_and_stays_as_it_is() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 1));
    play(&mut rig, 6);
    let text = rig.get::<lazaret::app::table::Table>().record.to_text();
    let cut = &text[..text.rfind(&rig.moves()[5].to_string()).unwrap() + 3];
    let path_buf = rig.home.path().join("cut.ron");
    fs::write(&path_buf, cut).unwrap();
    let moves = rig.moves();
    rig.send(FileDragAndDrop::DroppedFile { window: rig.window, path_buf: path_buf.clone() });
    rig.click_widget("unreadable/open");
    assert_eq!(rig.moves(), moves[..5]);
    play(&mut rig, 2);
    show_title(rig.world());
    assert_eq!(fs::read_to_string(path_buf).unwrap(), cut);
}

#[test]
fn when_saving_fails_the_player_is_told_and_play_goes_on() {
    let mut rig = Rig::new();
    let obstacle = rig.home.path().join("games");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    rig.start(two_people("farmers", 1));
    play(&mut rig, 1);
    rig.until("the warning", |rig| rig.shows("The game cannot be saved"));
    rig.until_asked();
    play(&mut rig, 2);
    fs::remove_file(obstacle).unwrap();
    rig.until("the save", |rig| !rig.shows("The game cannot be saved"));
    rig.until("the last move", |rig| saved(rig)[0].game.as_ref().unwrap().moves == rig.moves());
}

fn with_settings(text: &str) -> Rig {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.ron"), text).unwrap();
    Rig::build(home, "")
}

#[test]
fn settings_of_format_1_open_whole() {
    let rig = with_settings(include_str!("../../samples/settings-1.ron"));
    let settings: &Settings = rig.get();
    assert_eq!(
        (settings.language, settings.speed, settings.volume),
        (Some(Language::Catalan), 1.5, 0.4)
    );
    assert!(
        settings.reduced_motion
            && settings.tv
            && settings.confirm_turns
            && !settings.bindings.rumble
    );
    assert_eq!(settings.aids, [Aid::Coordinates, Aid::Worth].into());
    assert!(settings.bindings.keys().any(|it| it == (Action::Pass, KeyCode::KeyN)));
    assert_eq!(settings.draft.players[1].name, "Žlutý");
    assert_eq!(settings.draft.rules.to_string(), "farmers,plague,river");

    let rig = with_settings(include_str!("../../samples/settings-1-stream.ron"));
    let stream = &rig.get::<Settings>().stream;
    assert_eq!((stream.port, stream.overlay_port, stream.max_viewers), (8001, 8002, 50));
    assert_eq!((stream.delay_seconds, stream.clock_seconds), (90, 45));
    assert_eq!((stream.vote_seconds, stream.grace_seconds), (30, 8));
    assert_eq!((&*stream.channel, &*stream.chat_server), ("some_channel", "irc://127.0.0.1:1"));
    assert!(stream.public && stream.layout);
}

#[test]
fn settings_of_format_2_open_whole() {
    use lazaret::{
        app::common::{WebcamSide, WebcamSize},
        record::PlayerColour,
    };
    let rig = with_settings(include_str!("../../samples/settings-2.ron"));
    let settings: &Settings = rig.get();
    assert_eq!((settings.window_size, settings.lessons_done.len()), (Some((1280, 720)), 2));
    assert_eq!(settings.delegates, [PlayerColour::Red, PlayerColour::Green].into());
    assert!(settings.bindings.keys().any(|it| it == (Action::Sight, KeyCode::KeyB)));
    assert_eq!(
        (settings.stream.webcam_size, settings.stream.webcam_side),
        (WebcamSize::Large, WebcamSide::Right)
    );
}

#[test]
fn broken_settings_are_set_aside_with_a_message() {
    let rig = with_settings("Settings(format: 1, values: (speed: fast))");
    assert_eq!(
        rig.get::<Settings>(),
        Rig::build(tempfile::tempdir().unwrap(), "").get::<Settings>()
    );
    assert!(rig.shows("settings-broken-"));
}
