//! Castles: who is asked, what pays them, and what cannot reach their knights.

use lazaret::rules::{Homecoming, MoveError, Occasion};

use super::{
    count::at_the_gate,
    staging::{NO_MOVES, awards},
};
use crate::common::{Table, spot, square};

/// Seat 0's knight at `0,-1` holds a castle whose other half is the start tile's city.
fn with_a_castle(rules: &str, more_tiles: &str, draws: &str) -> Table {
    let deck = format!("base-E {more_tiles}");
    let mut table = Table::drawing(&format!("castles,{rules}"), &deck, draws);
    table.script("tile 0,-1 180; figure meeple 0,-1 city:S; castle 0,-1 city:S");
    table
}

#[test]
fn a_castle_is_named_by_either_of_its_parts_and_by_nothing_else() {
    let mut table = Table::stacked("castles", "base-E base-B", "");
    table.script("tile 0,-1 180; figure meeple 0,-1 city:S");
    assert_eq!(table.refusal("castle 0,0 road:E"), MoveError::NoCastleSite);
    table.script("castle 0,0 city:N");
    assert_eq!((table.game.castles().count(), table.game.scores()), (1, &[0, 0][..]));
}

#[test]
fn an_empty_castle_takes_no_other_figure() {
    let mut table = with_a_castle("princess-dragon", "base-A base-A dragon-27 base-B", "");
    table.lay("1,0 90; -1,0 270");
    table.script("tile 0,1 0");
    assert_eq!((table.game.scores(), table.game.figures().count()), (&[3, 0][..], 0));
    assert_eq!(table.refusal("figure meeple 0,0 city:N"), MoveError::CastleThere);
}

#[test]
fn the_second_owner_is_asked_though_the_first_declines() {
    let mut table = Table::stacked("castles", "base-U base-E base-I base-B", "");
    table.script("tile 1,0 0; pass; tile 1,-1 270; figure meeple 1,-1 city:W");
    table.script("tile 0,-1 180; figure meeple 0,-1 city:S");
    assert_eq!(table.question(), "0 castle");
    assert_eq!(table.refusal("castle 0,-1 city:E"), MoveError::NoCastleSite);
    table.script("pass");
    assert_eq!(table.question(), "1 castle");
    table.script("castle 0,-1 city:E");
    assert_eq!((table.game.castles().count(), table.game.scores()), (1, &[4, 0][..]));
}

#[test]
fn a_castle_takes_the_highest_of_a_feature_and_two_castles() {
    let deck =
        "base-E base-E base-U base-A base-E-garden base-H base-B base-F base-E bridges-05 base-B";
    let mut table = with_a_castle("abbot", deck, "");
    table.script("tile 1,-1 90; figure meeple 1,-1 city:E; tile 2,-1 270; castle 2,-1 city:W");
    table.lay("1,0 0; -1,0 270");
    table.script("tile -1,-1 270; figure meeple -1,-1 city:W");
    table.script("tile -2,-1 90; pass; castle -2,-1 city:E");
    // The road of 4 is in all three fiefs, and the city of 8 only in the eastern one.
    table.lay("3,-1 0; 3,0 0; 4,0 270; 2,0 90");
    assert_eq!(table.game.scores(), [8, 8 + 4]);
}

#[test]
fn a_monastery_or_a_shrine_pays_a_castle_with_its_vineyards() {
    for building in ["base-B", "cult-3"] {
        let deck = format!("hills-14 {building} base-U base-E base-E base-E base-E-garden base-B");
        let mut table = with_a_castle("hills-sheep,cult", &deck, "");
        table.lay("1,0 0; 1,-1 0; 2,0 0; 2,-1 90; 2,-2 90; 1,-2 0; 0,-2 0");
        assert_eq!(table.game.scores(), [9 + 3, 0]);
    }
}

#[test]
fn a_garden_pays_a_castle_only_with_the_abbot() {
    for (rules, points) in [("abbot", 9), ("farmers", 0)] {
        let deck = "base-U base-U-garden base-U base-U base-U base-U base-B base-B base-B";
        let mut table = with_a_castle(rules, deck, "");
        table.lay("-1,0 0; 1,0 0; 2,0 0; 0,1 0; 1,1 0; 2,1 0; 1,-1 0; 2,-1 0");
        assert_eq!(table.game.scores(), [points, 0]);
    }
}

#[test]
fn a_castle_does_not_win_the_king_and_sets_no_size_and_earns_him_nothing() {
    let mut table = with_a_castle("king-robber", "base-B base-B base-E base-E", "");
    assert_eq!(table.game.reigns().count(), 0);
    table.lay("0,1 0; 0,2 0; 0,3 180; 0,4 0");
    assert_eq!((table.game.is_over(), table.game.scores()), (true, &[1, 0][..]));
}

#[test]
fn a_castle_can_be_infected() {
    let mut table = with_a_castle("covid-early", "base-U base-B", "positive");
    table.script("tile -1,0 0; infect 0,0 city:N");
    assert_eq!(table.sent_home(Homecoming::Positive), ["0 meeple 0,-1 city:S"]);
}

#[test]
fn a_castle_keeps_its_citys_tokens_and_neighbours_and_its_knight_tests_no_more() {
    let mut table = Table::stacked("covid-early,castles", "base-E base-U base-B", "negative death");
    table.script("tile 1,-1 180; infect 0,0 road:E; figure meeple 1,-1 city:S; castle 1,-1 city:S");
    assert!(table.game.is_infected(spot("1,-1 city:S")));
    table.script("tile -1,0 0");
    table.assert_offers("infect 1,-1 field:NNW");
    assert_eq!(table.tested(), ["0 meeple 1,-1 city:S"]);
}

#[test]
fn a_new_knight_in_a_castle_gets_a_letter_worth_nothing_from_its_other_square() {
    let mut table = Table::stacked("courier-no-tiles,castles", "base-E base-E base-B", "");
    table.script("tile 0,1 180; pass; tile 0,2 0; figure meeple 0,2 city:N; castle 0,2 city:N");
    assert_eq!((table.letters(), table.game.scores()), (vec![0], &[0, 0][..]));
    assert_eq!(table.game.courier(), Some(square("0,2")));
}

#[test]
fn a_knight_in_a_castle_cannot_flee_and_no_flea_sends_him_home() {
    let mut table = with_a_castle("plague", "plague-5 base-B base-B base-B", "");
    table.script("tile 1,0 0; tile 0,-2 0");
    assert_eq!(table.offered("flee"), NO_MOVES);
    assert_eq!(table.refusal("flee meeple 0,-1 city:S"), MoveError::NoEscape);
    table.script("flea 0,0; pass; tile 0,-3 0; flea 0,-1");
    assert_eq!(table.standing(), ["0 meeple 0,-1 city:S"]);
}

#[test]
fn the_circus_counts_a_knight_by_either_of_his_castles_tiles() {
    let mut table = with_a_castle("big-top", "circus-06 circus-10 base-B", "5");
    table.lay("0,1 0; 0,-2 0");
    assert_eq!(Vec::from_iter(awards(&table.events)), [(Occasion::Circus, 0, 5)]);
}

#[test]
fn nobody_leaves_the_city_for_a_castle_though_its_wall_holds_half_of_it() {
    for (answer, next) in [("castle 2,1 city:W", "1 tile"), ("pass", "1 deploy")] {
        let mut table = at_the_gate("castles", "base-E base-B", "");
        table.script("figure meeple 0,0 district:castle; count 0,0 district:cathedral");
        table.script(&format!("tile 2,1 270; figure meeple 2,1 city:W; {answer}"));
        assert_eq!(table.question(), next);
    }
}

#[test]
fn a_castles_points_let_a_rival_into_the_city_and_keep_its_owner_out() {
    let mut table = Table::stacked("count,castles", "base-E base-E base-E base-E base-B", "");
    table.script("tile 2,1 270; figure meeple 2,1 city:W; castle 2,1 city:W; tile 2,2 180");
    let mut shared = table.clone();
    shared.script("figure meeple 2,2 city:S; tile 2,3 0; pass");
    assert_eq!((&*shared.question(), shared.game.scores()), ("1 tile", &[4, 4][..]));

    table.script("pass; tile 2,0 0; pass; tile 2,3 0; pass");
    assert_eq!((&*table.question(), table.game.scores()), ("1 district", &[4, 0][..]));
}

#[test]
fn the_citys_southern_city_may_be_half_a_castle_too() {
    let mut table = Table::stacked("count,castles", "base-E base-B", "");
    table.script("tile -2,2 0; figure meeple -2,2 city:N");
    assert_eq!(table.offered(""), ["castle -2,2 city:N", "pass"]);
}

#[test]
fn an_abbey_pays_a_castle_as_a_monastery_does() {
    let deck = "base-U base-U base-E base-E base-E base-E-garden base-B";
    let mut table = with_a_castle("abbey-mayor", deck, "");
    table.lay("1,0 0; 2,0 0; 2,-1 90; 2,-2 90; 1,-2 0");
    table.script("abbey 1,-1; pass; tile 0,-2 0; pass");
    assert_eq!(table.game.scores(), [9, 0]);
}

#[test]
fn the_plagues_last_word_comes_before_a_castle_is_built() {
    let mut table = Table::stacked("castles,plague", "plague-6 base-E base-B", "");
    table.script("tile 0,1 0; tile 0,-1 180; figure meeple 0,-1 city:S");
    assert_eq!(table.question(), "1 plague");
    table.script("pass");
    assert_eq!(table.question(), "1 castle");
}
