//! The hidden order, as dealt at the start and as a computer player samples it later.

use lazaret::rules::{Dealer, Event, Game, Rule, TileKind, tiles::Mark};
use proptest::prelude::*;

use crate::common::{Table, any_setup, cases, random_game};

const CALM_TILES: usize = 17;

/// A tile that left the pile unseen is `None`, and is still among those of a sampled rest.
fn assert_fair(game: &Game, order: &[Option<TileKind>]) {
    let sorted = |tiles: &[TileKind]| {
        let mut ids: Vec<_> = tiles.iter().map(|tile| tile.id()).collect();
        ids.sort_unstable();
        ids
    };
    let known: Vec<_> = order.iter().copied().flatten().collect();
    assert_eq!(sorted(&known), sorted(&game.rules().pile()));
    let rivers = [Rule::River, Rule::River20, Rule::River2].map(|rule| game.rules().has(rule));
    let (length, lake) = match rivers {
        [false, false, false] => (0, ""),
        [true, false, false] => (11, "river-lake"),
        [false, false, true] => (11, "river2-lake"),
        [true, false, true] => (21, "river2-lake"),
        [_, true, false] => (16, "river20-lake"),
        [_, true, true] => (26, "river2-lake"),
    };
    let (river, land) = (&known[..length], &order[length..]);
    assert!(river.iter().all(|tile| tile.set().starts_with("river")));
    assert!(river.last().is_none_or(|tile| tile.id() == lake));
    assert!(lake != "river2-lake" || river[0].id() == "river2-fork");
    assert!(!land[..CALM_TILES].iter().flatten().any(|tile| tile.has_mark(Mark::Source)));
    let mut before_volcano = known.iter().take_while(|tile| !tile.has_mark(Mark::Volcano));
    assert!(!before_volcano.any(|tile| tile.has_mark(Mark::Dragon)));
}

fn drawn(table: &Table) -> Vec<Option<TileKind>> {
    let (mut tiles, mut is_from_hand) = (Vec::new(), false);
    for event in &table.events {
        match *event {
            Event::TileDrawn(tile) | Event::TileDiscarded(tile) if !is_from_hand => {
                tiles.push(Some(tile))
            }
            Event::TileSetAside(tile) => tiles.push(Some(tile)),
            Event::TileBuried => tiles.push(None),
            _ => {}
        }
        is_from_hand = matches!(event, Event::TileTakenUp(_) | Event::TileChosen(_));
    }
    tiles
}

fn dealt(dealer: &Dealer) -> Vec<Option<TileKind>> {
    dealer.deck().iter().copied().map(Some).collect()
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn the_river_comes_first_and_the_plague_and_the_dragon_not_at_once(mut setup in any_setup()) {
        // The fortune teller stirs the pile, so no deck tells its order.
        setup.rules = setup.rules.switched(Rule::FortuneTeller, false);
        let table = random_game(&setup, |table| {
            let sample = Dealer::shuffled(&table.game, table.moves.len() as u64);
            assert_fair(&table.game, &[drawn(table), dealt(&sample)].concat());
        });
        let (drawn, dealt) = (drawn(&table), dealt(&table.dealer));
        assert_fair(&table.game, &dealt);
        prop_assert_eq!(drawn.len(), dealt.len());
        prop_assert!(drawn.iter().zip(&dealt).all(|(seen, own)| seen.is_none() || seen == own));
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
