//! The hidden order, as dealt at the start and as a computer player samples it later.

use lazaret::rules::{Dealer, Event, Game, Rule, TileKind, tiles::Mark};
use proptest::prelude::*;

use crate::common::{Table, any_setup, cases, random_game};

const CALM_TILES: usize = 17;

fn assert_fair(game: &Game, order: &[TileKind]) {
    let sorted = |tiles: &[TileKind]| {
        let mut ids: Vec<_> = tiles.iter().map(|tile| tile.id()).collect();
        ids.sort_unstable();
        ids
    };
    assert_eq!(sorted(order), sorted(&game.rules().pile()));
    let (river, land) = order.split_at(if game.rules().has(Rule::River) { 11 } else { 0 });
    assert!(river.iter().all(|tile| tile.set() == "river"));
    assert!(river.last().is_none_or(|tile| tile.id() == "river-lake"));
    assert!(!land[..CALM_TILES].iter().any(|tile| tile.has_mark(Mark::Source)));
    let mut before_volcano = order.iter().take_while(|tile| !tile.has_mark(Mark::Volcano));
    assert!(!before_volcano.any(|tile| tile.has_mark(Mark::Dragon)));
}

fn drawn(table: &Table) -> Vec<TileKind> {
    let tile = |event: &Event| match *event {
        Event::TileDrawn(tile) | Event::TileDiscarded(tile) => Some(tile),
        _ => None,
    };
    table.events.iter().filter_map(tile).collect()
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn the_river_comes_first_and_the_plague_and_the_dragon_not_at_once(setup in any_setup()) {
        let table = random_game(&setup, |table| {
            let sample = Dealer::shuffled(&table.game, table.moves.len() as u64);
            assert_fair(&table.game, &[&drawn(table), sample.deck()].concat());
        });
        assert_fair(&table.game, table.dealer.deck());
        prop_assert_eq!(drawn(&table), table.dealer.deck());
    }

    #[test]
    fn a_dealer_serves_an_earlier_state_alike(setup in any_setup()) {
        let played = random_game(&setup, |_| {});
        let mut again = Table::new(&setup);
        again.dealer = played.dealer;
        played.moves.iter().for_each(|&answer| again.play(answer));
        prop_assert!(again.game == played.game && again.events == played.events);
    }
}

#[test]
fn a_source_tile_can_come_as_soon_as_the_calm_is_over() {
    let game = lazaret::rules::Setup::new(2, "plague".parse().unwrap(), 0).deal().unwrap().0;
    let is_source = |seed| Dealer::shuffled(&game, seed).deck()[CALM_TILES].has_mark(Mark::Source);
    assert!((0..100).any(is_source));
}

#[test]
fn the_dragons_tiles_have_their_fair_share_of_the_place_after_the_first_volcano() {
    const DEALS: u64 = 2000;
    let game =
        lazaret::rules::Setup::new(2, "princess-dragon".parse().unwrap(), 0).deal().unwrap().0;
    let (mut found, mut expected) = (0.0, 0.0);
    for dealer in (0..DEALS).map(|seed| Dealer::shuffled(&game, seed)) {
        let volcano = dealer.deck().iter().position(|it| it.has_mark(Mark::Volcano)).unwrap();
        let rest = &dealer.deck()[volcano + 1..];
        found += f64::from(rest[0].has_mark(Mark::Dragon));
        expected += 12.0 / rest.len() as f64;
    }
    assert!((found / expected - 1.0).abs() < 0.15, "{found} of {expected}");
}
