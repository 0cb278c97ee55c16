//! Hills & Sheep, where it meets the other expansions.

use lazaret::rules::{Event, Homecoming, MoveError};

use super::staging::{NO_MOVES, NOBODY};
use crate::common::Table;

/// The sheep on each token drawn. A wolf has none.
fn tokens(table: &Table) -> Vec<u8> {
    table.told(|event| if let Event::HillsSheep(it) = event { Some(it.sheep) } else { None })
}

fn flocks(table: &Table) -> Vec<(usize, u8)> {
    table.game.flocks().map(|(shepherd, sheep)| (shepherd.owner, sheep)).collect()
}

#[test]
fn a_field_takes_one_shepherd_and_he_keeps_no_farmer_out() {
    let mut table = Table::drawing("farmers,hills-sheep", "base-B base-B base-B", "2");
    table.script("tile 0,1 0; figure shepherd 0,1 field:NNW; tile 0,2 0");
    assert_eq!(table.refusal("figure shepherd 0,2 field:NNW"), MoveError::HasItsLike);
    table.assert_offers("figure meeple 0,2 field:NNW");
}

#[test]
fn the_tile_under_a_hill_has_no_effect_whatever_it_shows() {
    for buried in ["covid-1", "plague-5", "courier-1", "dragon-19", "bridges-06", "circus-06"] {
        let rules = "hills-sheep,covid,plague,courier,princess-dragon,bazaars,big-top";
        let deck = format!("hills-15 {buried} base-B base-U base-U base-U");
        let mut table = Table::stacked(rules, &deck, "");
        table.lay("1,0 90");
        let game = &table.game;
        assert_eq!((game.drawn_tile().unwrap().id(), game.tiles_left()), ("base-B", 3));
        assert_eq!((game.infection_tokens().count(), game.outbreaks().len()), (0, 0));
        assert_eq!((game.courier(), game.dragon(), game.big_top()), (None, None, None));
    }
}

#[test]
fn a_hill_that_buries_the_last_tile_ends_the_game_after_its_turn() {
    let mut table = Table::stacked("hills-sheep", "hills-15 base-B", "");
    table.script("tile 1,0 90; figure meeple 1,0 road:W");
    assert_eq!((table.game.is_over(), table.game.scores()), (true, &[2, 0][..]));
}

#[test]
fn a_buried_tile_counts_among_the_plagues_first_seventeen() {
    let mut table = Table::opening_with("hills-sheep,plague", "hills-15");
    table.script("tile 1,0 90");
    assert_eq!(table.earliest_source(), Some(17 - 2));
}

#[test]
fn a_shepherd_tests_before_he_draws_his_first_token() {
    for (card, drawn) in [("negative", &[3][..]), ("positive", &[])] {
        let draws = format!("{card} 3");
        let mut table = Table::drawing("covid-early,hills-sheep", "base-U base-B", &draws);
        table.script("tile -1,0 0; infect 0,0 city:N; figure shepherd -1,0 field:NNW");
        assert_eq!(table.tested(), ["0 shepherd -1,0 field:NNW"]);
        assert_eq!(tokens(&table), drawn);
    }
}

#[test]
fn the_spread_and_its_tests_come_before_the_shepherds_choice() {
    for (card, next) in [("negative", "0 flock"), ("positive", "1 tile")] {
        let (deck, draws) = ("base-B base-U base-U base-B", format!("{card} 3"));
        let mut table = Table::drawing("covid-early,hills-sheep", deck, &draws);
        table.script("tile 0,1 0; figure shepherd 0,1 field:NNW");
        table.script("tile -1,0 0; infect 0,0 road:E; pass");
        table.script("tile -2,0 0; infect 0,0 field:ESE; pass");
        assert_eq!((&*table.question(), table.game.scores()), (next, &[0, 0][..]));
    }
}

// The bag has two tokens with four sheep, so a third shows that one has gone back.
#[test]
fn the_sheep_of_a_shepherd_who_tests_positive_go_back_unscored() {
    let deck = "base-B base-E base-B base-U base-U base-B";
    let mut table = Table::drawing("covid-early,hills-sheep", deck, "4 4 positive negative 4");
    table.script("tile 0,1 0; figure shepherd 0,1 field:NNW");
    table.script("tile 0,-1 180; figure shepherd 0,-1 field:NNW; tile 0,-2 0; pass");
    table.script("tile -1,0 0; infect 0,0 road:E; pass");
    table.script("tile -2,0 0; infect 0,0 field:ESE; figure shepherd -2,0 field:ESE");
    assert_eq!((flocks(&table), table.game.scores()), (vec![(1, 4), (0, 4)], &[0, 0][..]));
}

#[test]
fn a_flea_sends_a_shepherd_home_and_his_sheep_back_unscored() {
    let deck = "base-B base-E base-B plague-6 base-B base-B";
    let mut table = Table::drawing("plague,hills-sheep", deck, "4 4 4");
    table.script("tile 0,1 0; figure shepherd 0,1 field:NNW");
    table.script("tile 0,-1 180; figure shepherd 0,-1 field:NNW; tile 0,-2 0; pass");
    table.script("tile 1,1 270; pass; pass; tile 0,2 0; flea 0,1");
    assert_eq!(table.sent_home(Homecoming::Flea), ["0 shepherd 0,1 field:NNW"]);
    table.script("figure shepherd 0,2 field:NNW");
    assert_eq!((flocks(&table), table.game.scores()), (vec![(1, 4), (0, 4)], &[0, 0][..]));
}

#[test]
fn a_shepherd_who_flees_takes_his_sheep_along() {
    let mut table = Table::drawing("plague,hills-sheep", "base-B plague-6 base-B base-B", "3");
    table.script("tile 0,1 0; figure shepherd 0,1 field:NNW; tile 1,1 270");
    table.script("tile 0,2 0; flee shepherd 0,1 field:NNW; refuge 0,2 field:NNW; flea 0,1; pass");
    assert_eq!(table.sent_home(Homecoming::Flea), NOBODY);
    table.script("stable");
    assert_eq!((tokens(&table), table.game.scores()), (vec![3], &[3, 0][..]));
}

#[test]
fn a_shepherd_is_put_on_no_flea() {
    let mut table = Table::stacked("plague,hills-sheep", "plague-6 base-B base-B", "");
    table.script("tile 0,1 0; tile 1,1 0; flea 1,1");
    assert_eq!(table.offered("figure shepherd"), NO_MOVES);
    assert_eq!(table.question(), "0 tile");
}

#[test]
fn a_shepherd_gets_no_letter() {
    let mut table = Table::drawing("courier-no-tiles,hills-sheep", "base-B base-B", "3");
    table.script("tile 0,1 0; figure shepherd 0,1 field:NNW");
    assert_eq!((table.letters(), table.game.scores()), (vec![], &[0, 0][..]));
}

#[test]
fn neither_a_hill_nor_a_vineyard_adds_to_a_letter() {
    let deck = "hills-14 base-B hills-02 base-U base-U";
    let mut table = Table::stacked("courier-no-tiles,hills-sheep", deck, "");
    table.script("tile 1,0 0; pass; tile 0,1 0; figure meeple 0,1 monastery");
    table.script("tile 0,2 90; figure meeple 0,2 city:E");
    assert_eq!(table.letters(), [3, 1]);
}

#[test]
fn neither_a_hill_nor_a_vineyard_takes_a_token() {
    for (tile, turn) in [("hills-15", 90), ("hills-14", 0)] {
        let deck = format!("{tile} base-B base-B");
        let mut table = Table::stacked("covid-early,hills-sheep", &deck, "");
        table.script(&format!("tile -1,0 {turn}"));
        let targets = table.offered("infect");
        let is_plain = |it: &String| it.contains(" road:") || it.contains(" city:");
        assert!(targets.len() >= 2 && targets.iter().all(is_plain), "{targets:?}");
    }
}

#[test]
fn a_knight_flees_into_both_cities_that_share_an_edge() {
    let mut table = Table::stacked("plague,hills-sheep", "base-G hills-01 plague-6 base-B", "");
    table.script("tile 0,-1 90; figure meeple 0,-1 city:N; tile 0,-2 180; pass");
    table.script("tile 0,1 0; flee meeple 0,-1 city:N");
    assert_eq!(table.offered("refuge 0,-2"), ["refuge 0,-2 city:E", "refuge 0,-2 city:W"]);
}
