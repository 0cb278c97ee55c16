//! Choosing the rules of a new game: boxes, presets and the surprise.

use std::fs;

use super::rig::{Hand, Rig};
use lazaret::{
    app::common::{Action, OwnPresets, Screen, Settings},
    rules::RuleSet,
    view::{expansions::usual_rules, shelf::items},
};

fn open() -> Rig {
    let mut rig = Rig::new();
    rig.click_widget("title-new");
    rig
}

/// Leaves the set-up from its first page, which keeps what was chosen.
fn chosen(rig: &mut Rig) -> RuleSet {
    rig.click_widget("setup/back");
    let rules = rig.get::<Settings>().draft.rules;
    rig.click_widget("title-new");
    rules
}

fn click_all(rig: &mut Rig, keys: &str) {
    keys.split(' ').for_each(|key| rig.click_widget(key));
}

fn names(rig: &Rig) -> Vec<String> {
    rig.get::<Settings>().presets.0.iter().map(|preset| preset.name()).collect()
}

#[test]
fn two_presses_start_the_usual_game() {
    let mut rig = Rig::new();
    let pad = Hand::Pad(rig.plug_in());
    for _ in 0..2 {
        rig.frames(3);
        rig.tap(pad, Action::Confirm);
    }
    rig.until_asked();
    assert_eq!(rig.game().rules(), usual_rules());
}

#[test]
fn a_box_is_switched_whole_or_rule_by_rule_and_the_tiles_and_the_time_follow() {
    let mut rig = open();
    rig.click_widget("preset-classic");
    assert!(rig.shows("72 tiles · roughly 20 min"));
    click_all(&mut rig, "setup-add-person setup-boxes box-bridges-castles-bazaars rule-castles");
    assert!(rig.shows("84 tiles · roughly 35 min") && rig.shows("+12 tiles"));
    click_all(&mut rig, "rule-courier-lines rule-covid setup/done");
    let wanted = "farmers,bridges,bazaars,courier,courier-lines,covid-early";
    assert_eq!(chosen(&mut rig), wanted.parse().unwrap());
}

#[test]
fn a_surprise_keeps_the_usual_game_and_shows_what_it_adds() {
    let mut rig = open();
    click_all(&mut rig, "preset-first-game preset-surprise");
    let rules = chosen(&mut rig);
    assert!(usual_rules().iter().all(|rule| rules.has(rule)) && rules != usual_rules());
    assert!(rules.iter().all(|rule| rig.has_widget(&format!("in-play/{rule}"))));
}

#[test]
fn on_a_tv_each_rule_is_reached_and_scrolled_into_sight() {
    let mut rig = open();
    rig.resize(1920.0, 1080.0);
    rig.set(|settings| settings.tv = true);
    for hand in [Hand::Pad(rig.plug_in()), Hand::Keys] {
        rig.press_widget(hand, "setup-boxes");
        assert_eq!(rig.focus(), "rule-covid");
        for key in items().flat_map(|item| item.rules()).map(|rule| format!("rule-{rule}")) {
            assert!(rig.wander(hand, |focus| focus == key), "{key} cannot be reached");
            rig.frames(3);
            let (row, start) = (rig.widget(&key).unwrap(), rig.widget("start").unwrap());
            assert!(row.min.y > start.max.y && row.max.y < 1080.0 * 0.95, "{key} is at {row:?}");
        }
        rig.tap(hand, Action::Back);
        rig.frames(2);
        assert_eq!((rig.screen(), &*rig.focus()), (Screen::Setup, "setup-boxes"));
    }
}

#[test]
fn a_pad_names_a_preset_which_outlasts_a_restart_and_is_deleted_only_after_a_question() {
    let mut rig = open();
    let pad = Hand::Pad(rig.plug_in());
    let keys = "preset-classic setup-own own/name key/1/4 key/2/3 key/1/3 key/done own/save";
    keys.split(' ').for_each(|key| rig.press_widget(pad, key));
    let Rig { app, home, .. } = rig;
    drop(app);

    let mut rig = Rig::build(home, "");
    assert_eq!(names(&rig), ["End"]);
    click_all(&mut rig, "title-new own/0");
    assert_eq!(chosen(&mut rig).to_string(), "farmers");
    click_all(&mut rig, "setup-own own/0/delete own/0/delete");
    assert!(names(&rig).len() == 1 && !rig.has_widget("own/0/yes"));
    click_all(&mut rig, "own/0/delete own/0/yes");
    assert!(names(&rig).is_empty());
}

#[test]
fn presets_stop_at_the_limit_but_one_can_still_be_replaced() {
    let mut rig = open();
    for _ in 0..=OwnPresets::MOST {
        click_all(&mut rig, "setup-own own/save");
    }
    assert!(rig.shows("All 8 places are taken"));
    assert_eq!(names(&rig), Vec::from_iter((1..=8).map(|it| format!("My rules {it}"))));
    rig.set(|settings| settings.presets.save("My rules 2".into(), RuleSet::default()));
    let own = &rig.get::<Settings>().presets.0;
    assert_eq!((own.len(), own[1].rules()), (8, RuleSet::default()));
}

#[test]
fn a_stored_preset_with_an_unknown_rule_loses_nothing() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.ron");
    fs::write(&path, include_str!("../../samples/settings-2-presets.ron")).unwrap();
    let mut rig = Rig::build(home, "");
    assert_eq!(rig.get::<Settings>().draft.rules.to_string(), "plague");
    assert_eq!(names(&rig), ["{ $x } \"Pátek\"", "Two\\nlines and much "]);
    click_all(&mut rig, "title-new setup-own");
    assert!(rig.shows("{ $x } \"Pátek\"") && rig.shows("rules that this version lacks"));
    click_all(&mut rig, "own/save setup-own own/0/use");
    assert_eq!(chosen(&mut rig).to_string(), "farmers,river");
    let stored = fs::read_to_string(path).unwrap();
    assert!(stored.contains("My rules 1") && stored.contains("moon-landing"), "{stored}");
    assert_eq!(rig.get::<Settings>().volume, 0.25);
}
