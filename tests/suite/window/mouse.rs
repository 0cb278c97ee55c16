//! Playing with the mouse: few clicks, and none that goes astray.

use super::rig::{Hand, Rig, two_people};
use bevy::{
    input::{
        ButtonState,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
};
use lazaret::{
    app::{
        board::View,
        common::{Action, Notices, Screen},
        seats::start_game,
        table::Table,
    },
    record::Scene,
    rules::{Move, Square},
    view::{assist::Place, expansions::plague},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

fn click_first_place(rig: &mut Rig) {
    let at = rig.aim().cursor.group().unwrap().places[0].at;
    rig.click(rig.pixel(at));
}

#[test]
fn a_turn_takes_one_click_for_the_tile_the_figure_and_each_spread() {
    let mut rig = Rig::new();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    rig.set(|settings| settings.delegates = lazaret::view::art::PlayerColour::ALL.into());
    rig.start(two_people("farmers,covid-early,courier,plague", 5));
    let (mut clicks, mut waits) = (0, 0);
    while rig.screen() == Screen::Play {
        rig.rest();
        let (group, made) = (rig.aim().cursor.group().unwrap().clone(), rig.moves().len());
        if group.tool == plague::FLEE {
            waits += 1;
            rig.click_widget("pass");
        } else {
            clicks += 1;
            // Taking the suggested spread would stand for the flea as well.
            let board = rig.get::<lazaret::app::ui::Frame>().board;
            let is_plain =
                |it: &&Place| board.contains(rig.pixel(it.at)) && Some(*it) != group.suggestion();
            let plain: Vec<_> = group.places.iter().filter(is_plain).collect();
            let place = plain.choose(&mut rng).copied().unwrap_or(&group.places[0]);
            rig.click(rig.pixel(place.at));
            assert!(place.moves.contains(&rig.moves()[made]));
        }
        rig.until_asked();
    }
    let count = |verbs: &[&str]| rig.moves().iter().filter(|it| verbs.contains(&it.verb())).count();
    assert_eq!(clicks, count(&["tile", "figure", "infect", "flea"]));
    assert!(
        count(&["lift"]) > 5 && count(&["cure"]) > 0,
        "lifts and cures cost no click: {:?}",
        [count(&["lift"]), count(&["cure"])]
    );
    assert!(count(&["pass"]) > waits, "most turns ended by themselves");
    assert!(rig.game().is_over());
}

#[test]
fn a_click_on_a_panel_never_reaches_the_board() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 1));
    rig.rest();
    let at = rig.aim().cursor.group().unwrap().places[0].at;
    for (panel, is_covered) in [
        (Vec2::new(1450.0, 700.0), true),
        (Vec2::new(600.0, 35.0), true),
        (Vec2::new(900.0, 500.0), false),
    ] {
        // The legal square is put right under the panel.
        let middle = rig.get::<lazaret::app::ui::Frame>().board.center();
        rig.world()
            .resource_mut::<View>()
            .close_up((Vec2::from(at) - (panel - middle) / 100.0).into(), 100.0);
        assert!(rig.pixel(at).distance(panel) < 1.0);
        rig.click(panel);
        assert_eq!(rig.moves().is_empty(), is_covered, "at {panel}");
    }
}

#[test]
fn the_wheel_zooms_at_the_cursor_a_drag_pans_and_one_key_fits() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 1));
    rig.rest();
    let (fitted, size) = (rig.pixel([0.0; 2]), rig.get::<View>().tile_size());
    let square = rig.aim().cursor.group().unwrap().places[0].at;
    let pixel = rig.pixel(square);
    rig.point(pixel);
    rig.send(MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: 2.0,
        window: rig.window,
        phase: TouchPhase::Moved,
    });
    rig.frames(2);
    assert!(rig.get::<View>().tile_size() > size * 1.2 && rig.pixel(square).distance(pixel) < 0.5);

    rig.button(MouseButton::Left, ButtonState::Pressed);
    rig.point(pixel + Vec2::new(60.0, -40.0));
    rig.button(MouseButton::Left, ButtonState::Released);
    rig.frames(2);
    assert!(rig.pixel(square).distance(pixel + Vec2::new(60.0, -40.0)) < 0.5);
    assert!(rig.moves().is_empty(), "a drag from a legal square lays no tile");

    rig.tap(Hand::Keys, Action::Fit);
    rig.rest();
    assert!(rig.pixel([0.0; 2]).distance(fitted) < 0.5);
}

#[test]
fn a_refused_click_says_why() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 1));
    rig.rest();
    for (square, why) in [
        (Square::new(0, 0), "A tile already lies there."),
        (Square::new(1, 1), "A tile has to lie beside another."),
    ] {
        rig.click(rig.pixel(lazaret::view::assist::centre(square)));
        assert_eq!(rig.get::<Notices>().remark(), Some(why));
    }
    assert!(rig.moves().is_empty());
}

#[test]
fn a_click_that_skips_motion_plays_no_move() {
    let mut rig = Rig::new();
    rig.set(|settings| settings.speed = 0.5);
    let scene = Scene::named("covid-positive").unwrap();
    rig.start(scene.record);
    rig.rest();
    rig.choose(scene.script[0]);
    rig.until("the test", |rig| {
        matches!(rig.get::<Table>().telling(), Some(lazaret::rules::Event::FigureTested(..)))
    });
    let (made, Move::Tile(square, _)) = (rig.moves(), scene.script[0]) else {
        panic!("the scene opens with a tile")
    };
    rig.click(rig.pixel(lazaret::view::assist::centre(square)));
    assert!(!matches!(rig.get::<Table>().telling(), Some(lazaret::rules::Event::FigureTested(..))));
    assert_eq!(rig.moves(), made);
}

#[test]
fn a_turn_ends_by_itself_after_a_pause_unless_it_is_to_be_confirmed() {
    let mut rig = Rig::new();
    for confirms in [false, true] {
        rig.set(|settings| settings.confirm_turns = confirms);
        start_game(rig.world(), two_people("farmers", 1));
        for _ in 0..2 {
            rig.until_asked();
            rig.rest();
            click_first_place(&mut rig);
        }
        rig.frames(6);
        assert!(
            rig.game().turn_number() == 1 && rig.has_widget("bar-undo"),
            "there is time to undo"
        );
        rig.frames(15);
        assert_eq!(rig.game().turn_number(), if confirms { 1 } else { 2 });
    }
    rig.click_widget("pass");
    assert_eq!(rig.game().turn_number(), 2);
}
