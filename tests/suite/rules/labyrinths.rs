//! The Labyrinths' arms, and their bonus.

use lazaret::rules::MoveError;

use crate::common::Table;

#[test]
fn the_bonus_counts_followers_and_no_builder() {
    let mut table = Table::stacked(
        "labyrinths,traders-builders",
        "base-A labyrinth-01 base-U base-A base-W base-W base-U",
        "",
    );
    table.script("tile -1,0 270; figure meeple -1,0 road:E; tile 1,0 0; figure meeple 1,0 road:N; tile 2,0 0; figure builder 2,0 road:E");
    table.lay("3,0 90; 1,1 180; 1,-1 0");
    assert_eq!(table.game.scores(), [11, 11]);
}

#[test]
fn an_arm_with_a_builder_alone_is_occupied() {
    let mut table = Table::stacked(
        "labyrinths,traders-builders",
        "labyrinth-01 base-E base-U base-J base-U",
        "",
    );
    table.script("tile 1,0 0; figure meeple 1,0 road:N");
    table.lay("0,1 180");
    table.script("tile 2,0 0; figure builder 2,0 road:E; tile 3,0 90");
    assert_eq!(table.refusal("figure meeple 3,0 road:S"), MoveError::Occupied);
}

#[test]
fn a_letter_is_the_whole_road_without_the_bonus() {
    let mut table = Table::stacked("labyrinths,courier-no-tiles", "labyrinth-01 base-U base-U", "");
    table.script("tile 1,0 0; figure meeple 1,0 road:N; tile 1,1 90; figure meeple 1,1 road:N");
    assert_eq!(table.letters(), [2, 3]);
}

#[test]
fn all_roads_through_a_labyrinth_are_infected_as_one() {
    let mut table =
        Table::stacked("labyrinths,covid-early", "base-B base-V labyrinth-01 base-U", "negative");
    table.lay("0,1 0");
    table.script("tile -1,1 90; figure meeple -1,1 road:N; tile -1,0 0; infect 0,0 road:E");
    assert_eq!(table.tested(), ["1 meeple -1,1 road:N"]);
}

#[test]
fn a_follower_flees_through_a_labyrinth() {
    let mut table = Table::stacked(
        "labyrinths,plague",
        "labyrinth-01 base-U base-U base-U plague-5 base-U",
        "",
    );
    table.lay("1,0 0; 1,1 90");
    table.script("tile 2,0 0; figure meeple 2,0 road:E");
    table.lay("3,0 0");
    table.script("tile 4,0 0; flee meeple 2,0 road:E");
    table.assert_offers("refuge 1,1 road:N");
}

#[test]
fn a_castle_takes_the_bonus_too() {
    let mut table = Table::stacked(
        "labyrinths,castles",
        "base-E labyrinth-01 base-A base-A base-W base-W base-U",
        "",
    );
    table.script("tile 0,-1 180; figure meeple 0,-1 city:S; castle 0,-1 city:S; tile 1,0 0; figure meeple 1,0 road:N");
    table.lay("-1,0 270; 2,0 90; 1,1 180; 1,-1 270");
    assert_eq!(table.game.scores(), [8, 8]);
}
