//! The City of Carcassonne: who enters and leaves it, and what its walls keep out.

use lazaret::rules::{
    Decision, Event, Figure, FigureKind, Homecoming, Move, MoveError, Occasion, Setup, Square,
};

use super::staging::{NO_MOVES, awards};
use crate::common::{Table, in_random_games, random_game, square};

/// Seat 1 has completed seat 0's road of three tiles, and is asked for a district.
pub fn at_the_gate(rules: &str, more_tiles: &str, tests: &str) -> Table {
    let deck = format!("base-U base-A {more_tiles}");
    let mut table = Table::stacked(&format!("count,{rules}"), &deck, tests);
    table.script("tile 0,2 90; figure meeple 0,2 road:N; tile 0,3 180; pass");
    assert_eq!((&*table.question(), table.game.scores()), ("1 district", &[3, 0][..]));
    table
}

#[test]
fn a_follower_enters_an_open_district_that_suits_him() {
    let mut table = at_the_gate("abbot,abbey-mayor", "base-B", "");
    for (attempt, cause) in [
        ("figure meeple 0,0 district:market", MoveError::NoDistrict),
        ("figure meeple 0,3 monastery", MoveError::NoDistrict),
        ("figure abbot 0,0 district:cathedral", MoveError::WrongGround),
        ("figure mayor 0,0 district:blacksmith", MoveError::WrongGround),
        ("figure large 0,0 district:castle", MoveError::NotInHand),
    ] {
        assert_eq!(table.refusal(attempt), cause, "{attempt}");
    }
    table.script("figure mayor 0,0 district:castle");
    assert_eq!(table.refusal("count 0,0 district:castle"), MoveError::CountThere);
    assert_eq!(table.refusal("count 0,0 district:market"), MoveError::NoDistrict);
}

#[test]
fn the_ringmaster_may_enter_any_district() {
    let table = at_the_gate("farmers,big-top", "base-B", "");
    assert_eq!(table.offered("figure ringmaster 0,0 district").len(), 4);
}

#[test]
fn a_follower_leaves_only_for_a_feature_that_his_district_serves_and_that_is_being_scored() {
    let mut table = at_the_gate("abbot", "base-A base-B", "");
    table.script("figure meeple 0,0 district:blacksmith; pass; tile -3,-1 270; pass");
    assert_eq!(table.refusal("figure meeple -3,-1 monastery"), MoveError::NotInDistrict);
    assert_eq!(table.refusal("figure meeple 0,2 road:N"), MoveError::NotBeingScored);
    table.script("figure meeple -2,-1 road:W");
    assert_eq!((&*table.question(), table.game.scores()), ("0 district", &[3, 2][..]));
}

#[test]
fn the_fairy_stays_in_the_district_and_pays_nothing_to_one_who_has_left() {
    let mut table = at_the_gate("princess-dragon", "base-B base-B base-A base-B", "");
    table.script("figure meeple 0,0 district:blacksmith; pass; tile 2,0 0; pass");
    table.script("tile 3,0 0; fairy 0,0 district:blacksmith");
    table.script("tile -3,-1 270; pass; figure meeple -2,-1 road:W; pass");
    assert_eq!((&*table.question(), table.game.scores()), ("1 tile", &[3, 2][..]));
    assert_eq!((table.game.fairy(), table.game.fairy_ward()), (Some(square("0,0")), None));
}

#[test]
fn one_who_leaves_for_an_infected_feature_tests_before_it_is_scored() {
    for (card, points) in [("negative", 4), ("positive", 0)] {
        let mut table = at_the_gate("covid-early", "base-E base-B", card);
        table.script("figure meeple 0,0 district:castle; count 0,0 district:cathedral");
        table.script("tile -2,-3 180; infect -2,-2 road:E; pass; figure meeple -2,-2 city:N");
        assert_eq!(table.tested(), ["1 meeple -2,-2 city:N"]);
        assert_eq!(table.game.scores(), [3, points]);
    }
}

#[test]
fn one_who_enters_the_couriers_own_square_gets_no_letter() {
    let mut table = at_the_gate("courier-no-tiles", "base-B", "");
    table.script("figure meeple 0,0 district:castle; pass");
    assert_eq!((&*table.question(), table.letters()), ("0 tile", vec![]));
}

#[test]
fn a_figure_flees_onto_the_citys_road_where_no_flea_follows() {
    let mut table = Table::stacked("count,plague", "base-U plague-6 base-B base-B base-B", "");
    table.script("tile 0,2 90; figure meeple 0,2 road:N; tile 0,3 180");
    table.script("tile 2,0 0; flee meeple 0,2 road:N; refuge 0,1 road:S; flea 0,2; pass");
    table.script("tile 3,0 0");
    assert_eq!(table.offered("flea"), NO_MOVES);
    assert_eq!(table.refusal("flea 0,1"), MoveError::CityWalls);
    assert_eq!(table.standing(), ["0 meeple 0,1 road:S"]);
}

#[test]
fn the_dragon_walks_on_the_outer_tiles_only() {
    let deck = "dragon-19 dragon-09-garden base-B";
    let mut table = Table::stacked("count,princess-dragon", deck, "");
    table.script("tile 2,0 0; tile 3,0 0; pass; dragon 1,0");
    assert_eq!(table.offered(""), ["dragon 1,-1", "dragon 1,1"]);
    assert_eq!(table.refusal("dragon 0,0"), MoveError::CityWalls);
}

fn is_in_the_city(Square { x, y, .. }: Square) -> bool {
    (-2..=1).contains(&x) && (-1..=1).contains(&y)
}

#[test]
fn infection_and_flight_reach_the_citys_outer_features_and_nothing_reaches_its_districts() {
    let is_inner = |figure: &Figure| figure.spot.square == square("0,0");
    let [mut infected, mut fled, mut besieged, mut waited] = [false; 4];
    in_random_games("farmers,count,covid-early,plague,courier-no-tiles", 10, |played| {
        let game = played.after;
        assert!(game.fleas().iter().all(|flea| !is_in_the_city(flea.square)));
        assert!(game.infection_tokens().all(|token| token.square != square("0,0")));
        for event in played.events {
            match event {
                Event::FigureTested(who, _) | Event::LetterDelivered(who, _) => {
                    assert!(!is_inner(who));
                }
                Event::FigureReturned(who, cause) if is_inner(who) => {
                    assert_eq!(*cause, Homecoming::Deployed);
                }
                Event::FigureFled(who, from) => {
                    assert!(!is_inner(who) && from.square != square("0,0"));
                    fled |= is_in_the_city(who.spot.square);
                }
                Event::InfectionSpread(spot) => infected |= is_in_the_city(spot.square),
                Event::FleaSpread { to, .. } => {
                    besieged |= is_in_the_city(Square::new(to.x, to.y - 1));
                    waited |= game.figures().any(|it| is_inner(&it));
                }
                _ => {}
            }
        }
        infected && fled && besieged && waited
    });
}

#[test]
fn only_the_points_of_features_barns_and_castles_decide_who_may_enter() {
    use Occasion::{Auction, Barn, Castle, Circus, Completed, Flock, Letter, Pyramid};
    let rules = "farmers,count,courier-no-tiles,courier-lines,hills-sheep,castles,bazaars,big-top";
    let (mut opened_nothing, mut barred_nobody) = (Vec::new(), Vec::new());
    for seed in 0..80 {
        let setup = Setup::new(2, rules.parse().unwrap(), seed);
        let (table, mut again) = (random_game(&setup, |_| {}), Table::new(&setup));
        for turn in table.moves.chunk_by(|_, next| !matches!(next, Move::Tile(..))) {
            let (seat, mut was_asked) = (again.game.active_seat(), false);
            let mut has_follower = again.game.in_hand(seat, FigureKind::Meeple) > 1;
            again.events.clear();
            for &answer in turn {
                was_asked |= again.game.decision() == Some(Decision::District);
                again.play(answer);
                has_follower &= !again.game.is_over();
            }
            let paid = |is_own: bool| -> Vec<_> {
                let side = awards(&again.events).filter(|it| (it.1 == seat) == is_own && it.2 > 0);
                side.map(|it| it.0).collect()
            };
            let counts = |it: &Occasion| [Completed, Barn, Castle].contains(it);
            let is_earned = paid(false).iter().any(counts) && !paid(true).iter().any(counts);
            assert!(was_asked == is_earned || is_earned && !has_follower, "{seed}: {turn:?}");
            if was_asked {
                barred_nobody.extend(paid(true))
            } else {
                opened_nothing.extend(paid(false))
            }
        }
    }
    for occasion in [Circus, Auction] {
        assert!(opened_nothing.contains(&occasion), "{occasion:?}");
    }
    assert!([Circus, Pyramid, Flock, Letter].iter().any(|it| barred_nobody.contains(it)));
}

#[test]
fn the_city_earns_the_king_a_point_and_sets_no_size() {
    let mut table = Table::stacked("count,king-robber", "base-E", "");
    table.lay("2,1 270");
    assert_eq!(table.game.scores(), [2, 0]);
}

#[test]
fn a_game_that_is_broken_off_leaves_the_market_full() {
    let mut table = at_the_gate("farmers", "base-B base-B", "");
    table.script("figure meeple 0,0 district:market; pass");
    let mut played_out = table.clone();
    played_out.lay("2,0 0; 3,0 0");
    played_out.script("figure meeple 3,0 field:NNW");
    assert_eq!(played_out.game.scores(), [3, 3]);

    table.game.conclude();
    table.game.run_steps(&mut ());
    assert_eq!((table.game.is_over(), table.game.scores()), (true, &[3, 0][..]));
}

#[test]
fn a_farmer_from_the_market_is_late_for_the_last_tiles_barn_even_if_the_game_is_then_broken_off() {
    let mut table = at_the_gate("farmers,abbey-mayor", "base-U base-A base-B base-B", "");
    table.script("figure meeple 0,0 district:market; pass");
    table.script("tile 1,-2 90; figure meeple 1,-2 road:N; tile 1,-3 0; pass");
    table.script("figure meeple 0,0 district:market; pass; tile 2,0 0; pass");
    table.script("tile 2,-1 0; barn 2,0; pass; figure meeple 2,0 field:NNW");
    assert_eq!(table.question(), "1 deploy");
    let mut broken_off = table.game.clone();
    broken_off.conclude();
    broken_off.run_steps(&mut ());
    table.script("pass");
    assert_eq!([table.game.scores(), broken_off.scores()], [[6, 4 + 1]; 2]);
}

#[test]
fn a_pyramids_points_count_for_neither_side() {
    let deck = "circus-01-garden base-U base-B base-B base-B base-B base-A base-U";
    let mut table = Table::stacked("count,big-top", deck, "");
    table.script("tile 2,0 0; figure meeple 2,0 acrobats; tile 0,2 90; figure meeple 0,2 road:N");
    table.script("tile 3,0 0; figure meeple 2,0 acrobats; tile 4,0 0; pass");
    table.script("tile 2,-1 0; figure meeple 2,0 acrobats; tile 5,0 0");
    let mut by_the_rival = table.clone();
    by_the_rival.script("pyramid 2,0");
    assert_eq!((&*by_the_rival.question(), by_the_rival.game.scores()), ("0 tile", &[15, 0][..]));

    table.script("pass; tile 0,3 180; pyramid 2,0");
    assert_eq!((&*table.question(), table.game.scores()), ("0 district", &[15, 3][..]));
}

#[test]
fn the_circus_comes_before_the_entry_and_its_points_keep_nobody_out() {
    let deck = "circus-10 base-U circus-06 base-B";
    let mut table = Table::drawing("count,big-top", deck, "7");
    table.script("tile 2,0 90; figure meeple 2,0 city:E; tile 0,2 90; figure meeple 0,2 road:N");
    table.script("tile 0,3 180");
    assert_eq!((&*table.question(), table.game.scores()), ("0 district", &[7, 3][..]));
}

#[test]
fn nobody_leaves_the_city_for_a_tile_with_a_flea() {
    let mut table = at_the_gate("plague", "base-U plague-6 base-A base-B", "");
    table.script("figure meeple 0,0 district:blacksmith; pass");
    table.lay("-3,-1 0; -3,-2 90");
    table.script("tile -4,-1 270; flea -3,-1; pass");
    assert_eq!(
        table.offered("figure"),
        ["figure meeple -2,-1 road:W", "figure meeple -4,-1 road:E"]
    );
    assert_eq!(table.refusal("figure meeple -3,-1 road:E"), MoveError::Plagued);
}

#[test]
fn one_who_leaves_the_market_for_an_infected_field_tests_before_the_final_scoring() {
    let mut table = at_the_gate("farmers,covid-early", "", "positive");
    table.script("figure meeple 0,0 district:market; pass; figure meeple -2,-2 field:ENE");
    assert_eq!(table.sent_home(Homecoming::Positive), ["1 meeple -2,-2 field:ENE"]);
    assert!(table.game.is_over());
}

#[test]
fn an_infected_city_wins_the_king_like_any_other() {
    let mut table = Table::stacked("count,king-robber,covid-early", "base-E", "");
    table.script("tile -2,-3 180; infect -2,-2 road:E; pass");
    assert_eq!(table.game.scores(), [2, 0]);
}
