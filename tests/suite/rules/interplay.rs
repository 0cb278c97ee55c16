//! The Dragon and the Abbey, where they meet COVID-19, the Courier and the Plague.

use lazaret::rules::{
    Decision, Event, FigureKind, Game, Homecoming, Move, MoveError, Port, Spot, Square, TestCard,
    TileKind,
};

use crate::common::{Table, in_random_games, square};

fn tests(events: &[Event]) -> Vec<(FigureKind, TestCard)> {
    let test = |event: &Event| match *event {
        Event::FigureTested(figure, card) => Some((figure.kind, card)),
        _ => None,
    };
    events.iter().filter_map(test).collect()
}

#[test]
fn a_follower_who_comes_through_a_portal_is_tested() {
    let mut table = Table::stacked("covid-early,princess-dragon", "dragon-27 base-B", "positive");
    table.script("tile 0,1 0; figure meeple 1,0 city:N");
    assert_eq!(tests(&table.events), [(FigureKind::Meeple, TestCard::Positive)]);
    assert_eq!(table.game.figures().count(), 0);
}

#[test]
fn a_portal_leads_to_no_flea_and_no_active_outbreak() {
    let mut table = Table::stacked("plague,princess-dragon", "plague-5 dragon-27 base-B", "");
    table.script("tile 1,0 0; tile 0,1 0");
    assert_eq!(table.refusal("figure meeple 1,0 road:N"), MoveError::Plagued);
    assert_eq!(table.offered("figure meeple 0,0").len(), 2);
    table.script("flea 0,0");
    assert_eq!(table.refusal("figure meeple 0,0 city:N"), MoveError::Plagued);
}

#[test]
fn a_follower_who_comes_through_a_portal_can_get_a_letter() {
    let deck = "base-U base-U dragon-27 base-B";
    let mut table = Table::stacked("courier-no-tiles,princess-dragon", deck, "");
    table.lay("1,0 0; 2,0 0");
    table.script("tile 3,0 0; figure meeple 1,0 road:E");
    assert_eq!((table.letters(), table.game.courier()), (vec![4], Some(square("1,0"))));
}

#[test]
fn a_wagon_that_moves_on_into_an_infection_is_not_tested() {
    let mut table = Table::stacked("covid-early,abbey-mayor", "base-E base-B", "death");
    table.script("tile 0,-1 180; figure wagon 0,-1 city:S; figure wagon 1,0 city:N");
    assert_eq!(tests(&table.events), []);
    assert_eq!(
        Vec::from_iter(table.game.figures().map(|it| table.game.is_infected(it.spot))),
        [true]
    );
}

#[test]
fn a_wagon_moves_to_no_flea_and_no_active_outbreak() {
    let mut table = Table::stacked("plague,abbey-mayor", "base-U plague-5 base-E base-B", "");
    table.lay("-1,0 0; 1,0 0");
    table.script("tile 0,-1 180; flea 0,0; figure wagon 0,-1 city:S");
    assert_eq!(table.offered(""), ["figure wagon -1,0 road:E", "pass"]);
    for stop in ["0,0 road:E", "1,0 road:N"] {
        assert_eq!(table.refusal(&format!("figure wagon {stop}")), MoveError::Plagued);
    }
}

#[test]
fn a_wagon_that_moves_on_gets_a_letter_even_in_anothers_turn() {
    let deck = "base-U base-G base-E base-B";
    let mut table = Table::stacked("courier-no-tiles,abbey-mayor", deck, "");
    table.lay("1,0 0");
    table.script("tile 0,-1 90; figure wagon 0,-1 city:N; tile 0,-2 180");
    assert_eq!((table.game.decider(), table.game.active_seat()), (Some(1), 0));
    table.script("figure wagon 0,0 road:E");
    assert_eq!(table.letters(), [2, 2]);
    assert_eq!(
        (table.game.scores(), table.game.courier()),
        (&[0, 2 + 6 + 2][..], Some(square("0,0")))
    );
}

#[test]
fn a_follower_placed_before_the_wagon_moves_gets_the_letter() {
    let deck = "base-G base-H base-B";
    let mut table = Table::stacked("courier-no-tiles,abbey-mayor", deck, "");
    table.script("tile 0,-1 90; figure wagon 0,-1 city:N");
    table.script("tile 0,-2 0; figure meeple 0,-2 city:N; figure wagon 0,0 road:E");
    assert_eq!(table.game.scores(), [2 + 6, 1]);
}

#[test]
fn a_mayors_letter_is_worth_nothing_without_a_pennant() {
    for (tile, worth) in [("base-G", 0), ("base-F", 3)] {
        let mut table =
            Table::stacked("courier-no-tiles,abbey-mayor", &format!("{tile} base-B"), "");
        table.script("tile 0,-1 90; figure mayor 0,-1 city:N");
        assert_eq!((table.letters(), table.game.scores()), (vec![worth], &[worth, 0][..]));
        assert_eq!(table.game.courier(), Some(square("0,-1")));
    }
}

#[test]
fn the_mayor_takes_tests() {
    let mut table = Table::stacked("covid-early,abbey-mayor", "base-G base-B", "negative");
    table.script("tile 1,-1 90; infect 0,0 road:E; figure mayor 1,-1 city:N");
    assert_eq!(tests(&table.events), [(FigureKind::Mayor, TestCard::Negative)]);
}

#[test]
fn the_fairy_wards_off_no_test() {
    let deck = "base-U base-B base-B base-U base-B";
    let mut table = Table::stacked("covid-early,princess-dragon", deck, "positive");
    table.script("tile -1,0 0; infect 0,0 city:N; figure meeple -1,0 road:E");
    table.lay("0,1 0");
    table.script("tile 1,1 0; fairy -1,0 road:E; tile -2,0 0; infect 0,0 road:E");
    assert_eq!((table.game.figures().count(), table.game.fairy()), (0, Some(square("-1,0"))));
}

#[test]
fn the_fairy_wards_off_no_flea() {
    let deck = "base-U base-B base-B plague-5 base-B base-B";
    let mut table = Table::stacked("plague,princess-dragon", deck, "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E");
    table.lay("0,1 0");
    table.script("tile 0,2 0; fairy 1,0 road:E; tile 2,0 0; tile 0,3 0; flea 1,0");
    assert!(matches!(table.events.last(), Some(Event::FigureReturned(_, Homecoming::Flea))));
    assert_eq!(table.game.fairy(), Some(square("1,0")));
}

#[test]
fn the_dragon_leaves_tokens_and_fleas_alone() {
    let (mut met_token, mut met_flea) = (false, false);
    in_random_games("covid-early,plague,princess-dragon", 5, |played| {
        let Move::Dragon(to) = played.answer else { return false };
        let (before, after) = (played.before, played.after);
        let fleas = |game: &Game| game.fleas().iter().map(|it| it.square).collect::<Vec<_>>();
        assert!(before.infection_tokens().eq(after.infection_tokens()));
        assert_eq!(fleas(before), fleas(after));
        met_token |= before.infection_tokens().any(|token| token.square == to);
        met_flea |= fleas(before).contains(&to);
        met_token && met_flea
    });
}

#[test]
fn a_barn_never_tests_flees_or_goes_home() {
    let (mut infected, mut met_flea, mut met_dragon) = (false, false, false);
    in_random_games("farmers,covid-early,plague,princess-dragon,abbey-mayor", 20, |played| {
        let barns = |game: &Game| game.barns().collect::<Vec<_>>();
        assert!(barns(played.after).starts_with(&barns(played.before)));
        let has_barn = |square| played.before.barns().any(|barn| barn.spot.square == square);
        match played.answer {
            Move::Barn(_) => {
                assert_eq!(tests(played.events), []);
                infected |= played.after.is_infected(played.after.barns().last().unwrap().spot);
            }
            Move::Flea(square) => met_flea |= has_barn(square),
            Move::Dragon(square) => met_dragon |= has_barn(square),
            _ => {}
        }
        infected && met_flea && met_dragon
    });
}

/// The parts that end at the four walls of an abbey on this square.
fn closed_by(game: &Game, abbey: Square) -> Vec<Spot> {
    let sides = [(0, 1), (-1, 0), (0, -1), (1, 0)].into_iter().zip(Port::ALL.chunks(3));
    let parts = sides.flat_map(|((x, y), facing)| {
        let tile = game.tile_at(Square::new(abbey.x + x, abbey.y + y)).unwrap();
        let parts = facing.iter().filter_map(move |&port| tile.face().part_at(port));
        parts.map(move |part| Spot { square: tile.square, part: tile.face().parts[part].name })
    });
    parts.collect()
}

#[test]
fn an_abbey_can_be_infected_and_touches_whatever_it_closes() {
    let (mut exposed, mut clear, mut contagious) = (false, false, false);
    in_random_games("covid-early,abbey-mayor", 40, |played| {
        let game = played.after;
        let is_asked = game.decision() == Some(Decision::Infect);
        for tile in game.tiles().filter(|tile| is_asked && tile.kind == TileKind::abbey()) {
            let abbey = Spot { square: tile.square, part: "monastery".parse().unwrap() };
            let is_target =
                |spot| game.moves().contains(&Move::Infect(game.feature_name(spot).unwrap()));
            let beside = closed_by(game, tile.square);
            if game.is_infected(abbey) {
                assert!(beside.iter().all(|&it| game.is_infected(it) || is_target(it)));
                contagious |= beside.iter().any(|&it| is_target(it));
            } else {
                assert_eq!(is_target(abbey), beside.iter().any(|&it| game.is_infected(it)));
                *(if is_target(abbey) { &mut exposed } else { &mut clear }) = true;
            }
        }
        exposed && clear && contagious
    });
}

#[test]
fn an_abbey_spreads_no_infection() {
    in_random_games("covid-early,abbey-mayor", 20, |played| {
        let Move::Abbey(square) = played.answer else { return false };
        assert_ne!(played.after.decision(), Some(Decision::Infect));
        closed_by(played.after, square).into_iter().any(|it| played.after.is_infected(it))
    });
}

#[test]
fn a_turn_with_an_abbey_owes_the_spread_of_the_plague() {
    let deck = "base-U base-U base-E base-A base-B base-B plague-5 base-U";
    let mut table = Table::stacked("plague,abbey-mayor", deck, "");
    table.lay(super::abbey::HOLE);
    table.script("pass; tile 2,0 0; abbey 0,1; pass");
    assert_eq!(table.refusal("pass"), MoveError::SpreadOwed);
    assert_eq!(table.offered(""), ["flea 1,0"]);
}
