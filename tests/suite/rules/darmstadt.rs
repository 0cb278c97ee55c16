//! Darmstadt's hall and churches.

use crate::common::Table;

#[test]
fn a_church_pays_the_most_followers_even_with_nobody_in_it() {
    let mut table = Table::stacked(
        "darmstadt",
        "darmstadt-2 base-U base-U base-E base-E base-U base-U base-E-garden base-U",
        "",
    );
    table.lay("0,1 0");
    table.script("tile -1,0 0; figure meeple -1,0 road:E");
    table.lay("1,0 0; -1,1 270; -1,2 270; 1,1 0; 0,2 90; 1,2 180");
    assert_eq!(table.game.scores(), [0, 3]);
}

#[test]
fn a_church_can_be_infected() {
    let mut table =
        Table::stacked("darmstadt,covid-early", "base-U darmstadt-2 base-U", "negative");
    table.script("tile -1,0 0; infect 0,0 road:E; pass; tile -1,-1 180; infect -1,-1 monastery; figure meeple -1,-1 monastery");
    assert_eq!(table.tested(), ["1 meeple -1,-1 monastery"]);
}

#[test]
fn neither_bonus_is_part_of_a_letter() {
    let mut table =
        Table::stacked("darmstadt,courier-no-tiles", "darmstadt-2 darmstadt-1 base-U", "");
    table.script("tile 0,1 0; figure meeple 0,1 monastery; tile 0,-1 0; pass");
    assert_eq!(table.letters(), [2]);
    let mut table = Table::stacked("darmstadt,courier-no-tiles", "darmstadt-1 base-U", "");
    table.script("tile 0,-1 0; figure meeple 0,-1 city:N");
    assert_eq!(table.letters(), [2]);
}
