//! The master's hints.

use super::rig::{Rig, two_people};
use lazaret::app::common::Aid;

#[test]
fn a_hint_shows_a_legal_move_and_plays_nothing() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 1));
    rig.click_widget("bar-hint");
    rig.until("the hint", |rig| rig.shows("The master’s choice"));
    rig.frames(5);
    assert!(rig.game().moves().contains(&rig.aim().hint().unwrap()));
    assert!(rig.moves().is_empty());

    rig.set(|settings| assert!(settings.aids.remove(&Aid::Hint)));
    assert!(!rig.has_widget("bar-hint"));
}
