//! A game knows nothing that the players have not been shown.

use crate::common::Table;

/// Two games are one after each of these moves but the last, which shows how they were dealt.
#[track_caller]
fn assert_alike_until_the_last(mut tables: [Table; 2], moves: &str) {
    for answer in moves.split(';') {
        assert!(tables[0].game == tables[1].game, "before `{answer}`");
        assert_eq!(tables[0].events, tables[1].events, "before `{answer}`");
        tables.iter_mut().for_each(|table| table.script(answer));
    }
    assert!(tables[0].game != tables[1].game && tables[0].events != tables[1].events);
}

#[test]
fn nothing_tells_which_tile_a_hill_has_buried() {
    let decks = ["hills-15 base-C base-B base-U base-E", "hills-15 base-U base-B base-E base-C"];
    let tables = decks.map(|deck| Table::stacked("hills-sheep", deck, ""));
    assert_alike_until_the_last(tables, "tile 1,0 90; pass; tile 0,1 0; pass");
}

#[test]
fn a_tile_buried_at_the_end_of_the_pile_stays_unknown() {
    let mut table = Table::stacked("hills-sheep", "hills-15 base-C base-B", "");
    table.script("tile 1,0 90");
    let pile: Vec<_> = table.game.pile().map(|(tile, _)| tile.id()).collect();
    assert_eq!((pile, table.game.tiles_left()), (vec!["base-B", "base-C"], 1));
}

#[test]
fn nothing_tells_which_sheep_come_next() {
    let deck = "base-B base-B base-B base-B";
    let tables = ["2 3 wolf", "2 wolf 3"].map(|bag| Table::drawing("hills-sheep", deck, bag));
    let moves =
        "tile 0,1 0; figure shepherd 0,1 field:NNW; tile 0,2 0; pass; tile 0,3 0; pass; grow";
    assert_alike_until_the_last(tables, moves);
}

#[test]
fn nothing_tells_which_animal_is_under_the_big_top() {
    let deck = "circus-06 base-U circus-10 base-B";
    let tables = ["1 7", "7 1"].map(|stack| Table::drawing("big-top", deck, stack));
    let moves = "tile 0,1 0; figure meeple 0,1 road:S; tile 1,0 0; pass; tile 0,-1 180; pass";
    assert_alike_until_the_last(tables, moves);
}

#[test]
fn nothing_tells_what_lies_below_an_auctions_tiles() {
    let decks =
        ["base-B base-E", "base-E base-B"].map(|it| format!("bridges-06 base-U base-U {it}"));
    let tables = decks.map(|deck| Table::stacked("bazaars", &deck, ""));
    let moves = "tile 0,1 0; lot base-U; bid 0; pass; tile 1,0 0; pass; tile 2,0 0; pass";
    assert_alike_until_the_last(tables, moves);
}
