//! The abbey, and when it is offered.

use lazaret::rules::{Decision, Event, Move, MoveError};

use crate::common::{Table, in_random_games, spot};

/// The tiles that [`HOLE`] lays round `0,1`. A city runs into it from the east, and a road from the west.
pub const HOLE_DECK: &str = "base-U base-U base-E base-A base-B base-B";
pub const HOLE: &str = "1,0 0; -1,0 0; 1,1 270; -1,1 270; 1,2 0; 0,2 0";

fn with_a_hole(rules: &str, more_tiles: &str) -> Table {
    let mut table = Table::stacked(rules, &format!("{HOLE_DECK} {more_tiles}"), "");
    table.lay(HOLE);
    table
}

fn asked(table: &Table) -> Option<(usize, Decision)> {
    table.game.decider().zip(table.game.decision())
}

#[test]
fn it_is_offered_before_each_draw_while_there_is_a_hole() {
    let mut table = with_a_hole("abbey-mayor", "base-U base-U base-U");
    assert_eq!(table.offered(""), ["abbey 0,1", "pass"]);
    assert!(table.game.opens_turn() && table.game.drawn_tile().is_none());
    assert_eq!(table.refusal("abbey -1,2"), MoveError::NoHole);
    table.script("pass");
    assert!(!table.game.opens_turn() && table.game.drawn_tile().is_some());
    table.lay("2,0 0");
    assert_eq!(asked(&table), Some((1, Decision::Abbey)));
    table.script("abbey 0,1; figure meeple 0,1 monastery");
    assert_eq!(asked(&table), Some((0, Decision::Tile)));
    assert_eq!([0, 1].map(|seat| table.game.has_abbey(seat)), [true, false]);
    assert_eq!(table.game.tiles_left(), 1);
}

#[test]
fn it_closes_roads_and_cities_without_adding_to_them_and_parts_fields() {
    let mut table = Table::stacked("farmers,abbey-mayor", &format!("{HOLE_DECK} base-U"), "");
    table.lay("1,0 0; -1,0 0");
    table
        .script("tile 1,1 270; figure meeple 1,1 city:W; tile -1,1 270; figure meeple -1,1 road:E");
    table.lay("1,2 0; 0,2 0");
    table.script("abbey 0,1");
    assert_eq!(table.offered("figure meeple"), ["figure meeple 0,1 monastery"]);
    table.script("pass");
    assert_eq!(table.game.scores(), [2, 1]);
    let mut field = table.game.feature_parts(spot("0,0 field:ESE"));
    assert!(field.all(|part| part.square != spot("0,1 monastery").square));
}

#[test]
fn after_the_last_tile_it_is_offered_once_to_each_starting_with_the_next() {
    let mut table = with_a_hole("abbey-mayor", "base-U");
    table.script("pass");
    table.lay("2,0 0");
    assert_eq!(asked(&table), Some((1, Decision::Abbey)));
    table.script("pass");
    assert_eq!(asked(&table), Some((0, Decision::Abbey)));
    assert!(table.game.opens_turn() && table.events.last() == Some(&Event::TurnBegan(0)));

    let mut declined = table.clone();
    declined.script("pass");
    assert!(declined.game.is_over());
    table.script("abbey 0,1; figure meeple 0,1 monastery");
    assert_eq!((table.game.is_over(), table.game.scores()), (true, &[8, 0][..]));
}

#[test]
fn the_last_offers_also_follow_a_last_tile_that_fits_nowhere() {
    let mut table = Table::stacked("abbey-mayor", &format!("base-E {HOLE_DECK} base-C"), "");
    table.lay("0,-1 180; 1,0 0; -1,0 0; 1,1 270; -1,1 270; 1,2 0; 0,2 0");
    table.script("pass");
    assert!(table.events.iter().any(|it| matches!(it, Event::TileDiscarded(_))));
    assert_eq!(asked(&table), Some((0, Decision::Abbey)));
}

#[test]
fn it_does_not_set_the_builder_to_work() {
    in_random_games("abbey-mayor,traders-builders", 100, |played| {
        let Move::Abbey(_) = played.answer else { return false };
        assert!(!played.events.contains(&Event::SecondHalfEarned));
        let is_closed = |spot| played.after.is_complete(spot);
        let mut own = played.before.figures().filter(|it| it.owner == played.before.active_seat());
        own.any(|figure| !figure.kind.is_follower() && is_closed(figure.spot))
    });
}

#[test]
fn it_may_be_the_builders_second_tile_even_when_the_pile_is_empty() {
    let deck = "base-U base-E base-U base-A base-B base-B base-U";
    let mut table = Table::stacked("abbey-mayor,traders-builders", deck, "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E");
    table.lay("1,1 270");
    table.script("tile -1,0 0; figure builder -1,0 road:E");
    table.lay("-1,1 270; 1,2 0; 0,2 0");
    table.script("pass; tile 2,0 0");
    assert_eq!(asked(&table), Some((0, Decision::Abbey)));
    assert!(table.game.is_second_half() && !table.game.opens_turn());
}
