//! La Porxada's swap, and its token.

use lazaret::rules::MoveError;

use crate::common::Table;

#[test]
fn a_swap_takes_over_a_city() {
    let mut table = Table::stacked("la-porxada", "base-U base-G la-porxada-1 base-U", "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E; tile 0,-1 90; figure meeple 0,-1 city:N; tile 0,-2 0");
    table.script("offer meeple 1,0 road:E; swap 1 meeple 0,-1 city:N");
    assert_eq!(table.standing(), ["0 meeple 0,-1 city:N", "1 meeple 1,0 road:E"]);
    table.lay("2,0 0");
    assert_eq!(table.game.scores(), [4, 3]);
}

#[test]
fn a_rival_refuses_by_giving_up_another_follower() {
    let mut table =
        Table::stacked("la-porxada", "base-U base-G base-U base-B la-porxada-1 base-U", "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E; tile 0,-1 90; figure meeple 0,-1 city:N");
    table.lay("2,0 0");
    table.script("tile 0,1 0; figure meeple 0,1 monastery; tile 0,-2 0; offer meeple 1,0 road:E; swap 1 meeple 0,-1 city:N");
    assert_eq!(table.question(), "1 consent");
    table.script("forfeit meeple 0,1 monastery");
    assert_eq!(table.standing(), ["0 meeple 1,0 road:E", "1 meeple 0,-1 city:N"]);
    assert_eq!(table.listed("dead"), ["1 meeple"]);
}

#[test]
fn a_token_completes_its_holders_cities_at_the_end_but_raises_no_letter() {
    let mut table = Table::stacked(
        "la-porxada,courier-no-tiles,courier-lines",
        "la-porxada-1 base-E base-E base-E base-M",
        "",
    );
    table.script("tile 0,-1 0; bonus; figure meeple 0,-1 city:N");
    table.lay("1,-1 270; -1,-1 90; 0,-2 180");
    assert_eq!(table.listed("porxada"), ["0"]);
    assert_eq!(table.game.scores(), [15, 0]);
    table.script("tile 0,1 180; figure meeple 0,1 city:E");
    assert_eq!(table.letters(), [3, 2]);
    assert_eq!(table.game.scores(), [21, 0]);
}

#[test]
fn each_must_be_allowed_on_the_others_feature() {
    let mut table =
        Table::stacked("la-porxada,abbey-mayor", "base-G base-U la-porxada-1 base-U", "");
    table.script(
        "tile 0,-1 90; figure mayor 0,-1 city:N; tile 1,0 0; figure meeple 1,0 road:E; tile 0,-2 0",
    );
    assert_eq!(table.refusal("offer mayor 0,-1 city:N"), MoveError::NoSwap);
}

#[test]
fn both_count_as_moved_for_a_letter_and_the_fairy_stays() {
    let mut table =
        Table::stacked("la-porxada,courier-no-tiles", "base-U base-G la-porxada-1 base-U", "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E; tile 0,-1 90; figure meeple 0,-1 city:N; tile 0,-2 0");
    table.script("offer meeple 1,0 road:E; swap 1 meeple 0,-1 city:N");
    assert_eq!(table.letters(), [2, 2]);
}

#[test]
fn whoever_is_swapped_into_an_infected_feature_tests() {
    let mut table = Table::stacked(
        "la-porxada,covid-early",
        "base-U base-G la-porxada-1 base-U",
        "negative negative",
    );
    table.script("tile -1,0 0; infect 0,0 road:E; figure meeple -1,0 road:E; tile 0,-1 90; figure meeple 0,-1 city:N; tile 0,-2 0");
    table.script("offer meeple -1,0 road:E; swap 1 meeple 0,-1 city:N");
    assert_eq!(table.tested(), ["0 meeple -1,0 road:E", "1 meeple -1,0 road:E"]);
}
