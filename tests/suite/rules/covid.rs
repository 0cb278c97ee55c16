//! The rulings on COVID-19.

use lazaret::rules::{
    Decision, Event, Game, Homecoming, Move, MoveError, Rotation, Spot, Square, TileKind,
};

use crate::common::{Table, in_random_games, spot};

fn tokens_on(game: &Game, feature: Spot) -> usize {
    let name = game.feature_name(feature);
    game.infection_tokens().filter(|&token| game.feature_name(token) == name).count()
}

#[test]
fn the_early_tile_lies_east_of_the_start_tile() {
    let game = Table::stacked("covid-early", "base-U", "").game;
    let tile = game.tile_at(Square::new(1, 0)).unwrap();
    assert_eq!((tile.kind.id(), tile.rotation), ("covid-1", Rotation::None));
    assert!(game.is_infected(spot("1,0 city:N")) && game.is_infected(spot("0,0 field:ENE")));
    assert_eq!(game.infection_supply(), 18);
}

#[test]
fn with_the_river_the_early_tile_lies_behind_the_spring() {
    let game = Table::stacked("covid-early,river", "river-05", "").game;
    let tile = game.tile_at(Square::new(-1, 0)).unwrap();
    assert_eq!((tile.kind.id(), tile.rotation), ("covid-1", Rotation::ThreeQuarters));
    assert!(!game.is_infected(spot("0,0 field:NNW")));
}

#[test]
fn the_tile_has_the_start_tiles_terrain() {
    let names = |id| {
        let parts = &TileKind::from_id(id).unwrap().face(Rotation::None).parts;
        parts.iter().map(|part| (part.name, part.ports().collect())).collect::<Vec<(_, Vec<_>)>>()
    };
    assert_eq!(names("covid-1"), names("base-D"));
}

#[test]
fn the_tile_itself_spreads_nothing_further() {
    let mut table = Table::stacked("covid", "covid-1 base-U", "");
    table.script("tile 1,0 0");
    assert_eq!(table.game.decision(), Some(Decision::Figure));
    assert_eq!(table.game.infection_supply(), 18);
}

#[test]
fn only_features_that_touch_on_a_tile_are_adjacent() {
    let mut table = Table::stacked("covid-early", "base-U base-U", "");
    table.script("tile 2,0 0");
    assert_eq!(table.offered(""), ["infect 0,0 city:N", "infect 0,0 road:E"]);
    assert_eq!(table.refusal("infect 0,0 field:ESE"), MoveError::FarFromInfection);

    // Fields take tokens even in a game without farmers.
    table.script("infect 0,0 road:E; pass; tile 3,0 0");
    assert_eq!(table.offered(""), ["infect 0,0 city:N", "infect 0,0 field:ESE"]);
}

#[test]
fn a_garden_can_be_infected_only_with_the_abbot() {
    for (rules, gardens) in [("covid-early", 0), ("covid-early,abbot", 1)] {
        let mut table = Table::stacked(rules, "base-U base-E-garden", "");
        table.script("tile 2,0 0; infect 0,0 road:E; pass; tile 2,-1 0");
        assert_eq!(table.offered("infect 2,-1 garden").len(), gardens);
    }
}

#[test]
fn a_tile_spreads_one_token_however_much_it_enlarges() {
    let mut table = Table::stacked("covid-early", "base-U base-U", "");
    table.script("tile 2,0 0; infect 0,0 road:E; pass; tile 3,0 0; infect 0,0 city:N");
    assert_eq!(table.game.decision(), Some(Decision::Figure));
    assert_eq!(table.game.infection_supply(), 16);
}

#[test]
fn with_no_target_there_is_no_spread() {
    let mut table = Table::stacked("covid-early", "base-U base-U base-U base-U", "");
    table.script("tile 2,0 0; infect 0,0 road:E; pass; tile 3,0 0; infect 0,0 city:N; pass");
    table.script("tile 4,0 0; infect 0,0 field:ESE; pass; tile 5,0 0");
    assert_eq!(table.game.decision(), Some(Decision::Figure));
    assert_eq!(table.game.infection_supply(), 15);
}

#[test]
fn a_tile_beside_an_infected_monastery_does_not_enlarge_it() {
    let mut table = Table::stacked("covid-early", "base-U base-B base-E", "");
    table.script("tile 2,0 0; infect 0,0 road:E; pass; tile 2,-1 0; infect 2,-1 monastery; pass");
    table.script("tile 2,1 180");
    assert_eq!(table.game.decision(), Some(Decision::Figure));
}

#[test]
fn completed_features_keep_and_take_tokens() {
    let mut table = Table::stacked("covid-early", "base-E base-E base-U", "");
    table.script("tile 0,-1 180; pass; tile 1,-1 180; infect 0,0 city:N");
    for city in ["0,0 city:N", "1,0 city:N"].map(spot) {
        assert!(table.game.is_complete(city) && table.game.is_infected(city));
    }
}

#[test]
fn features_that_merge_keep_all_their_tokens() {
    let mut table = Table::stacked("covid-early", "base-N base-N base-U", "");
    table.script("tile 1,-1 270; infect 0,0 city:N; pass; tile 0,-1 180");
    assert_eq!(tokens_on(&table.game, spot("0,0 city:N")), 2);
}

#[test]
fn with_no_token_left_the_target_is_named_first_and_a_cure_takes_all() {
    let mut target = None;
    in_random_games("covid-early,inns-cathedrals,traders-builders", 40, |played| {
        match played.answer {
            Move::Infect(spot) => {
                let must_cure = played.before.infection_supply() == 0;
                assert_eq!(played.after.decision() == Some(Decision::Cure), must_cure);
                assert!(!must_cure || played.events.is_empty());
                target = Some(spot);
                false
            }
            Move::Cure(spot) => {
                let freed = tokens_on(played.before, spot);
                assert_eq!(played.after.infection_supply(), freed - 1);
                assert!(
                    !played.after.is_infected(spot) && played.after.is_infected(target.unwrap())
                );
                let curable = |token| Move::Cure(played.before.feature_name(token).unwrap());
                let moves = played.before.moves();
                assert!(
                    played.before.infection_tokens().all(|token| moves.contains(&curable(token)))
                );
                freed > 1
            }
            _ => false,
        }
    });
}

#[test]
fn tests_go_by_seat_from_the_active_player_and_then_by_age() {
    in_random_games("farmers,covid-early,phantom", 20, |played| {
        let (active, players) = (played.before.active_seat(), played.before.players());
        let place = |event: &Event| match event {
            Event::FigureTested(it, _) => Some(((it.owner + players - active) % players, it.id)),
            _ => None,
        };
        let order: Vec<_> = played.events.iter().filter_map(place).collect();
        assert!(order.is_sorted(), "{order:?}");
        !order.is_sorted_by_key(|it| it.1)
    });
}

#[test]
fn a_builder_draws_his_card_before_he_is_stranded() {
    let deck = "base-U base-B base-D base-U base-B";
    let mut table = Table::stacked("covid-early,traders-builders", deck, "positive negative");
    table.script("tile 2,0 0; infect 0,0 city:N; figure meeple 2,0 road:E; tile 0,1 0; pass");
    table.script("tile 3,0 0; infect 3,0 city:N; figure builder 3,0 road:E; tile 4,0 0");
    table.events.clear();
    table.script("infect 0,0 road:E");
    assert!(matches!(
        table.events[1..],
        [
            Event::FigureTested(..),
            Event::FigureReturned(_, Homecoming::Positive),
            Event::FigureTested(..),
            Event::FigureReturned(_, Homecoming::Stranded),
        ]
    ));
}

#[test]
fn a_figure_is_tested_once_for_each_infection_and_never_for_fleeing() {
    let mut passed = Vec::new();
    in_random_games("farmers,covid-early,plague", 10, |played| {
        let is_infected = |id| {
            played.before.figures().any(|it| it.id == id && played.before.is_infected(it.spot))
        };
        passed.retain(|&id| is_infected(id));
        for event in played.events {
            if let Event::FigureTested(figure, _) = event {
                assert!(!passed.contains(&figure.id) && played.answer.verb() != "refuge");
                passed.push(figure.id);
            }
        }
        let mut exposed = played.after.figures().filter(|it| played.after.is_infected(it.spot));
        assert!(exposed.all(|figure| passed.contains(&figure.id)));
        matches!(played.answer, Move::Refuge(spot) if played.after.is_infected(spot))
    });
}
