//! Auctions: their limits, and the tiles that pass through them.

use lazaret::rules::{Decision, Event, MoveError, tiles::Mark};

use super::staging::setup;
use crate::common::{Table, in_random_games, square};

/// Seat 0 has laid a bazaar, and seat 1 chooses among the next two tiles.
fn at_an_auction(rules: &str, more_tiles: &str) -> Table {
    let mut table = Table::stacked(rules, &format!("bridges-06 {more_tiles}"), "");
    table.lay("0,1 0");
    assert_eq!(table.question(), "1 lot");
    table
}

#[test]
fn a_bid_may_be_above_those_listed_but_not_above_999() {
    let mut table = at_an_auction("bazaars", "base-U base-V");
    assert_eq!(table.refusal("lot base-C"), MoveError::NoSuchLot);
    table.script("lot base-U");
    assert_eq!(table.refusal("pass"), MoveError::WrongDecision(Decision::Bid));
    assert_eq!(table.refusal("bid 1000"), MoveError::BadBid);
    table.script("bid 996");
    assert_eq!(table.offered(""), ["bid 997", "bid 998", "bid 999", "pass"]);
    assert_eq!(["bid 996", "bid 1000"].map(|it| table.refusal(it)), [MoveError::BadBid; 2]);
    table.script("bid 999; sell");
    assert_eq!(table.game.scores(), [-999, 999]);
}

#[test]
fn nobody_is_asked_to_raise_a_bid_of_999() {
    let mut table = Table::new(&setup(3, "bazaars", "bridges-06 base-U base-V base-B", ""));
    table.script("tile 0,1 0; lot base-U; bid 0; bid 999");
    assert_eq!(table.question(), "1 deal");
    table.script("buy");
    assert_eq!(table.refusal("lot base-U"), MoveError::NoSuchLot);
    table.script("lot base-V; bid 999");
    assert_eq!((&*table.question(), table.game.scores()), ("1 tile", &[0, -999, 0][..]));
}

#[test]
fn a_bought_tile_acts_when_it_is_placed_and_no_sooner() {
    for tile in ["covid-1", "plague-5", "courier-1", "dragon-24", "circus-08"] {
        let rules = "bazaars,covid,plague,courier,princess-dragon,big-top";
        let mut table = at_an_auction(rules, &format!("{tile} base-B base-B"));
        let has_acted = |Table { game, .. }: &Table| {
            game.infection_tokens().count() + game.outbreaks().len() > 0
                || game.courier().or(game.dragon()).is_some()
                || game.big_top().is_some()
        };
        table.script(&format!("lot {tile}; bid 0; pass"));
        assert!(!has_acted(&table), "{tile}");
        table.lay("1,0 0");
        assert!(has_acted(&table), "{tile}");
    }
}

#[test]
fn tiles_count_among_the_plagues_first_seventeen_when_they_are_turned_up() {
    let mut table = Table::opening_with("bazaars,plague", "bridges-06");
    table.script("tile 0,1 0");
    assert_eq!((&*table.question(), table.earliest_source()), ("1 lot", Some(17 - 3)));
}

#[test]
fn a_letter_comes_before_the_auction() {
    let mut table = Table::stacked("bazaars,courier-no-tiles", "bridges-10 base-U base-V", "");
    table.script("tile 1,0 90; figure meeple 1,0 road:W");
    assert_eq!((&*table.question(), table.letters()), ("1 lot", vec![2]));
    assert_eq!(table.game.courier(), Some(square("1,0")));
}

#[test]
fn a_hill_buries_its_tile_before_an_auction_counts_the_pile() {
    for (rest, next) in
        [("base-C base-V base-E", &["lot base-E", "lot base-V"][..]), ("base-C base-V", &[])]
    {
        let deck = format!("base-U base-B base-U base-B bridges-10 hills-15 {rest}");
        let mut table = Table::stacked("bazaars,hills-sheep,traders-builders", &deck, "");
        table.script("tile 1,0 0; figure meeple 1,0 road:E; tile 0,1 0; pass");
        table.script("tile 2,0 0; figure builder 2,0 road:E");
        table.lay("0,2 0; 3,0 90; -1,0 90");
        assert_eq!(table.offered("lot"), next);
    }
}

#[test]
fn a_hill_never_buries_a_tile_that_was_auctioned() {
    for (rest, left) in [("", 0), ("base-C base-B", 1)] {
        let mut table = at_an_auction("bazaars,hills-sheep", &format!("hills-15 base-U {rest}"));
        table.script("lot hills-15; bid 0; pass");
        table.lay("1,0 90");
        let game = &table.game;
        assert_eq!((game.drawn_tile().unwrap().id(), game.tiles_left()), ("base-U", left));
    }
}

#[test]
fn no_auction_turns_up_a_dragon_tile_before_the_first_volcano_is_placed() {
    in_random_games("bazaars,hills-sheep,princess-dragon", 30, |played| {
        let is_early = played.after.dragon().is_none();
        let mut is_case = false;
        for event in played.events {
            if let Event::TileSetAside(tile) = event {
                assert!(!is_early || !tile.has_mark(Mark::Dragon));
                is_case |= is_early && tile.has_mark(Mark::Volcano);
            }
        }
        is_case
    });
}
