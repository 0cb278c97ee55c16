//! The barn.

use lazaret::rules::{MoveError, Revision};

use crate::common::Table;

const TWO_FARMERS: &str =
    "tile 0,1 180; figure meeple 0,1 field:NNW; tile 0,2 0; figure meeple 0,2 field:ENE";

/// Each seat has a farmer beside one small city. Seat 1 has just laid `fourth`, the last tile round
/// the north-west corner of `1,1`, in seat 0's field.
fn at_a_corner(rules: &str, fourth: &str, more_tiles: &str) -> Table {
    let deck = format!("base-E base-E base-U {fourth} {more_tiles}");
    let mut table = Table::stacked(rules, &deck, "");
    table.script(TWO_FARMERS);
    table.lay("1,0 0");
    table.script("tile 1,1 0");
    table
}

#[test]
fn farmers_score_three_when_it_is_built_and_one_when_joined_to_it_and_it_scores_four() {
    let mut table = at_a_corner("farmers,abbey-mayor", "base-B", "base-B base-U");
    assert_eq!(table.offered("barn"), ["barn 1,1"]);
    assert_eq!(table.refusal("barn 1,2"), MoveError::NoBarnSite);
    table.script("barn 1,1");
    assert_eq!(table.game.scores(), [3, 0]);
    table.lay("1,2 0");
    assert_eq!((table.game.scores(), table.game.figures().count()), (&[3, 1][..], 0));
    table.lay("2,0 0");
    assert_eq!((table.game.is_over(), table.game.scores()), (true, &[3, 5][..]));
}

#[test]
fn its_field_takes_no_farmer_and_no_second_barn() {
    let mut table = at_a_corner("farmers,abbey-mayor", "base-B", "base-U base-U base-B base-U");
    table.script("barn 1,1");
    table.lay("2,0 0; 3,0 0");
    table.script("tile 2,1 0");
    assert_eq!(table.refusal("barn 2,1"), MoveError::BarnInField);
    assert_eq!(table.refusal("figure meeple 2,1 field:NNW"), MoveError::BarnInField);
}

#[test]
fn it_may_be_built_with_a_volcano() {
    let table = at_a_corner("farmers,abbey-mayor,princess-dragon", "dragon-19", "base-U");
    assert_eq!(table.offered("barn"), ["barn 1,1"]);
}

#[test]
fn without_farmers_only_the_first_revision_has_none() {
    for (revision, has_barn) in [(Revision::First, false), (Revision::LATEST, true)] {
        let mut setup = super::staging::setup(2, "abbey-mayor", "base-U base-B base-B base-U", "");
        setup.revision = revision;
        let mut table = Table::new(&setup);
        table.lay("1,0 0; 0,1 0");
        table.script("tile 1,1 0");
        assert_eq!(table.game.moves().contains(&"barn 1,1".parse().unwrap()), has_barn);
    }
}

#[test]
fn the_pig_adds_one_at_either_rate() {
    let deck = "base-E base-E base-U base-B base-U base-B base-U";
    let mut table = Table::stacked("farmers,abbey-mayor,traders-builders", deck, "");
    table.script(TWO_FARMERS);
    table.script("tile 1,0 0; figure pig 1,0 field:ESE; tile 1,1 0; barn 1,1");
    table.lay("2,0 0");
    table.script("tile 1,2 0; figure pig 1,2 field:NNW");
    assert_eq!((table.game.scores(), table.game.figures().count()), (&[3 + 1, 1 + 1][..], 0));
}

#[test]
fn barns_whose_fields_have_joined_each_score_in_full() {
    let mut table = at_a_corner("farmers,abbey-mayor", "base-B", "base-B base-B base-B base-A");
    table.script("barn 1,1");
    table.lay("0,3 0; -1,2 0");
    table.script("tile -1,3 0; barn 0,3");
    table.lay("1,2 270");
    assert_eq!((table.game.is_over(), table.game.scores()), (true, &[3 + 4, 3 + 4][..]));
}
