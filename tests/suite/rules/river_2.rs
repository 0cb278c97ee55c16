//! The River II: its fork, the first river, and what crosses the water.

use lazaret::rules::{MoveError, Setup};

use crate::common::{Table, spot};

#[test]
fn both_rivers_are_one_from_the_second_source_to_its_lake() {
    let mut second_sets = Vec::new();
    for seed in 0..20 {
        let (game, dealer) = Setup::new(2, "river,river-2".parse().unwrap(), seed).deal().unwrap();
        assert_eq!(Vec::from_iter(game.tiles().map(|it| it.kind.id())), ["river2-source"]);
        let (river, land) = dealer.deck().split_at(1 + 9 + 10 + 1);
        assert_eq!([river[0].id(), river[20].id()], ["river2-fork", "river2-lake"]);
        assert!(river.iter().all(|it| it.set().starts_with("river")));
        assert!(river.iter().all(|it| !["river-source", "river-lake"].contains(&it.id())));
        assert!(land.iter().all(|it| it.set() == "base"));
        second_sets.push(river[1].set());
    }
    assert!(second_sets.contains(&"river") && second_sets.contains(&"river-2"));
}

#[test]
fn the_fork_is_a_bend_for_its_side_arm_only() {
    let mut table = Table::stacked("river-2", "river2-fork river2-04-garden base-B", "");
    table.lay("1,0 0");
    assert_eq!(table.refusal("tile 1,-1 0"), MoveError::RiverTurnsBack);
    table.assert_offers("tile 1,-1 270");
    table.assert_offers("tile 2,0 0");
}

#[test]
fn the_branches_may_not_meet() {
    let mut table = Table::stacked("river-2", "river2-fork river2-04-garden river2-08 base-B", "");
    table.lay("1,0 0; 1,-1 270");
    assert_eq!(table.refusal("tile 2,0 0"), MoveError::BranchesMeet);
    assert_eq!(table.offered("tile 2,0"), ["tile 2,0 270"]);
}

/// The infection has come round the source, and into the river at its fork.
fn with_an_infected_river(more_tiles: &str) -> Table {
    let deck = format!("base-U base-U river2-fork {more_tiles} base-B");
    let mut table = Table::stacked("covid-early,river-2", &deck, "");
    table
        .script("tile -1,1 90; infect -1,0 road:N; pass; tile -1,2 90; infect 0,0 field:NNW; pass");
    table.script("tile 1,0 0; infect 0,0 river:E");
    table
}

#[test]
fn an_infected_river_is_one_with_its_branches_and_touches_its_banks_and_its_ends() {
    let mut table = with_an_infected_river("river2-03");
    table.script("tile 2,0 0");
    assert!(table.game.is_infected(spot("2,0 river:W")));
    table.assert_offers("infect 1,0 field:NNE");
    table.script("infect 2,0 city:E");
    assert_eq!(table.refusal("figure meeple 2,0 river:W"), MoveError::WrongGround);
}

#[test]
fn a_river_tile_enlarges_the_river_which_touches_what_bridges_it() {
    let mut table = with_an_infected_river("river2-09 river2-07");
    // The road cuts the infected bank off, so the next tile enlarges the river alone.
    table.script("tile 1,-1 0; infect 1,0 field:NNE; pass; tile 1,-2 0");
    assert!(!table.game.is_infected(spot("1,-1 field:NNW")));
    assert!(!table.game.is_infected(spot("1,-1 field:NNE")));
    table.assert_offers("infect 1,-2 city:E");
}

#[test]
fn fleas_cross_the_water_and_a_farmer_does_not() {
    let deck = "river2-fork river2-05 plague-6 base-B base-B base-B";
    let mut table = Table::stacked("farmers,plague,river-2", deck, "");
    table.script("tile 1,0 0; figure meeple 1,0 field:NNE; tile 2,0 0; pass");
    table.script("tile 1,1 0; flee meeple 1,0 field:NNE");
    assert_eq!(table.offered(""), ["refuge 2,0 field:NNW"]);
    table.script("refuge 2,0 field:NNW; tile 2,-1 0; flea 1,0; pass; tile 3,-1 0; flea 2,0");
    assert_eq!((table.game.fleas().len(), table.game.figures().count()), (2, 0));
}

#[test]
fn a_bridge_crosses_a_river_from_field_to_field_and_does_not_continue_it() {
    let mut table = Table::stacked("river-2,bridges", "river2-05 river2-09 base-B", "");
    table.script("tile 1,0 0");
    assert_eq!(table.offered("bridge"), ["bridge 1,0 road:N"]);
    table.script("bridge 1,0 road:N; pass");
    // One would meet that bridge, and the other would need one on the source.
    for place in ["tile 1,-1 90", "tile 0,1 90"] {
        assert_eq!(table.refusal(place), MoveError::RiverNotContinued);
    }
    assert_eq!(table.offered(""), ["tile 2,0 90"]);
}
