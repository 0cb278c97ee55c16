//! The folder of saved games and settings, and the autosaver that writes to it.

use std::{
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use lazaret::{
    record::{Autosaver, Home, Record, SettingsNotice},
    view::text::{Language, Texts},
};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::saves::{SAVE_1, sample, up_to};

fn new_home() -> (TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path().into());
    (folder, home)
}

/// The limit only keeps a broken saver from hanging the tests.
#[track_caller]
fn wait_until(mut is_done: impl FnMut() -> bool) {
    for _ in 0..60_000 {
        if is_done() {
            return;
        }
        thread::sleep(Duration::from_millis(1));
    }
    panic!("it never happened");
}

/// Saves the sample, so many moves in, and waits for the file.
fn save(saver: &Autosaver, moves: usize) -> PathBuf {
    saver.save(&up_to(&sample(), moves));
    wait_until(|| !saver.is_behind() && saver.problem().is_none());
    saver.path().unwrap()
}

fn moves_in(path: &Path) -> usize {
    Record::read(path).unwrap().moves.len()
}

#[test]
fn a_file_is_made_at_the_first_save_and_the_drop_writes_the_last() {
    let (_folder, home) = new_home();
    let saver = Autosaver::start(&home);
    assert!(saver.path().is_none() && !saver.is_behind() && home.list().is_empty());
    let game = sample();
    (0..=100).for_each(|moves| saver.save(&up_to(&game, moves)));
    drop(saver);
    let [entry] = &home.list()[..] else { panic!("one game makes one file") };
    assert_eq!(entry.game.as_ref().unwrap(), &up_to(&game, 100));
    assert!(!entry.in_use);
}

#[test]
fn a_new_game_leaves_the_others_and_the_list_starts_with_the_newest() {
    let (_folder, home) = new_home();
    for (moves, hours_ago) in [(1, 2), (2, 1), (3, 3)] {
        let file = File::options().write(true).open(save(&Autosaver::start(&home), moves));
        file.unwrap().set_modified(SystemTime::now() - Duration::from_hours(hours_ago)).unwrap();
    }
    let listed: Vec<_> = home.list().iter().map(|entry| moves_in(&entry.path)).collect();
    assert_eq!(listed, [2, 1, 3]);
}

#[test]
fn a_resumed_game_goes_on_in_its_file() {
    let (_folder, home) = new_home();
    let path = save(&Autosaver::start(&home), 5);
    assert_eq!(save(&Autosaver::resume(&home, &path), 6), path);
    assert_eq!((home.list().len(), moves_in(&path)), (1, 6));
}

#[test]
fn two_running_copies_do_not_overwrite_each_other() {
    let (_folder, home) = new_home();
    let first = Autosaver::start(&home);
    let path = save(&first, 5);
    assert!(home.list()[0].in_use);
    assert_eq!(home.delete(&path).unwrap_err().kind(), ErrorKind::ResourceBusy);
    let copy = save(&Autosaver::resume(&home, &path), 9);
    save(&first, 6);
    assert_eq!((moves_in(&path), moves_in(&copy)), (6, 9));
}

#[test]
fn renaming_waits_for_the_game_to_be_free_and_keeps_its_latest_moves() {
    let (_folder, home) = new_home();
    let saver = Autosaver::start(&home);
    let path = save(&saver, 5);
    assert_eq!(home.rename(&path, "Late").unwrap_err().kind(), ErrorKind::ResourceBusy);
    save(&saver, 6);
    drop(saver);
    home.rename(&path, "Late").unwrap();
    let renamed = Record { title: "Late".into(), ..up_to(&sample(), 6) };
    assert_eq!(Record::read(&path).unwrap(), renamed);
}

#[test]
fn only_a_sound_save_in_the_home_is_ever_written_to() {
    let (folder, home) = new_home();
    let games = folder.path().join("games");
    fs::create_dir(&games).unwrap();
    let originals = [
        (folder.path().join("mailed.ron"), SAVE_1.into()),
        (games.join("cut.ron"), SAVE_1[..SAVE_1.len() / 2].into()),
        (games.join("newer.ron"), SAVE_1.replace("format: 1", "format: 3")),
        (games.join("scene.ron"), include_str!("../samples/scene-1.ron").into()),
    ];
    for (path, text) in &originals {
        fs::write(path, text).unwrap();
        assert_eq!(moves_in(&save(&Autosaver::resume(&home, path), 3)), 3);
        assert_eq!(&fs::read_to_string(path).unwrap(), text);
    }
    assert_eq!(home.list().iter().filter(|entry| entry.game.is_err()).count(), 2);
}

#[test]
fn a_failed_save_is_reported_and_tried_again_unasked() {
    let (folder, home) = new_home();
    let (games, away) = (folder.path().join("games"), folder.path().join("away"));
    let saver = Autosaver::start(&home);
    let path = save(&saver, 5);

    // A file in the folder's place stops even a user who may write anywhere.
    fs::rename(&games, &away).unwrap();
    fs::write(&games, "").unwrap();
    saver.save(&up_to(&sample(), 6));
    wait_until(|| !saver.is_behind());
    assert!(Texts::of(Language::English).save_problem(&saver.problem().unwrap()).contains("games"));
    saver.save(&up_to(&sample(), 7));
    assert!(!saver.is_behind(), "play goes on");

    fs::remove_file(&games).unwrap();
    wait_until(|| saver.problem().is_none() && !saver.is_behind());
    assert_eq!(moves_in(&path), 7);
}

#[test]
fn deleting_leaves_nothing_behind_and_touches_nothing_else() {
    let (folder, home) = new_home();
    let exported = home.export_folder().join("game.ron");
    sample().write(&exported).unwrap();
    assert!(exported.starts_with(folder.path()) && home.list().is_empty());

    let path = save(&Autosaver::start(&home), 1);
    let cut_short = format!(".{}.a1B2c3", path.file_name().unwrap().display());
    fs::write(path.with_file_name(cut_short), "Save(").unwrap();
    assert_eq!(home.list().len(), 1);
    assert_eq!(home.delete(&exported).unwrap_err().kind(), ErrorKind::InvalidInput);
    home.delete(&path).unwrap();
    assert_eq!(home.delete(&path).unwrap_err().kind(), ErrorKind::NotFound);
    assert_eq!(fs::read_dir(folder.path().join("games")).unwrap().count(), 0);
    assert_eq!(Record::read(&exported).unwrap(), sample());
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    volume: u8,
    language: Option<String>,
}

const LOUD: Preferences = Preferences { volume: 9, language: None };

#[test]
fn settings_persist_and_may_be_edited() {
    let (folder, home) = new_home();
    let load = || {
        let (values, notice) = home.load_settings::<Preferences>();
        assert!(notice.is_none(), "{notice:?}");
        values
    };
    assert_eq!(load(), Preferences::default());
    let czech = Preferences { volume: 3, language: Some("čeština".into()) };
    home.store_settings(&czech).unwrap();
    assert_eq!(load(), czech);

    let edited = "\u{feff}// mine\r\nSettings (format:1,\r\n values: (volume: 9,),)";
    fs::write(folder.path().join("settings.ron"), edited).unwrap();
    assert_eq!(load(), LOUD);
}

#[test]
fn each_broken_settings_file_is_set_aside_and_none_is_replaced() {
    let (folder, home) = new_home();
    let mut kept = Vec::new();
    for (text, why) in [("Settings(format: 1,\nvalues: (volume: x))", "line 2"), ("", "empty")] {
        fs::write(folder.path().join("settings.ron"), text).unwrap();
        assert!(home.store_settings(&LOUD).is_err());
        let (values, notice) = home.load_settings::<Preferences>();
        let Some(SettingsNotice::SetAside { path, cause }) = notice else { panic!("{notice:?}") };
        assert!(values == Preferences::default() && cause.to_string().contains(why), "{cause}");
        home.store_settings(&LOUD).unwrap();
        kept.push((path, text));
    }
    for (path, text) in kept {
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

/// Permissions do not bind root, so the obstacle is a path with no room for a longer name.
#[cfg(target_os = "linux")]
#[test]
fn broken_settings_that_cannot_be_moved_stay_and_the_notice_gives_both_causes() {
    const LONGEST_PATH: usize = 4095;
    let folder = tempfile::tempdir().unwrap();
    let mut root = folder.path().to_owned();
    while root.join("deep/settings.ron").as_os_str().len() <= LONGEST_PATH {
        root.push("deep");
    }
    fs::create_dir_all(&root).unwrap();
    let (path, home) = (root.join("settings.ron"), Home::at(root));
    fs::write(&path, "broken").unwrap();

    let (_, notice) = home.load_settings::<Preferences>();
    let Some(SettingsNotice::Stuck { cause, obstacle }) = notice else { panic!("{notice:?}") };
    assert!(cause.to_string().contains("settings.ron"), "{cause}");
    assert_eq!(obstacle.kind(), std::io::ErrorKind::InvalidFilename);
    assert!(home.store_settings(&LOUD).is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), "broken");
}

#[test]
fn newer_settings_are_left_alone() {
    let (folder, home) = new_home();
    let (path, text) = (folder.path().join("settings.ron"), "Settings(format: 3, other: [])");
    fs::write(&path, text).unwrap();
    let (values, notice) = home.load_settings::<Preferences>();
    assert!(values == Preferences::default() && matches!(notice, Some(SettingsNotice::Newer)));
    assert!(home.store_settings(&LOUD).unwrap_err().to_string().contains("newer version"));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
