//! The master's hints, and the review of a game.

use lazaret::{
    app::{seats::start_replay, settings::Aid},
    record::Record,
    rules::Setup,
};

use super::rig::{Rig, people, two_people};
use crate::common::random_game;

#[test]
fn a_hint_shows_a_legal_move_and_plays_nothing() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 1));
    rig.click_widget("bar-hint");
    rig.until("the hint", |rig| rig.shows("The master’s choice"));
    rig.frames(5);
    assert!(rig.game().moves().contains(&rig.aim().cursor.chosen().unwrap()));
    assert!(rig.moves().is_empty());

    rig.set(|settings| assert!(settings.aids.remove(&Aid::Hint)));
    assert!(!rig.has_widget("bar-hint"));
}

#[test]
fn a_review_leads_to_a_costly_turn_and_says_what_was_better() {
    let setup = Setup::new(2, "farmers".parse().unwrap(), 6);
    let moves = random_game(&setup, |_| {}).moves[..30].to_vec();
    let mut rig = Rig::new();
    start_replay(rig.world(), Record { moves, ..people(setup) });
    rig.click_widget("replay/review");
    rig.until("the review", |rig| rig.shows("Costly turn"));
    rig.click_widget("replay/review");
    assert!(!rig.moves().is_empty() && rig.shows("This turn cost"));
}
