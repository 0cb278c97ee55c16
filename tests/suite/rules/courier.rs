//! The rulings on the Courier.

use lazaret::rules::Square;

use crate::common::Table;

#[test]
fn he_reaches_the_four_neighbours_or_with_lines_the_whole_row() {
    for (rules, expected) in [("courier-no-tiles", 0), ("courier-no-tiles,courier-lines", 3)] {
        let mut table = Table::stacked(rules, "base-U base-U base-B", "");
        table.script("tile 1,0 0; pass; tile 2,0 0; figure meeple 2,0 road:E");
        assert_eq!(table.game.scores(), [0, expected]);
    }
}

#[test]
fn a_farmer_gets_no_letter_and_nor_does_a_follower_who_scores() {
    for part in ["field:NNW", "city:S"] {
        let mut table = Table::stacked("farmers,courier-no-tiles", "base-E base-B", "");
        table.script(&format!("tile 0,-1 180; figure meeple 0,-1 {part}"));
        assert!(table.letters().is_empty());
    }
}

#[test]
fn he_moves_for_a_letter_that_is_worth_nothing() {
    let mut table = Table::stacked("courier-no-tiles,inns-cathedrals", "inns-01 base-B", "");
    table.script("tile 0,-1 0; figure meeple 0,-1 city:N");
    assert_eq!(table.letters(), [0]);
    assert_eq!(table.game.courier(), Some(Square::new(0, -1)));
}

#[test]
fn of_two_followers_the_first_placed_gets_the_letter() {
    let mut table = Table::stacked("courier-no-tiles,phantom", "base-D base-B", "");
    table.script("tile 1,0 0; figure meeple 1,0 city:N; figure phantom 1,0 road:E");
    assert_eq!(table.letters(), [1]);
}

#[test]
fn a_follower_who_has_fled_gets_no_letter() {
    for (ending, expected) in
        [("pass", &[4][..]), ("flee meeple -1,0 road:E; refuge 0,0 road:E", &[])]
    {
        let deck = "base-U plague-5 base-U base-B";
        let mut table = Table::stacked("courier-no-tiles,plague", deck, "");
        table.script("tile 1,0 0; pass; tile 2,0 0");
        table.script("tile -1,0 0; flea 1,0; figure meeple -1,0 road:E");
        table.script(ending);
        assert_eq!(table.letters(), expected);
    }
}
