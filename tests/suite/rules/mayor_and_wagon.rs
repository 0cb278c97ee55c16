//! The mayor's strength, and where a wagon goes.

use lazaret::rules::{Decision, Event, FigureKind, Move, MoveError};

use crate::common::{Table, in_random_games, spot};

#[test]
fn the_mayor_stands_in_cities_and_the_wagon_not_in_fields() {
    let mut table = Table::stacked("farmers,abbey-mayor", "base-D base-B", "");
    table.script("tile 1,0 0");
    assert_eq!(table.offered("figure mayor"), ["figure mayor 1,0 city:N"]);
    assert_eq!(
        table.offered("figure wagon"),
        ["figure wagon 1,0 city:N", "figure wagon 1,0 road:E"]
    );
}

#[test]
fn the_mayor_counts_as_many_as_the_pennants_and_scores_nothing_without_one() {
    for (first, last, strengths, scores) in [
        ("base-N", "base-N", [0, 1], [0, 8]),
        ("base-M", "base-N", [1, 1], [10, 10]),
        ("base-M", "base-M-garden", [2, 1], [12, 0]),
    ] {
        let mut table = Table::stacked("abbey-mayor", &format!("{first} base-D {last}"), "");
        table.script("tile 0,-1 180; figure mayor 0,-1 city:E");
        table.script("tile 1,0 0; figure meeple 1,0 city:N; tile 1,-1 270");
        let is_the_scoring =
            |it: &Event| matches!(it, Event::Scored(it) if it.strengths == strengths);
        assert!(table.events.iter().any(is_the_scoring));
        assert_eq!(table.game.scores(), scores);
    }
    let mut table = Table::stacked("abbey-mayor", "base-E base-B", "");
    table.script("tile 0,-1 180; figure mayor 0,-1 city:S");
    assert_eq!((table.game.scores(), table.game.in_hand(0, FigureKind::Mayor)), (&[0, 0][..], 1));
}

#[test]
fn a_scored_wagon_may_move_to_a_free_unfinished_feature_within_one_square() {
    let deck = "base-D base-U base-D base-E base-B";
    let mut table = Table::stacked("farmers,abbey-mayor", deck, "");
    table.lay("1,0 0; 2,0 0");
    table.script("tile -1,0 0; figure meeple -1,0 city:N; tile 0,-1 180; figure wagon 0,-1 city:S");
    assert_eq!(
        (table.game.scores(), table.game.wagon_origin()),
        (&[0, 4][..], Some(spot("0,-1 city:S")))
    );
    let stops = ["-1,0 road:E", "0,0 road:E", "1,0 city:N", "1,0 road:E"];
    assert_eq!(table.offered("figure"), stops.map(|stop| format!("figure wagon {stop}")));
    assert_eq!(table.refusal("figure wagon 2,0 road:E"), MoveError::FarFromWagon);
    assert_eq!(table.refusal("figure wagon -1,0 city:N"), MoveError::Occupied);
    assert_eq!(table.refusal("figure wagon 0,0 city:N"), MoveError::AlreadyComplete);
    table.script("pass");
    assert_eq!(table.game.in_hand(1, FigureKind::Wagon), 1);
}

#[test]
fn the_owners_move_their_wagons_in_order_from_the_active_player() {
    in_random_games("abbey-mayor", 100, |played| {
        let (before, after) = (played.before, played.after);
        if before.decision() != Some(Decision::Wagon) {
            return false;
        }
        if let Move::Figure(_, stop) = played.answer {
            let is_placed = |it: &Event| matches!(it, Event::FigurePlaced(it) if (Some(it.owner), it.spot) == (before.decider(), stop));
            assert!(played.events.iter().any(is_placed));
        }
        let place = |seat| (seat + before.players() - before.active_seat()) % before.players();
        let another_follows = after.decision() == Some(Decision::Wagon);
        assert!(!another_follows || before.decider().map(place) < after.decider().map(place));
        another_follows
    });
}
