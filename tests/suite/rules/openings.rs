//! Games that start with several pieces, or with the 20th-anniversary River.

use crate::common::Table;

#[test]
fn seat_0_lays_the_lesser_pieces_in_rank_order() {
    let mut table =
        Table::stacked("wheel-of-fortune,leipzig,ghosts,river", "river-lake base-U", "");
    assert_eq!(table.in_hand(), "leipzig");
    table.script("tile -3,1 0");
    assert_eq!(table.in_hand(), "ghosts-start");
    table.script("tile -6,1 0");
    assert_eq!(table.in_hand(), "river-source");
    table.script("tile -7,2 90");
    assert_eq!(table.in_hand(), "river-lake");
    assert_eq!(table.question(), "0 tile");
}

#[test]
fn the_anniversary_river_replaces_the_river() {
    let table = Table::shuffled("river,river-20");
    assert_eq!(table.game.tiles_left(), 86);
}

#[test]
fn its_source_has_a_road_of_its_own_and_its_lake_a_monastery() {
    let mut table = Table::stacked("river-20", "river20-lake base-W base-U", "");
    table.script("tile 2,0 0; figure meeple 2,0 monastery; tile 0,-1 0; figure meeple 0,-1 road:S");
    assert_eq!(table.game.scores(), [0, 2]);
}

#[test]
fn with_the_river_2_it_keeps_its_source_and_loses_its_lake() {
    let table = Table::shuffled("river-20,river-2");
    assert_eq!(table.in_hand(), "river2-fork");
    assert_eq!(table.game.tiles_left(), 96);
}
