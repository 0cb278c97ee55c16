//! The rulings on the Plague.

use lazaret::rules::{Decision, Event, Game, Move, MoveError, Square};

use crate::common::{Table, in_random_games};

/// The fleas that a chain of fleas links to an active outbreak, found the plainest way.
fn linked(game: &Game, fleas: &[Square]) -> Vec<Square> {
    let outbreaks = game.outbreaks().iter().filter(|it| it.active);
    let mut reached: Vec<Square> = outbreaks.map(|it| it.square).collect();
    let touch = |one: &Square, two: &Square| (one.x - two.x).abs() + (one.y - two.y).abs() == 1;
    while let Some(&next) = (fleas.iter())
        .find(|flea| !reached.contains(flea) && reached.iter().any(|it| touch(it, flea)))
    {
        reached.push(next);
    }
    reached
}

fn flea_squares(game: &Game) -> Vec<Square> {
    game.fleas().iter().map(|flea| flea.square).collect()
}

#[test]
fn a_flea_is_active_exactly_while_a_chain_links_it_to_an_active_outbreak() {
    in_random_games("plague", 6, |played| {
        let linked = linked(played.after, &flea_squares(played.after));
        for flea in played.after.fleas() {
            assert_eq!(flea.active, linked.contains(&flea.square));
        }
        let was_latent =
            |square| played.before.fleas().iter().any(|it| it.square == square && !it.active);
        linked.into_iter().any(was_latent)
    });
}

#[test]
fn with_no_flea_left_a_latent_one_goes_first_and_then_one_that_keeps_the_chain() {
    let mut target = Square::default();
    let mut latent_cases = 0;
    in_random_games("plague", 10, |played| {
        let game = played.before;
        if let Move::Flea(square) = played.answer {
            let must_lift = game.flea_supply() == 0;
            assert_eq!(played.after.decision() == Some(Decision::Lift), must_lift);
            assert!(!must_lift || played.events.is_empty());
            target = square;
        }
        if game.decision() != Some(Decision::Lift) {
            return false;
        }
        let all = flea_squares(game);
        let keeps_chain = |lifted: &Square| {
            let moved: Vec<_> =
                all.iter().map(|it| if it == lifted { target } else { *it }).collect();
            linked(game, &moved).contains(&target)
        };
        let latent: Vec<_> =
            game.fleas().iter().filter(|it| !it.active).map(|it| it.square).collect();
        let spare: Vec<_> = all.iter().copied().filter(keeps_chain).collect();
        let allowed = [&latent, &spare, &all].into_iter().find(|it| !it.is_empty()).unwrap();
        assert_eq!(game.moves(), allowed.iter().copied().map(Move::Lift).collect::<Vec<_>>());
        latent_cases += usize::from(!latent.is_empty());
        latent.is_empty() && spare.len() < all.len()
    });
    assert!(latent_cases > 0);
}

#[test]
fn when_every_flea_is_a_link_any_may_be_taken() {
    // One row of twenty tiles, with the outbreak at its western end.
    let deck =
        "base-U ".repeat(7) + "base-U-garden base-D base-D base-D base-W base-W base-W base-W ";
    let deck = deck + "base-L base-L base-L plague-5";
    let beyond = "base-V ".repeat(8) + &"base-B ".repeat(4) + &"base-E ".repeat(4);
    let mut table = Table::stacked("plague", &format!("{deck} {beyond} base-J base-J base-J"), "");
    for x in 1..=18 {
        table.script(&format!("tile {x},0 0; pass"));
    }
    table.script("tile -1,0 0");
    for x in 0..=18 {
        let is_far = |it: &Move| matches!(it, Move::Tile(square, _) if square.x > 18);
        table.play(table.game.moves().into_iter().find(is_far).unwrap());
        table.script(&format!("flea {x},0"));
        if table.game.decision() == Some(Decision::Figure) {
            table.script("pass");
        }
    }
    assert_eq!(table.offered("lift").len(), 18);
    table.script("lift 0,0");
    assert!(table.game.fleas().iter().all(|flea| !flea.active));
}

#[test]
fn an_outbreak_ends_only_when_no_flea_is_in_supply_or_latent() {
    in_random_games("plague,traders-builders", 6, |played| {
        let game = played.after;
        let ended = played.events.iter().find_map(|event| match event {
            Event::OutbreakEradicated(outbreak) => Some(outbreak),
            _ => None,
        });
        let is_new_turn = played.events.iter().any(|it| matches!(it, Event::TurnBegan(_)));
        let active: Vec<_> = game.outbreaks().iter().filter(|it| it.active).collect();
        if let Some(ended) = ended {
            assert!(is_new_turn && game.flea_supply() == 0);
            assert!(!active.is_empty() && active.iter().all(|it| it.number > ended.number));
            let was_flea_turn = matches!(played.answer, Move::Flea(_) | Move::Lift(_));
            assert!(was_flea_turn || played.before.fleas().iter().all(|flea| flea.active));
        }
        let is_ripe = is_new_turn && ended.is_none() && game.flea_supply() == 0 && active.len() > 1;
        assert!(!is_ripe || game.fleas().iter().any(|flea| !flea.active));
        is_ripe
    });
}

#[test]
fn no_figure_goes_on_an_active_outbreak_or_a_flea() {
    let mut table = Table::stacked("plague,phantom", "plague-5 base-U base-B", "");
    table.script("tile 1,0 0");
    assert_eq!((table.game.decision(), table.game.decider()), (Some(Decision::Tile), Some(1)));
    table.script("tile 2,0 0; flea 2,0");
    assert_eq!((table.game.decision(), table.game.decider()), (Some(Decision::Tile), Some(0)));
}

#[test]
fn flight_stops_at_a_flea_and_monks_stay() {
    let deck = "base-U base-B base-U plague-5 base-U base-B base-B";
    let mut table = Table::stacked("plague", deck, "");
    table.script("tile -1,0 0; figure meeple -1,0 road:E; tile 0,1 0; figure meeple 0,1 monastery");
    table.script("tile 1,0 0; tile 2,0 0");
    assert_eq!(table.game.decider(), Some(0), "the monk's owner had no flight to be asked about");
    table.script("tile -2,0 0; flea 1,0; flee meeple -1,0 road:E");
    assert_eq!(table.offered(""), ["refuge -2,0 road:E", "refuge 0,0 road:E"]);
    assert_eq!(table.refusal("refuge 2,0 road:W"), MoveError::Plagued);
}

/// The Plague has broken out south of the road, and the first player has just earned a second half.
fn double_turn(second_tile: &str) -> Table {
    let deck = format!("base-U base-B base-U plague-6 base-U {second_tile} base-B");
    let mut table = Table::stacked("plague,traders-builders", &deck, "");
    table.script("tile -1,0 0; figure meeple -1,0 road:E; tile 0,1 0; pass");
    table.script("tile 1,0 0; figure builder 1,0 road:E; tile 0,2 0; tile 2,0 0");
    table
}

#[test]
fn a_spread_may_wait_for_the_second_half_and_no_longer() {
    let mut table = double_turn("base-U");
    table.script("pass; pass; tile 3,0 0; pass");
    assert_eq!(table.refusal("pass"), MoveError::SpreadOwed);
}

#[test]
fn a_double_turn_has_one_spread_and_one_flight() {
    let mut table = double_turn("base-D");
    table.script("flea 0,1; flee meeple -1,0 road:E; refuge 2,0 road:E; tile 3,0 0");
    assert_eq!(table.refusal("flea 0,0"), MoveError::NoSpreadOwed);
    assert_eq!(table.refusal("flee meeple 2,0 road:E"), MoveError::AlreadyFled);
}

#[test]
fn a_source_tile_in_the_second_half_cancels_the_spread() {
    let mut table = double_turn("plague-5");
    table.script("pass; pass; tile -2,0 0");
    assert!(table.offered("flea").is_empty() && !table.offered("flee").is_empty());
}

#[test]
fn of_two_like_figures_on_a_spot_the_older_flees() {
    let deck = "base-U base-B base-B base-B base-U plague-6 base-U base-B base-U";
    let mut table = Table::stacked("plague", deck, "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E; tile 1,1 0; pass; tile 2,1 0; pass");
    table.script("tile 3,1 0; pass; tile 3,0 0; figure meeple 3,0 road:E; tile 1,2 0");
    table.script("tile 2,0 0; flea 1,1; flee meeple 1,0 road:E; refuge 3,0 road:E");
    table.script("tile 4,1 0; flea 2,1; pass; tile 4,0 0");
    assert_eq!(table.offered("flee"), ["flee meeple 3,0 road:E"]);
    table.script("flee meeple 3,0 road:E");
    assert_eq!(table.game.fugitive(), table.game.figures().min_by_key(|figure| figure.id));
}
