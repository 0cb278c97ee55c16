//! The fairy's points.

use lazaret::rules::{Event, MoveError};

use crate::common::{Table, in_random_games, square};

/// Seat 0 places a figure with the first tile, and has just brought the fairy to it with the third.
fn with_fairy(rules: &str, deck: &str, tile: &str, figure: &str) -> Table {
    let mut table = Table::stacked(rules, deck, "");
    table.script(&format!("tile {tile}; figure {figure}"));
    table.lay("-1,0 0");
    let (_, spot) = figure.split_once(' ').unwrap();
    table.script(&format!("tile -2,0 0; fairy {spot}"));
    table
}

#[test]
fn she_gives_a_point_before_each_turn_and_three_at_the_end() {
    let deck = "base-B base-U base-U base-U base-U";
    let mut table = with_fairy("princess-dragon", deck, "0,1 0", "meeple 0,1 monastery");
    assert_eq!(table.game.scores(), [0, 0]);
    table.lay("-3,0 0");
    assert_eq!(table.game.scores(), [1, 0]);
    table.script("tile -4,0 0");
    assert_eq!(table.refusal("fairy 0,1 monastery"), MoveError::FairyAlreadyThere);
    table.script("pass");
    assert_eq!(table.game.scores(), [1 + 3 + 3, 0]);
}

#[test]
fn she_gives_three_at_a_scoring_and_then_stays_alone() {
    let deck = "base-G base-U base-U base-E base-U base-U";
    let mut table = with_fairy("princess-dragon", deck, "0,-1 90", "meeple 0,-1 city:N");
    table.lay("0,-2 180");
    assert_eq!(table.game.scores(), [6 + 3, 0]);
    assert_eq!((table.game.fairy(), table.game.fairy_ward()), (Some(square("0,-1")), None));
}

#[test]
fn she_gives_nothing_when_the_abbot_is_recalled() {
    let deck = "base-B base-U base-U base-U base-U base-U";
    let mut table = with_fairy("princess-dragon,abbot", deck, "0,1 0", "abbot 0,1 monastery");
    table.lay("-3,0 0");
    table.script("tile -4,0 0; recall 0,1 monastery");
    assert_eq!(table.game.scores(), [1 + 3, 0]);
}

#[test]
fn her_three_points_need_no_majority() {
    let deck = "base-G base-U base-U base-E base-U";
    let rules = "princess-dragon,abbey-mayor";
    let mut table = with_fairy(rules, deck, "0,-1 90", "mayor 0,-1 city:N");
    table.lay("0,-2 180");
    assert_eq!(table.game.scores(), [3, 0]);
}

#[test]
fn her_point_does_not_come_again_with_the_builders_tile() {
    in_random_games("princess-dragon,traders-builders", 20, |played| {
        let Some(at) = played.events.iter().position(|it| *it == Event::SecondHalfBegan) else {
            return false;
        };
        assert!(!played.events[at..].iter().any(|it| matches!(it, Event::FairyBlessed(_, 1))));
        played.after.fairy_ward().is_some_and(|ward| ward.owner == played.after.active_seat())
    });
}

#[test]
fn she_stays_behind_when_her_follower_flees() {
    let deck = "base-U base-U base-U plague-5 base-B base-B";
    let mut table = with_fairy("princess-dragon,plague", deck, "1,0 0", "meeple 1,0 road:E");
    table.script("tile 2,0 0; tile 0,1 0; flee meeple 1,0 road:E; refuge -1,0 road:E");
    assert_eq!((table.game.fairy(), table.game.fairy_ward()), (Some(square("1,0")), None));
}

#[test]
fn the_phantom_may_follow_her() {
    let mut table = Table::stacked("princess-dragon,phantom", "base-U base-U base-B base-B", "");
    table.script("tile 1,0 0; figure phantom 1,0 road:E; tile 2,0 0");
    table.script("tile 0,1 0; fairy 1,0 road:E");
    assert!(table.offered("figure").is_empty(), "the phantom is on the board");

    let mut table = Table::stacked("princess-dragon,phantom", "base-U base-U base-B base-B", "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E; tile 2,0 0");
    table.script("tile 0,1 0; fairy 1,0 road:E");
    assert_eq!(table.offered("figure"), ["figure phantom 0,1 monastery"]);
}
