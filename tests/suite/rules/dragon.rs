//! The volcano and the dragon.

use lazaret::rules::{Decision, Event, FigureKind, Homecoming, Move, MoveError};

use crate::common::{Table, in_random_games, square};

/// One road from `0,0` to `4,0`, with the dragon on `1,0` and seat 1's follower on `2,0`. Seat 1 has
/// just laid a dragon tile.
fn on_the_road(rules: &str) -> Table {
    let mut table = Table::stacked(rules, "dragon-24 base-U base-U dragon-23 base-B base-B", "");
    table.script("tile 1,0 0; tile 2,0 0; figure meeple 2,0 road:E; tile 3,0 0; tile 4,0 0");
    table
}

#[test]
fn a_volcano_brings_it_and_takes_no_figure_but_lets_the_abbot_or_the_fairy_move() {
    let mut table = Table::stacked("princess-dragon,abbot", "base-B base-U dragon-24 base-B", "");
    table.script("tile 0,1 0; figure abbot 0,1 monastery");
    table.lay("1,0 0");
    table.script("tile 2,0 0");
    assert_eq!(table.game.dragon(), Some(square("2,0")));
    assert_eq!(table.offered(""), ["fairy 0,1 monastery", "pass", "recall 0,1 monastery"]);
    assert_eq!(table.refusal("figure meeple 2,0 road:E"), MoveError::DragonThere);
}

#[test]
fn the_players_steer_it_in_turn_until_a_dead_end() {
    let mut table = on_the_road("princess-dragon");
    table.script("pass");
    assert_eq!(table.offered(""), ["dragon 0,0", "dragon 2,0"]);
    assert_eq!(table.refusal("dragon 3,0"), MoveError::FarFromDragon);
    assert_eq!(table.refusal("dragon 1,1"), MoveError::NoTile);
    for (seat, steps_left, step) in [(1, 6, "2,0"), (0, 5, "3,0"), (1, 4, "4,0")] {
        let game = &table.game;
        assert_eq!((game.decider(), game.active_seat()), (Some(seat), 1));
        assert_eq!(game.dragon_steps_left(), steps_left);
        if let Some(behind) = game.dragon_trail().last() {
            assert_eq!(table.refusal(&format!("dragon {behind}")), MoveError::DragonTurnsBack);
        }
        table.script(&format!("dragon {step}"));
    }
    assert_eq!((table.game.decision(), table.game.decider()), (Some(Decision::Tile), Some(0)));
    assert_eq!((table.game.figures().count(), table.game.scores()), (0, &[0, 0][..]));
    assert!(table.game.dragon_trail().is_empty());
}

#[test]
fn it_takes_six_steps_at_most_and_leaves_no_figure_behind() {
    let (mut steps, mut eaten) = (0, Vec::new());
    in_random_games("farmers,princess-dragon,traders-builders,abbey-mayor", 20, |played| {
        let Move::Dragon(to) = played.answer else { return false };
        steps = if played.before.dragon_trail().is_empty() { 1 } else { steps + 1 };
        let prey = played.before.figures().filter(|figure| figure.spot.square == to);
        for figure in prey {
            assert!(played.events.contains(&Event::FigureReturned(figure, Homecoming::Dragon)));
            eaten.push(figure.kind);
        }
        assert!(steps < 6 || played.after.decision() != Some(Decision::Dragon));
        steps == 6
    });
    for kind in [FigureKind::Builder, FigureKind::Pig, FigureKind::Mayor, FigureKind::Wagon] {
        assert!(eaten.contains(&kind), "no {kind} was eaten");
    }
}

#[test]
fn it_moves_after_the_figure_and_before_the_scoring() {
    for (step, points) in [("0,0; dragon 0,-1", 0), ("2,0", 4)] {
        let deck = "dragon-24 base-U dragon-09-garden base-B";
        let mut table = Table::stacked("princess-dragon", deck, "");
        table.lay("1,0 0; 2,0 0");
        table.script(&format!("tile 0,-1 180; figure meeple 0,-1 city:S; dragon {step}"));
        assert_eq!(table.game.scores(), [points, 0]);
    }
}

#[test]
fn the_fairy_keeps_it_off_her_tile() {
    let mut table = on_the_road("princess-dragon");
    table.script("fairy 2,0 road:E");
    assert_eq!(table.offered(""), ["dragon 0,0"]);
    assert_eq!(table.refusal("dragon 2,0"), MoveError::FairyGuards);
}

#[test]
fn its_tile_is_an_ordinary_one_in_a_deck_that_has_it_before_the_volcano() {
    let mut table = Table::stacked("princess-dragon", "dragon-23 dragon-24 base-B", "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E");
    assert_eq!((table.game.dragon(), table.game.decision()), (None, Some(Decision::Tile)));
}

#[test]
fn it_eats_the_courier_who_returns_with_the_next_letter_tile() {
    let deck = "dragon-24 courier-1 dragon-23 base-B courier-6 base-B";
    let mut table = Table::stacked("princess-dragon,courier", deck, "");
    table.lay("1,0 0; 2,0 0; 3,0 0");
    table.script("dragon 2,0");
    assert!(table.events.contains(&Event::CourierEaten(square("2,0"))));
    table.script("dragon 3,0; tile 2,1 0; figure meeple 2,1 monastery");
    assert_eq!((table.game.courier(), table.letters()), (None, vec![]));
    table.lay("0,1 0");
    assert_eq!(table.game.courier(), Some(square("0,1")));
}

#[test]
fn without_letter_tiles_the_courier_returns_on_the_next_tile() {
    let deck = "dragon-24 dragon-23 base-B base-B base-B";
    let mut table = Table::stacked("princess-dragon,courier-no-tiles", deck, "");
    table.lay("1,0 0; 2,0 0");
    table.script("dragon 0,0");
    assert_eq!(table.game.courier(), None);
    table.script("tile 2,1 0; figure meeple 2,1 monastery");
    assert_eq!((table.game.courier(), table.letters()), (Some(square("2,1")), vec![3]));
    table.lay("0,1 0");
    assert_eq!(table.game.courier(), Some(square("2,1")));
}

#[test]
fn a_fugitive_may_run_past_it_but_not_stop_on_its_tile() {
    let deck = "dragon-24 base-U plague-5 base-B base-B";
    let mut table = Table::stacked("princess-dragon,plague", deck, "");
    table.script("tile 1,0 0; tile 2,0 0; figure meeple 2,0 road:E; tile 3,0 0");
    table.script("tile 0,1 0; flee meeple 2,0 road:E");
    assert_eq!(table.offered(""), ["refuge 0,0 road:E"]);
    assert_eq!(table.refusal("refuge 1,0 road:E"), MoveError::DragonThere);
}
