//! The barn.

use lazaret::rules::{Event, MoveError, Occasion, Reason};

use crate::common::{Table, in_random_games};

/// Each seat has a farmer beside one small city. Seat 1 has just laid `fourth`, the last tile round
/// the north-west corner of `1,1`, in seat 0's field.
fn at_a_corner(rules: &str, fourth: &str, more_tiles: &str) -> Table {
    let deck = format!("base-E base-E base-U {fourth} {more_tiles}");
    let mut table = Table::stacked(rules, &deck, "");
    table.script(
        "tile 0,1 180; figure meeple 0,1 field:NNW; tile 0,2 0; figure meeple 0,2 field:ENE",
    );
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
fn there_is_none_without_farmers() {
    let mut table = Table::stacked("abbey-mayor", "base-U base-B base-B base-U", "");
    table.lay("1,0 0; 0,1 0");
    table.script("tile 1,1 0");
    assert_eq!(table.refusal("barn 1,1"), MoveError::NotInHand);
}

#[test]
fn the_pig_adds_one_at_either_rate() {
    let mut rates = Vec::new();
    in_random_games("farmers,abbey-mayor,traders-builders", 300, |played| {
        for event in played.events {
            let Event::Scored(scoring) = event else { continue };
            for award in scoring.awards.iter().filter(|_| scoring.occasion == Occasion::Barn) {
                if let [cities, pig] = award.items[..] {
                    assert_eq!((pig.reason, pig.count, pig.each), (Reason::Pig, cities.count, 1));
                    rates.push(cities.each);
                }
            }
        }
        !rates.is_empty()
    });
    assert!(rates.contains(&3) && rates.contains(&1));
}

#[test]
fn barns_whose_fields_have_joined_each_score_in_full() {
    in_random_games("farmers,abbey-mayor", 60, |played| {
        let is_shared = |event: &Event| {
            let Event::Scored(scoring) = event else { return false };
            let [one, other, ..] = &scoring.awards[..] else { return false };
            let is_barns = one.items.iter().any(|it| (it.reason, it.each) == (Reason::Barn, 4));
            assert!(!is_barns || one.items == other.items);
            is_barns
        };
        played.events.iter().any(is_shared)
    });
}
