//! The results, the review, and the ways back from a replay.

use super::rig::{EPIDEMIC, Hand, Rig, two_people};
use crate::saves::random_record;
use bevy::prelude::*;
use lazaret::{
    app::{
        board::View,
        common::{Action, Library, Menu, Screen, WebcamSide, WebcamSize},
        marks::Proposals,
        seats::start_replay,
        ui::Frame,
    },
    record::Record,
    rules::Setup,
};

/// A game of two that was scored after so many random moves.
fn short_game(moves: usize) -> Record {
    let record = random_record(&Setup::new(2, EPIDEMIC.parse().unwrap(), 6));
    Record { concluded: true, ..record.beginning(moves) }
}

fn at_the_results(record: &Record) -> Rig {
    let mut rig = Rig::new();
    rig.start(record.clone());
    rig.until("the results", |rig| rig.has_widget("results-rematch"));
    rig
}

#[test]
fn the_table_counts_the_diseases_and_back_from_the_replay_returns_to_it() {
    let record = short_game(200);
    let mut rig = at_the_results(&record);
    for row in ["Total", "Cities", "Tests taken", "Deaths", "Letters received", "Lost to fleas"] {
        assert!(rig.shows(row), "{row}");
    }
    rig.click_widget("results-replay");
    assert!(rig.screen() == Screen::Replay && rig.moves().is_empty());
    rig.tap(Hand::Keys, Action::Back);
    rig.frames(3);
    assert!(rig.screen() == Screen::Results && rig.game().is_over() && rig.shows("Total"));
    assert_eq!(rig.moves(), record.moves);
}

#[test]
fn back_from_the_replay_of_a_running_game_returns_to_it_and_saving_goes_on() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 1));
    rig.choose(rig.game().moves()[0]);
    Menu::Pause.apply(rig.world());
    rig.click_widget("pause/results-replay");
    rig.click_widget("replay/back-button");
    rig.until_asked();
    rig.choose(rig.game().moves()[0]);
    let saved = rig.get::<Library>().home().list();
    assert_eq!((rig.screen(), saved.len()), (Screen::Play, 1));
    assert_eq!(saved[0].game.as_ref().unwrap().moves, rig.moves());
}

#[test]
fn the_review_zooms_to_a_costly_turn_and_changes_between_what_was_played_and_what_was_better() {
    let record = short_game(60);
    let mut rig = at_the_results(&record);
    rig.rest();
    let whole = rig.get::<View>().tile_size();
    rig.click_widget("results-tab-review");
    rig.until("the review", |rig| rig.shows("You played"));
    rig.rest();
    let step = |rig: &Rig| {
        (
            rig.moves(),
            Vec::from_iter(rig.get::<Proposals>().0.iter().flat_map(|it| it.moves.clone())),
        )
    };
    let (before, played) = step(&rig);
    assert_eq!([&before[..], &played].concat(), record.moves[..=before.len()]);
    let middle = rig.pixel(lazaret::view::assist::centre(played[0].target().unwrap().square()));
    assert!(
        rig.get::<View>().tile_size() > whole
            && middle.distance(rig.get::<Frame>().board.center()) < 2.0
    );

    let lines = ["review/way/0", "review/way/1"].map(|way| {
        rig.click_widget(way);
        assert_eq!(rig.moves(), before);
        (0..5).for_each(|_| rig.tap(Hand::Keys, Action::Next));
        rig.frames(2);
        step(&rig)
    });
    assert_ne!(lines[0], lines[1]);

    rig.click_widget("results-tab-standings");
    assert!(rig.game().is_over() && rig.get::<Proposals>().0.is_empty());
    assert!(rig.get::<Library>().home().list().is_empty(), "looking back saves nothing");
}

#[test]
fn an_unfinished_game_is_reviewed_from_its_replay() {
    let mut rig = Rig::new();
    start_replay(rig.world(), Record { concluded: false, ..short_game(30) });
    rig.click_widget("replay/review");
    rig.until("the review", |rig| rig.shows("You played"));
    assert!(rig.shows("The game so far") && !rig.has_widget("results-rematch"));
    for screen in [Screen::Replay, Screen::Title] {
        rig.tap(Hand::Keys, Action::Back);
        rig.frames(3);
        assert_eq!(rig.screen(), screen);
    }
}

#[test]
fn the_board_is_looked_round_and_saved_as_a_picture() {
    let mut rig = at_the_results(&short_game(20));
    rig.click_widget("results-picture");
    rig.until("the picture", |rig| rig.shows("The picture is in"));
    let file = std::fs::read_dir(rig.home.path().join("exports")).unwrap().next().unwrap().unwrap();
    assert!(tiny_skia::Pixmap::load_png(file.path()).unwrap().width() > 600);
    rig.click_widget("results-look-round");
    assert!(rig.get::<Frame>().board.width() > 1500.0 && !rig.shows("Total"));
    rig.tap(Hand::Keys, Action::Back);
    rig.frames(2);
    assert!(rig.shows("Total"));
}

#[test]
fn the_webcam_s_corner_stays_free_at_any_size_and_side_at_the_table_and_in_the_results() {
    let mut rig = Rig::new();
    for record in [two_people(EPIDEMIC, 1), short_game(20)] {
        rig.start(record);
        for (size, width) in [(WebcamSize::Small, 272.0), (WebcamSize::Large, 480.0)] {
            for (side, left) in [(WebcamSide::Left, 0.0), (WebcamSide::Right, 1600.0 - width)] {
                rig.set_stream(|it| {
                    (it.layout, it.webcam_size, it.webcam_side) = (true, size, side)
                });
                rig.frames(3);
                let corner =
                    Rect::new(left, 900.0 - width * 9.0 / 16.0, left + width, 900.0).inflate(-1.0);
                let frame = rig.get::<Frame>();
                let taken =
                    frame.widgets.iter().filter(|it| !it.0.starts_with("log/")).map(|it| it.1);
                assert!(
                    taken.chain([frame.board]).all(|it| it.intersect(corner).is_empty()),
                    "{size:?} {side:?}"
                );
                assert!(!rig.writes_in(corner), "{size:?} {side:?}");
            }
        }
    }
}
