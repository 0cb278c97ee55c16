//! Shrines, and the monasteries that they challenge.

use lazaret::rules::{Homecoming, MoveError};

use super::staging::{NO_MOVES, NOBODY};
use crate::common::Table;

#[test]
fn no_building_gets_two_rivals() {
    let mut table = Table::stacked("cult", "base-B base-B cult-3 base-B base-U", "");
    table.lay("0,1 0; 0,2 0");
    assert_eq!(table.refusal("tile 1,1 0"), MoveError::TwoRivals);
    table.lay("0,3 0");
    assert_eq!(table.refusal("tile 1,3 0"), MoveError::TwoRivals);
    table.assert_offers("tile 1,1 0");
}

#[test]
fn a_wagon_that_loses_a_challenge_goes_home_and_does_not_move_on() {
    let deck = "cult-3 base-B base-U base-U base-E base-E base-E base-E base-B";
    let mut table = Table::stacked("cult,abbey-mayor", deck, "");
    table.script("tile 0,1 0; figure meeple 0,1 monastery; tile 0,2 0; figure wagon 0,2 monastery");
    table.lay("-1,0 0; 1,0 0; -1,1 270; 1,1 90; -1,2 270; 1,2 90");
    assert_eq!(table.sent_home(Homecoming::Challenge), ["1 wagon 0,2 monastery"]);
    assert_eq!((&*table.question(), table.game.scores()), ("0 tile", &[9, 0][..]));
}

#[test]
fn a_challenge_lapses_when_a_flea_removes_the_one_who_would_win() {
    let deck = "cult-3 base-B base-U base-U base-E base-E plague-6 base-U base-B";
    let mut table = Table::stacked("cult,plague", deck, "");
    table
        .script("tile 0,1 0; figure meeple 0,1 monastery; tile 0,2 0; figure meeple 0,2 monastery");
    table.lay("-1,0 0; 1,0 0; -1,1 270; -1,2 270; 1,1 270");
    table.script("tile 1,2 90; flea 0,1; pass");
    assert_eq!(table.standing(), ["1 meeple 0,2 monastery"]);
    assert_eq!((&*table.question(), table.game.scores()), ("0 tile", &[0, 0][..]));
}

#[test]
fn a_shrine_can_be_infected_and_its_challenge_lapses_with_a_positive_test() {
    let deck = "cult-3 base-B base-E base-E base-E base-U base-U base-E base-B";
    let mut table = Table::stacked("cult,covid-early", deck, "positive");
    table
        .script("tile 0,1 0; figure meeple 0,1 monastery; tile 0,2 0; figure meeple 0,2 monastery");
    table.lay("-1,1 270; 1,1 90; -1,2 270");
    table.script("tile -1,0 0; infect 0,0 road:E; pass; tile -2,0 0; infect 0,0 field:ESE; pass");
    table.script("tile 1,2 90; infect 0,1 monastery; pass");
    assert_eq!(table.sent_home(Homecoming::Positive), ["0 meeple 0,1 monastery"]);
    assert_eq!(table.sent_home(Homecoming::Challenge), NOBODY);
    assert_eq!((&*table.question(), table.game.scores()), ("0 tile", &[0, 0][..]));
}

#[test]
fn a_letter_in_a_shrine_is_a_monks_and_decides_no_challenge() {
    let mut table = Table::stacked("cult,courier-no-tiles", "base-B cult-3 base-B", "");
    table
        .script("tile 0,1 0; figure meeple 0,1 monastery; tile 1,1 0; figure meeple 1,1 monastery");
    assert_eq!((table.letters(), table.game.figures().count()), (vec![2, 3], 2));
}

#[test]
fn nobody_flees_from_a_shrine() {
    let mut table = Table::stacked("cult,plague", "cult-4 plague-5 base-U base-B", "");
    table.script("tile 1,0 90; figure meeple 1,0 monastery; tile -1,0 0; tile -2,0 0");
    assert_eq!(table.offered("flee"), NO_MOVES);
    assert_eq!(table.refusal("flee meeple 1,0 monastery"), MoveError::NoEscape);
}
