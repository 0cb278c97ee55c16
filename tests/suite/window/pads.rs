//! Playing from the sofa. Only the messages of real pads and keys are sent, never intents.

use std::time::Duration;

use super::rig::{Hand, Rig, two_people};
use crate::common::{large_boxes, random_game};
use bevy::{
    input::ButtonState,
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use lazaret::{
    app::{
        board::View,
        common::{Action, Menu, Screen, Settings},
        input::{Holder, ScreenWanted, Seating},
        seats::{self, start_game, start_replay},
        table::Table,
    },
    rules::Decision,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// Plays to the results with a few random presses a decision, each by the hand that has the seat.
fn play_to_the_end(rig: &mut Rig, hands: &[Hand]) {
    use Action::*;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    rig.until_asked();
    assert_eq!(rig.game().rules(), large_boxes());
    while rig.screen() == Screen::Play {
        let (hand, made) = (hands[rig.game().decider().unwrap() % hands.len()], rig.moves().len());
        // Where a spare piece is asked for, the tools' button would leave that to the computer.
        let is_spare = matches!(rig.game().decision(), Some(Decision::Cure | Decision::Lift));
        let actions = &[Up, Right, Down, Left, Next, Previous, Tool][..7 - usize::from(is_spare)];
        rig.tap(hand, *actions.choose(&mut rng).unwrap());
        let (aim, pass) = (rig.aim(), lazaret::rules::Move::Pass);
        let passes =
            aim.cursor.offer().can_pass && rng.random_bool(0.3) || aim.cursor.chosen().is_none();
        let expected = if passes {
            aim.pass_suggestion().unwrap_or(pass)
        } else {
            aim.cursor.chosen().unwrap()
        };
        rig.tap(hand, if passes { Pass } else { Confirm });
        assert_eq!(rig.moves().get(made), Some(&expected));
        rig.until_asked();
    }
    assert!(rig.screen() == Screen::Results && rig.game().is_over());
    rig.press_widget(hands[0], "to-title");
    assert_eq!(rig.screen(), Screen::Title);
}

fn open_setup(rig: &mut Rig, hand: Hand) {
    rig.set(|settings| settings.draft.rules = large_boxes());
    rig.press_widget(hand, "title-new");
}

#[test]
fn one_pad_goes_from_the_title_to_the_results() {
    let mut rig = Rig::new();
    let pad = Hand::Pad(rig.plug_in());
    open_setup(&mut rig, pad);
    rig.press_widget(pad, "setup-add-person");
    for key in ["seat/0/name", "key/1/4", "key/2/3", "key/1/3", "key/done", "start"] {
        rig.press_widget(pad, key);
    }
    assert_eq!(rig.get::<Table>().record.players[0].name, "End");
    play_to_the_end(&mut rig, &[pad]);
}

#[test]
fn three_pads_go_from_the_title_to_the_results() {
    let mut rig = Rig::new();
    let pads = [(); 3].map(|()| rig.plug_in());
    open_setup(&mut rig, Hand::Pad(pads[0]));
    pads.iter().for_each(|&pad| rig.tap(Hand::Pad(pad), Action::Pass));
    rig.press_widget(Hand::Pad(pads[0]), "seat/1/remove");
    rig.tap(Hand::Pad(pads[2]), Action::Pause);
    assert_eq!(rig.get::<Seating>().holders[..3], pads.map(|pad| Some(Holder::Pad(pad))));
    play_to_the_end(&mut rig, &pads.map(Hand::Pad));
}

#[test]
fn the_keyboard_goes_from_the_title_to_the_results() {
    let mut rig = Rig::new();
    rig.set(|settings| settings.tips = true);
    open_setup(&mut rig, Hand::Keys);
    rig.press_widget(Hand::Keys, "start");

    play_to_the_end(&mut rig, &[Hand::Keys]);
    assert!(rig.get::<Settings>().tips_seen.len() > 8, "a first game explains much");
}

/// Two people with a pad each, at the first one's first tile.
fn sofa() -> (Rig, [Entity; 2]) {
    let mut rig = Rig::new();
    let pads = [(); 2].map(|()| rig.plug_in());
    rig.world().resource_mut::<Seating>().holders[..2]
        .copy_from_slice(&pads.map(|pad| Some(Holder::Pad(pad))));
    rig.start(two_people("farmers", 3));
    (rig, pads)
}

#[test]
fn a_pad_is_not_heard_while_another_window_has_the_focus() {
    let (mut rig, [pad, _]) = sofa();
    for has_focus in [false, true] {
        let window = rig.window;
        rig.world().get_mut::<Window>(window).unwrap().focused = has_focus;
        rig.tap(Hand::Pad(pad), Action::Confirm);
        assert_eq!(rig.moves().len(), usize::from(has_focus));
    }
}

#[test]
fn a_pad_keeps_the_screen_awake_until_it_has_lain_for_ten_minutes() {
    let (mut rig, [pad, _]) = sofa();
    rig.tap(Hand::Keys, Action::Fit);
    assert!(!rig.get::<ScreenWanted>().0);
    rig.tap(Hand::Pad(pad), Action::Left);
    rig.world()
        .insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(Duration::from_secs(60)));
    for (minutes, is_wanted) in [(9, true), (2, false)] {
        rig.frames(minutes);
        assert_eq!(rig.get::<ScreenWanted>().0, is_wanted);
    }
}

#[test]
fn the_pad_whose_turn_begins_rumbles_gently() {
    use bevy::input::gamepad::GamepadRumbleRequest;
    let (mut rig, pads) = sofa();
    let mut reader = rig.get::<Messages<GamepadRumbleRequest>>().get_cursor_current();
    let mut rumbles = Vec::new();
    while rumbles.is_empty() {
        rig.tap(Hand::Pad(pads[0]), Action::Confirm);
        rumbles.extend(reader.read(rig.get()).cloned());
        assert!(rig.game().turn_number() <= 2 && rig.get::<Time<Real>>().elapsed_secs() < 600.0);
    }
    let [GamepadRumbleRequest::Add { gamepad, intensity, .. }] = rumbles[..] else {
        panic!("one rumble is asked for")
    };
    assert_eq!((gamepad, intensity.weak_motor, intensity.strong_motor), (pads[1], 0.0, 0.25));
}

#[test]
fn a_waiting_player_s_presses_do_nothing_but_pause() {
    use Action::*;
    let (mut rig, [active, waiting]) = sofa();
    rig.tap(Hand::Pad(active), Confirm);
    rig.until_asked();
    let before = (rig.moves(), rig.aim().cursor.clone());
    for hand in [Hand::Pad(waiting), Hand::Keys] {
        for action in [Up, Right, Down, Left, Next, Tool, Confirm, Pass, Back, Undo, Look] {
            rig.tap(hand, action);
            rig.frames(3);
            assert_eq!((rig.moves(), rig.aim().cursor.clone()), before, "{action:?}");
        }
    }
    let at = before.1.group().unwrap().places[0].at;
    rig.click(rig.pixel(at));
    assert_eq!((rig.moves(), rig.aim().cursor.clone()), before, "the mouse");
    rig.tap(Hand::Pad(waiting), Pause);
    assert_eq!(rig.menu(), Some(&Menu::Pause));
}

#[test]
fn a_button_or_key_held_from_the_last_decision_does_nothing() {
    let (mut rig, [pad, _]) = sofa();
    rig.pad_button(pad, GamepadButton::South, 1.0);
    rig.frames(40);
    assert_eq!((rig.moves().len(), rig.game().decision()), (1, Some(Decision::Figure)));

    rig.world().insert_resource(Seating::default());
    for _ in 0..20 {
        rig.key(KeyCode::Enter, ButtonState::Pressed, true);
        rig.frames(1);
    }
    assert_eq!(rig.moves().len(), 1);
}

#[test]
fn a_double_press_never_ends_a_turn() {
    for second in [Action::Confirm, Action::Pass] {
        let (mut rig, [pad, _]) = sofa();
        rig.tap(Hand::Pad(pad), Action::Confirm);
        rig.frames(1);
        assert!(rig.get::<Table>().is_quiet(), "no motion is left to swallow the second press");
        rig.tap(Hand::Pad(pad), second);
        rig.frames(30);
        assert_eq!((rig.moves().len(), rig.game().turn_number()), (1, 1), "{second:?}");
    }
}

#[test]
fn a_drifting_stick_moves_nothing_and_a_pushed_one_repeats() {
    use GamepadAxis::*;
    let (mut rig, [pad, _]) = sofa();
    rig.until("a still camera", |rig| rig.get::<View>().is_still());
    let before = (rig.aim().cursor.clone(), rig.pixel([0.0; 2]));
    for drift in [0.18, -0.18] {
        [LeftStickX, LeftStickY, RightStickX, RightStickY]
            .into_iter()
            .for_each(|axis| rig.pad_axis(pad, axis, drift));
        rig.frames(20);
        assert_eq!((rig.aim().cursor.clone(), rig.pixel([0.0; 2])), before);
    }
    rig.pad_axis(pad, RightStickX, 0.9);
    rig.frames(2);
    assert!(rig.pixel([0.0; 2]).x < before.1.x - 20.0);

    rig.tap(Hand::Pad(pad), Action::Pause);
    rig.frames(3);
    rig.pad_axis(pad, LeftStickY, -0.9);
    let visited: std::collections::HashSet<_> =
        (0..12).map(|_| (rig.frames(1), rig.focus()).1).collect();
    assert!(visited.len() >= 4, "{visited:?}");
}

#[test]
fn a_pad_that_drops_out_pauses_the_game_and_gets_its_seat_back() {
    let (mut rig, [pad, _]) = sofa();
    rig.tap(Hand::Pad(pad), Action::Confirm);
    rig.until_asked();
    rig.connect(pad, false);
    assert_eq!(rig.menu(), Some(&Menu::Seats));
    assert!(
        rig.shows("A controller has dropped out") && rig.get::<Seating>().asking() == [vec![0]]
    );
    // It may come back as another entity.
    let returned = rig.plug_in();
    assert_eq!(rig.menu(), None);
    rig.tap(Hand::Pad(returned), Action::Confirm);
    assert_eq!(rig.moves().len(), 2);

    rig.connect(returned, false);
    rig.tap(Hand::Keys, Action::Confirm);
    rig.frames(2);
    assert_eq!((rig.menu(), rig.get::<Seating>().holders[0]), (None, Some(Holder::Desk)));
}

#[test]
fn of_several_missing_pads_each_claims_its_seat_by_a_press() {
    let (mut rig, pads) = sofa();
    pads.iter().for_each(|&pad| rig.connect(pad, false));
    pads.iter().for_each(|&pad| rig.connect(pad, true));
    assert_eq!(rig.get::<Seating>().asking(), [vec![0], vec![1]]);
    pads.iter().rev().for_each(|&pad| rig.press_widget(Hand::Pad(pad), "seats/claim"));
    assert_eq!(
        rig.get::<Seating>().holders[..2],
        [pads[1], pads[0]].map(|pad| Some(Holder::Pad(pad)))
    );
    assert_eq!((rig.menu(), rig.moves().len()), (None, 0));
}

#[test]
fn a_continued_game_asks_for_the_pads_again() {
    let (mut rig, _) = sofa();
    let path = rig.home.path().join("evening.ron");
    two_people("farmers", 1).write(&path).unwrap();
    seats::open_file(rig.world(), path);
    rig.frames(3);
    assert_eq!(
        (rig.menu(), rig.get::<Seating>().asking()),
        (Some(&Menu::Seats), &[vec![0], vec![1]][..])
    );
}

#[test]
fn a_pad_looks_round_in_the_results_and_in_a_replay() {
    let (mut rig, [_, pad]) = sofa();
    let pad = Hand::Pad(pad);
    let mut record = two_people("farmers", 3);
    record.moves = random_game(&record.setup, |_| {}).moves;
    for (start, screen) in
        [(start_game as fn(&mut World, _), Screen::Results), (start_replay, Screen::Replay)]
    {
        start(rig.world(), record.clone());
        rig.until("the screen", |rig| rig.screen() == screen);
        // The log shows the moment that the board does.
        rig.until("the log", |rig| rig.has_widget("log/0.0") == (screen == Screen::Replay));
        rig.press_widget(pad, "look");
        let (focus, from) = (rig.focus(), rig.aim().inspected().unwrap());
        rig.tap(pad, Action::Up);
        assert!(rig.aim().inspected().unwrap()[1] < from[1] && rig.focus() == focus);
        rig.tap(pad, Action::Back);
        rig.frames(2);
        assert_eq!((rig.aim().inspected(), rig.screen()), (None, screen));
        rig.tap(pad, Action::Look);
        assert!(rig.aim().is_looking);
    }
}

#[test]
fn a_pad_rebinds_a_button_and_that_is_stored() {
    let mut rig = Rig::new();
    let pad = rig.plug_in();
    for key in ["settings", "page-pad", "action-confirm"] {
        rig.press_widget(Hand::Pad(pad), key);
    }
    rig.tap(Hand::Pad(pad), Action::Back);
    rig.frames(3);
    assert!(rig.menu().is_some(), "the press was taken as the new button, and not as Back");
    let (stored, _) = rig.get::<lazaret::app::common::Library>().home().load_settings::<Settings>();
    assert_eq!(stored.bindings.buttons().next(), Some((Action::Confirm, GamepadButton::East)));
    rig.tap(Hand::Pad(pad), Action::Back);
    assert_eq!(rig.menu(), None);
}

#[test]
fn an_idle_game_stops_drawing_and_still_hears_pads() {
    let longest_waits = |rig: &Rig| {
        let WinitSettings { focused_mode, unfocused_mode } = rig.get();
        [focused_mode, unfocused_mode].map(|mode| match mode {
            UpdateMode::Reactive { wait, .. } => *wait,
            UpdateMode::Continuous => Duration::ZERO,
        })
    };
    let is_drawing = |rig: &Rig| {
        rig.app.world().try_query::<&Camera>().unwrap().single(rig.app.world()).unwrap().is_active
    };
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 1));
    rig.until("rest", |rig| !is_drawing(rig));
    assert!(longest_waits(&rig).iter().all(|wait| (100..=500).contains(&wait.as_millis())));
    let pad = rig.plug_in();
    assert!(is_drawing(&rig), "a new pad changes what the screens show");
    rig.until("rest", |rig| !is_drawing(rig));
    assert!(longest_waits(&rig).iter().all(|wait| (1..=16).contains(&wait.as_millis())));
    rig.tap(Hand::Pad(pad), Action::Down);
    assert!(is_drawing(&rig));
}
