//! Situations that other programs have got wrong.

use lazaret::rules::{Decision, Event, FigureKind, Move, MoveError, Square};

use crate::common::{Table, in_random_games, spot};

/// A city lies against the river's only next square.
fn dammed_river() -> Table {
    let mut table = Table::stacked("river", "base-B base-E river-05 river-lake base-U", "");
    table.script("tile 0,-1 0; pass; tile 1,-1 180; pass");
    table
}

#[test]
fn a_river_that_cannot_be_finished_is_discarded() {
    let table = dammed_river();
    let discarded = |id: &str| table.events.contains(&Event::TileDiscarded(id.parse().unwrap()));
    assert!(discarded("river-05") && discarded("river-lake"));
    assert_eq!(table.game.drawn_tile(), "base-U".parse().ok());
    assert_eq!(table.game.active_seat(), 0);
}

#[test]
fn an_open_river_end_still_has_to_be_matched() {
    let table = Table::stacked("river", "base-B", "");
    assert_eq!(table.refusal("tile 1,0 0"), MoveError::EdgesClash);
    assert_eq!(table.offered("tile"), ["tile -1,0 0", "tile 0,-1 0", "tile 0,1 0"]);
}

#[test]
fn the_river_bends_back_only_after_a_straight() {
    let mut table = Table::stacked("river", "river-04 river-04-garden", "");
    table.script("tile 1,0 0");
    assert_eq!(table.refusal("tile 1,1 90"), MoveError::RiverTurnsBack);

    let mut table = Table::stacked("river", "river-04 river-05 river-04-garden", "");
    table.script("tile 1,0 0; tile 1,1 90");
    assert_eq!(table.offered("tile"), ["tile 1,2 180", "tile 1,2 90"]);
}

#[test]
fn a_tile_may_enclose_an_empty_square() {
    let mut table = Table::stacked("", "base-B base-B base-B base-B base-E base-E base-E", "");
    for tile in ["0,1 0", "1,1 0", "-1,1 0", "1,2 0", "1,3 180", "0,3 180", "-1,2 270"] {
        table.script(&format!("tile {tile}; pass"));
    }
    assert!(table.game.is_over());
    assert!(table.game.open_squares().any(|square| square == Square::new(0, 2)));
}

/// The first player has a follower and his builder on a road whose western end is closed.
fn builder_at_work(next_tiles: &str) -> Table {
    let deck = format!("base-U base-B base-U base-W {next_tiles}");
    let mut table = Table::stacked("traders-builders", &deck, "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E; tile 0,1 0; pass");
    table.script("tile 2,0 0; figure builder 2,0 road:E; tile -1,0 0; pass");
    table
}

#[test]
fn the_second_half_is_played_though_the_builder_has_gone_home() {
    let mut table = builder_at_work("base-W base-B");
    table.script("tile 3,0 0; pass");
    assert_eq!(table.game.in_hand(0, FigureKind::Builder), 1);
    assert!(table.game.is_second_half());
    assert_eq!((table.game.decision(), table.game.decider()), (Some(Decision::Tile), Some(0)));
}

#[test]
fn there_is_never_a_third_half() {
    let mut table = builder_at_work("base-U base-U base-U");
    table.script("tile 3,0 0; tile 4,0 0");
    assert_eq!(table.game.decider(), Some(1));
}

#[test]
fn a_builder_counts_for_no_majority() {
    let table = builder_at_work("base-U");
    assert_eq!(table.game.appraise(spot("0,0 road:E")).unwrap().strengths, [1, 0]);
}

#[test]
fn a_builder_does_not_keep_a_feature_that_its_follower_has_left() {
    let deck = "base-U base-B base-U base-B plague-5 base-U base-U base-B";
    let mut table = Table::stacked("traders-builders,plague", deck, "");
    table.script("tile -1,0 0; figure meeple -1,0 road:E; tile 0,1 0; pass");
    table.script("tile 1,0 0; figure builder 1,0 road:E; tile 1,1 0; pass");
    table.script("tile -2,0 0; pass; pass; tile 2,0 0; pass; pass; tile 3,0 0; flea -1,0");
    assert_eq!(table.game.figures().count(), 0);
    table.script("figure meeple 3,0 road:E");
}

#[test]
fn the_phantom_needs_no_other_figure() {
    let mut table = Table::stacked("phantom", "base-D base-B", "");
    table.script("tile 1,0 0; figure phantom 1,0 city:N");
    assert_eq!(table.game.decider(), Some(1));

    in_random_games("phantom", 4, |played| {
        let has_no_other =
            played.before.in_hand(played.before.active_seat(), FigureKind::Meeple) == 0;
        let is_case = has_no_other && matches!(played.answer, Move::Figure(..));
        assert!(!is_case || matches!(played.answer, Move::Figure(FigureKind::Phantom, _)));
        is_case && played.before.decision() == Some(Decision::Figure)
    });
}

#[test]
fn a_tile_with_two_parts_of_a_feature_counts_once() {
    let mut table = Table::stacked("", "base-W base-V base-V base-V base-B", "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E; tile 2,0 0; tile 2,1 90; tile 1,1 180");
    assert_eq!(table.game.feature_parts(spot("1,0 road:E")).count(), 5);
    assert_eq!(table.game.scores(), [4, 0]);
}

#[test]
fn a_sliver_of_a_field_can_be_farmed() {
    let mut table = Table::stacked("farmers", "base-S base-E base-E", "");
    table.script("tile 0,-1 180; figure meeple 0,-1 field:NNW");
    table.script("tile 1,-1 270; pass; tile -1,-1 90; pass");
    assert_eq!(table.game.scores(), [3, 0]);
}

#[test]
fn a_move_out_of_turn_leaves_the_decision_open() {
    let mut table = Table::stacked("", "base-U base-U", "");
    table.script("tile 1,0 0");
    assert_eq!(table.refusal("tile 2,0 0"), MoveError::WrongDecision(Decision::Figure));
    table.script("figure meeple 1,0 road:E");
    assert_eq!(table.game.figures().next().unwrap().owner, 0);
}

#[test]
fn a_score_is_explained_item_by_item() {
    let mut table = Table::stacked("", "base-F base-E base-B", "");
    table.script("tile 0,-1 90; figure meeple 0,-1 city:N; tile 0,-2 180");
    let explained = table.events.iter().find_map(|event| match event {
        Event::Scored(scoring) => Some(&scoring.awards[0].items),
        _ => None,
    });
    let items: Vec<_> = explained.unwrap().iter().map(|item| (item.count, item.each)).collect();
    assert_eq!(items, [(3, 2), (1, 2)]);
    assert_eq!(table.game.scores(), [8, 0]);
}
