//! The German, Dutch and Japanese monasteries, and their priors.

use lazaret::rules::MoveError;

use crate::common::Table;

#[test]
fn a_prior_stays_when_the_ring_fills_and_scores_his_lines_at_the_end() {
    let mut table = Table::stacked(
        "german-monasteries",
        "german-1 base-U base-U base-E base-E base-E base-E base-E-garden base-U",
        "",
    );
    table.script("tile 0,1 0; figure meeple 0,1 monastery:prior");
    table.lay("-1,0 0; 1,0 0; -1,1 270; 1,1 90; -1,2 270; 1,2 90; 0,2 180");
    assert_eq!(table.standing(), ["0 meeple 0,1 monastery:prior"]);
    assert_eq!(table.game.scores(), [0, 0]);
    table.lay("2,0 0");
    assert_eq!(table.game.scores(), [5, 0]);
}

#[test]
fn monk_and_prior_keep_each_other_out() {
    let mut table = Table::stacked("dutch-monasteries,phantom", "dutch-2 base-U", "");
    table.script("tile 1,0 90; figure meeple 1,0 monastery:prior");
    assert_eq!(table.refusal("figure phantom 1,0 monastery"), MoveError::Occupied);
}

#[test]
fn three_sets_bring_six_each_in_place_of_the_base_games() {
    let table = Table::shuffled("german-monasteries,dutch-monasteries,japanese-buildings");
    assert_eq!(table.game.tiles_left(), 82);
}

#[test]
fn a_recalled_prior_scores_a_priors_points() {
    let mut table = Table::stacked("german-monasteries,abbot", "german-1 base-U base-U base-U", "");
    table.script("tile 0,1 0; figure abbot 0,1 monastery:prior");
    table.lay("1,0 0");
    table.script("tile -1,0 0; recall 0,1 monastery:prior");
    assert_eq!(table.game.scores(), [2, 0]);
}

#[test]
fn the_fairy_pays_a_prior_at_the_end() {
    let mut table =
        Table::stacked("german-monasteries,princess-dragon", "german-1 base-U base-U", "");
    table.script("tile 0,1 0; figure meeple 0,1 monastery:prior");
    table.lay("1,0 0");
    table.script("tile -1,0 0; fairy 0,1 monastery:prior");
    assert_eq!(table.game.scores(), [5, 0]);
}

#[test]
fn a_prior_tests_when_his_monastery_is_infected() {
    let mut table =
        Table::stacked("japanese-buildings,covid-early", "base-U japanese-1 base-U", "negative");
    table.script("tile -1,0 0; infect 0,0 road:E; pass; tile -1,-1 0");
    assert_eq!(table.refusal("infect -1,-1 monastery:prior"), MoveError::NoSuchPart);
    table.script("infect -1,-1 monastery; figure meeple -1,-1 monastery:prior");
    assert_eq!(table.tested(), ["1 meeple -1,-1 monastery:prior"]);
}

#[test]
fn a_monk_gets_a_letter_and_a_prior_none() {
    let mut table =
        Table::stacked("german-monasteries,courier-no-tiles", "german-1 german-1 base-U", "");
    table.script(
        "tile 0,1 0; figure meeple 0,1 monastery; tile 1,1 0; figure meeple 1,1 monastery:prior",
    );
    assert_eq!(table.letters(), [2]);
}

#[test]
fn a_prior_cannot_flee() {
    let mut table =
        Table::stacked("german-monasteries,plague", "german-2 plague-5 base-U base-U", "");
    table.script("tile 1,0 90; figure meeple 1,0 monastery:prior; tile -1,0 0; tile -2,0 0");
    assert_eq!(table.refusal("flee meeple 1,0 monastery:prior"), MoveError::NoEscape);
}
