//! Moves without a place on the board, and the districts of the City.

use lazaret::{
    app::{board::View, common::Action, expansions::bazaars::Bid, ui::Frame},
    record::Record,
    rules::{Decision, Game, Move, Setup},
};

use super::rig::{Hand, Rig, people};
use crate::common::{Table, large_boxes};

/// A random game of six with every rule, up to the first late decision of which something holds.
fn game_until(is_wanted: impl Fn(&Game) -> bool) -> Record {
    let found = (0..30).find_map(|seed| {
        let setup = Setup::new(6, large_boxes(), seed);
        let mut table = Table::new(&setup);
        while table.game.turn_number() < 60 || !is_wanted(&table.game) {
            table.step(lazaret::bot::Bot::Random)?;
        }
        Some(Record { moves: table.moves, ..people(setup) })
    });
    found.expect("the position never arose")
}

fn rig_at(decision: Decision) -> Rig {
    let mut rig = Rig::new();
    rig.resize(1280.0, 720.0);
    rig.start(game_until(|game| game.decision() == Some(decision) && game.moves().len() > 1));
    rig.rest();
    rig
}

fn last_move(rig: &Rig) -> String {
    rig.moves().last().unwrap().to_string()
}

#[test]
fn a_pad_plays_an_auction_with_left_right_and_two_buttons() {
    let mut rig = rig_at(Decision::Lot);
    let pad = Hand::Pad(rig.plug_in());
    let (lots, auctioneer) = (rig.game().moves(), rig.game().decider());
    for action in [Action::Right, Action::Left, Action::Confirm] {
        rig.tap(pad, action);
    }
    assert_eq!(rig.moves().last(), lots.last());
    rig.until_asked();
    for action in [Action::Right, Action::Next, Action::Confirm] {
        rig.tap(pad, action);
    }
    assert_eq!(last_move(&rig), "bid 2");
    rig.until_asked();
    let world = rig.world();
    assert_eq!(world.query::<&Bid>().single(world).unwrap().0, 2);
    rig.tap(pad, Action::Confirm);
    assert_eq!(last_move(&rig), "bid 3");
    while rig.game().decision() == Some(Decision::Bid) {
        rig.until_asked();
        rig.tap(pad, Action::Pass);
    }
    rig.until_asked();
    assert_eq!((rig.game().decision(), rig.game().decider()), (Some(Decision::Deal), auctioneer));
    rig.tap(pad, Action::Right);
    rig.tap(pad, Action::Confirm);
    assert_eq!(last_move(&rig), "sell");
}

#[test]
fn each_button_is_whole_and_off_the_board_and_a_click_makes_its_move() {
    for decision in [Decision::Flock, Decision::Lot, Decision::Bid, Decision::Deal] {
        let mut rig = rig_at(decision);
        rig.resize(960.0, 540.0);
        rig.rest();
        let moves: Vec<_> = rig.game().moves().into_iter().filter(|&it| it != Move::Pass).collect();
        let frame = rig.get::<Frame>();
        let board = frame.to_pixels(frame.board_in_points());
        for choice in &moves {
            let button = rig.widget(&format!("choice/{choice}")).unwrap();
            assert!(button.min.y >= board.max.y && button.width() >= 24.0, "{choice}: {button:?}");
            assert!(board.min.x <= button.min.x && button.max.x <= board.max.x, "{choice}");
        }
        let (made, choice) = (rig.moves().len(), moves[moves.len() - 1]);
        rig.click_widget(&format!("choice/{choice}"));
        assert_eq!(rig.moves()[made], choice);
    }
}

#[test]
fn the_camera_leans_in_on_the_districts_and_a_click_enters_one() {
    let mut rig = rig_at(Decision::District);
    assert!(rig.get::<View>().tile_size() >= 62.0);
    let place = rig.aim().cursor.group().unwrap().places.last().unwrap().clone();
    let (made, pixel) = (rig.moves().len(), rig.pixel(place.at));
    rig.point(pixel);
    rig.frames(2);
    rig.click(pixel);
    assert!(place.moves.contains(&rig.moves()[made]));
}
