//! Bridges, and who and what crosses them.

use lazaret::rules::{Homecoming, MoveError};

use super::staging::{NO_MOVES, setup};
use crate::common::{Table, spot};

#[test]
fn a_bridge_by_choice_spans_the_new_tile_once_between_empty_squares() {
    let mut table = Table::stacked("bridges", "base-B base-B base-B", "");
    assert_eq!(table.refusal("pass"), MoveError::TileFits);
    table.lay("0,1 0");
    table.script("tile 0,2 0");
    for site in ["0,2 road:N", "0,1 road:E", "0,2 city:E"] {
        assert_eq!(table.refusal(&format!("bridge {site}")), MoveError::NoBridgeSite);
    }
    table.script("bridge 0,2 road:W");
    assert_eq!(table.refusal("bridge 0,2 road:E"), MoveError::NoBridge);
    table.assert_offers("figure meeple 0,2 road:E");
}

#[test]
fn each_of_five_players_has_two_bridges_and_each_of_four_has_three() {
    for (players, bridges) in [(4, 3), (5, 2)] {
        let deck = "base-B base-U base-U base-U base-U base-U base-U base-U base-U-garden base-B";
        let mut table = Table::new(&setup(players, "bridges", deck, ""));
        let spare =
            |table: &Table| table.game.pieces().iter().filter(|it| it.owner == Some(0)).count();
        let plain = Table::new(&setup(players, "", deck, ""));
        assert_eq!(spare(&table) - spare(&plain), bridges);
        table.lay("1,0 0");
        assert_eq!(spare(&table) - spare(&plain), bridges - 1);
    }
}

#[test]
fn for_covid_a_bridge_touches_all_of_its_tile_and_enlarges_its_road() {
    let mut table = Table::stacked("covid-early,bridges", "base-G base-U base-B base-B", "");
    table.script("tile 1,-1 90; infect 0,0 road:E; bridge 1,-1 road:E; pass");
    // Of all that is infected, only the city beneath is on the bridge's tile.
    table.script("tile -1,0 0; infect 1,-1 road:E; pass; tile 2,-1 0");
    assert!(!table.game.is_infected(spot("2,-1 field:NNW")));
    table.assert_offers("infect 2,-1 monastery");
}

#[test]
fn a_bridge_on_an_older_tile_joins_its_road_and_touches_that_tile() {
    let mut table = Table::stacked("covid-early,bridges", "base-U base-B base-V base-V base-B", "");
    table.script("tile -1,0 0; infect 0,0 road:E; pass; tile -1,1 0; pass");
    table.script("tile -2,0 270; infect 0,0 city:N; pass; tile -2,1 180");
    assert!(table.game.is_infected(spot("-1,1 road:E")));
    table.assert_offers("infect -1,1 monastery");
}

#[test]
fn a_follower_on_a_bridge_gets_his_roads_letter() {
    let mut table = Table::stacked("courier-no-tiles,bridges", "base-B base-B", "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E");
    assert_eq!(table.letters(), [2]);
}

/// A road from `0,0` to `3,0` with a bridge at `2,0`, beside an outbreak. Seat 0 may flee.
fn in_flight(from: &str) -> Table {
    let deck = "base-U base-B base-U plague-6 base-B base-B";
    let mut table = Table::stacked("farmers,plague,bridges", deck, "");
    table.script(&format!("tile 1,0 0; figure meeple 1,0 {from}"));
    table.lay("2,0 0; 3,0 0; 2,1 0");
    table.script(&format!("tile 0,1 0; flee meeple 1,0 {from}"));
    table
}

#[test]
fn a_follower_flees_over_a_bridge_and_a_flea_reaches_him_on_it() {
    let mut table = in_flight("road:E");
    assert_eq!(table.offered(""), ["refuge 0,0 road:E", "refuge 2,0 road:E", "refuge 3,0 road:E"]);
    table.script("refuge 2,0 road:E; flea 2,0");
    assert_eq!(table.sent_home(Homecoming::Flea), ["0 meeple 2,0 road:E"]);
}

#[test]
fn a_fleeing_farmer_passes_under_a_bridge() {
    let table = in_flight("field:NNW");
    table.assert_offers("refuge 3,0 field:ESE");
    table.assert_offers("refuge 0,0 field:ESE");
}

#[test]
fn no_bridge_spans_a_tile_of_the_city_since_none_has_opposite_outer_edges() {
    let table = Table::stacked("count,bridges", "base-U base-B", "");
    for place in ["tile -1,-2 90", "tile -2,-2 90", "tile 2,0 0", "tile 2,-1 0"] {
        assert_eq!(table.refusal(place), MoveError::EdgesClash);
    }
}

#[test]
fn acrobats_and_a_bridge_never_share_a_tile() {
    let mut table = Table::stacked("bridges,big-top", "circus-01-garden base-U base-B", "");
    table.script("tile 0,1 0");
    let mut spanned = table.clone();
    spanned.script("bridge 0,1 road:E");
    assert_eq!(spanned.refusal("figure meeple 0,1 acrobats"), MoveError::NoHeadroom);

    let mut empty = table.clone();
    empty.script("pass");
    empty.assert_offers("tile 1,1 0");
    table.script("figure meeple 0,1 acrobats");
    assert_eq!(table.offered("tile 1,1 0"), NO_MOVES);
}
