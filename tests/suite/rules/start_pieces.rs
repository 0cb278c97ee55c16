//! What lies on the table before the first turn, when several rules bring something.

use lazaret::rules::{Rotation, Setup};

use crate::common::{Table, square};

/// The square and the rotation of each tile whose id starts so.
fn laid(rules: &str, id: &str) -> Vec<(String, Rotation)> {
    let game = Setup::new(2, rules.parse().unwrap(), 0).deal().unwrap().0;
    let tiles = game.tiles().filter(|tile| tile.kind.id().starts_with(id));
    tiles.map(|tile| (tile.square.to_string(), tile.rotation)).collect()
}

#[test]
fn the_start_tile_stays_in_the_box_though_a_given_deck_may_hold_it() {
    for rules in ["count", "river-2", "count,river", "count,river,river-2"] {
        let dealer = Setup::new(2, rules.parse().unwrap(), 0).deal().unwrap().1;
        assert_eq!(dealer.deck().iter().filter(|tile| tile.id() == "base-D").count(), 3);
        assert_eq!(laid(rules, "base"), []);
        assert_eq!(Table::stacked(rules, &"base-D ".repeat(4), "").game.tiles_left(), 3);
    }
}

#[test]
fn any_source_lies_beside_the_city_and_flows_east() {
    for (rules, source) in [
        ("count,river", "river-source"),
        ("count,river-2", "river2-source"),
        ("count,river,river-2", "river2-source"),
    ] {
        assert_eq!((laid(rules, "count").len(), laid(rules, "").len()), (12, 13));
        assert_eq!(laid(rules, source), [("2,-1".into(), Rotation::None)]);
        let table = Table::new(&Setup::new(2, rules.parse().unwrap(), 0));
        assert_eq!((&*table.question(), table.offered("tile 3,-1")), ("0 tile", table.offered("")));
    }
}

#[test]
fn the_early_covid_tile_lies_against_the_citys_first_field_edge_even_with_a_river() {
    for rules in ["covid-early,count", "covid-early,count,river", "covid-early,count,river-2"] {
        assert_eq!(laid(rules, "covid"), [("-2,-2".into(), Rotation::None)]);
        assert_eq!(Table::stacked(rules, "base-B", "").game.infection_tokens().count(), 2);
    }
}

#[test]
fn the_early_covid_tile_lies_behind_the_second_rivers_source() {
    assert_eq!(laid("covid-early,river-2", "covid"), [("-1,0".into(), Rotation::ALL[3])]);
}

#[test]
fn the_courier_without_tiles_begins_in_the_middle_of_the_city() {
    for rules in ["courier-no-tiles,count", "courier-no-tiles,count,river-2"] {
        assert_eq!(Table::stacked(rules, "base-B", "").game.courier(), Some(square("0,0")));
    }
}
