//! The princess and the magic portal.

use lazaret::rules::{Decision, Event, Homecoming, Move, MoveError};

use crate::common::{Table, in_random_games, spot, square};

/// Seat 1 has brought the princess to seat 0's city.
fn princess_arrives(rules: &str) -> Table {
    let mut table = Table::stacked(rules, "base-G dragon-03 base-B", "");
    table.script("tile 0,-1 90; figure meeple 0,-1 city:N");
    if table.game.decision() == Some(Decision::Phantom) {
        table.script("pass");
    }
    table.script("tile 0,-2 180");
    table
}

#[test]
fn the_princess_is_optional_and_replaces_the_figure_and_the_phantom() {
    let mut table = princess_arrives("farmers,princess-dragon,phantom");
    assert_eq!(table.offered("p"), ["pass", "princess 0,-1 city:N"]);
    assert!(!table.offered("figure meeple").is_empty());
    table.script("princess 0,-1 city:N");
    assert_eq!((table.game.figures().count(), table.game.scores()), (0, &[0, 0][..]));
    assert_eq!(table.game.decision(), Some(Decision::Tile));
}

#[test]
fn the_princess_needs_a_knight_in_her_own_city() {
    let table = princess_arrives("princess-dragon");
    assert_eq!(table.refusal("princess 0,0 city:N"), MoveError::NoKnight);
    assert_eq!(table.refusal("princess 0,0 road:E"), MoveError::NoPrincess);
}

#[test]
fn a_builder_follows_his_last_knight_whom_the_princess_sends_home() {
    in_random_games("princess-dragon,traders-builders", 200, |played| {
        let is_stranded = |it: &Event| matches!(it, Event::FigureReturned(_, Homecoming::Stranded));
        matches!(played.answer, Move::Princess(_)) && played.events.iter().any(is_stranded)
    });
}

#[test]
fn a_portal_leads_to_any_free_feature_that_is_unfinished() {
    let deck = "base-E base-U dragon-27 base-B";
    let mut table = Table::stacked("princess-dragon", deck, "");
    table.lay("0,-1 180");
    table.script("tile 1,0 0; figure meeple 1,0 road:E; tile 0,1 0");
    assert_eq!(table.refusal("figure meeple 0,0 city:N"), MoveError::AlreadyComplete);
    assert_eq!(table.refusal("figure meeple 0,0 road:E"), MoveError::Occupied);
    assert_eq!(table.offered("figure"), table.offered("figure meeple 0,1 road"));
}

#[test]
fn on_the_portals_own_tile_a_feature_may_be_complete() {
    let mut table = Table::stacked("princess-dragon", "dragon-12 base-B", "");
    table.script("tile 0,-1 180");
    assert_eq!(table.refusal("figure meeple 0,0 city:N"), MoveError::AlreadyComplete);
    table.script("figure meeple 0,-1 city:S");
    assert_eq!(table.game.scores(), [4, 0]);
}

#[test]
fn a_portal_takes_one_follower_and_nobody_else() {
    let deck = "dragon-27 base-B";
    let mut table = Table::stacked("princess-dragon,phantom,traders-builders", deck, "");
    table.script("tile 0,1 0");
    assert_eq!(table.refusal("figure builder 0,0 road:E"), MoveError::NotOnNewTile);

    let mut first = table.clone();
    first.script("figure meeple 0,0 city:N");
    assert!(
        first.events.contains(&Event::PortalUsed { from: square("0,1"), to: spot("0,0 city:N") })
    );
    assert_eq!(first.refusal("figure phantom 0,0 road:E"), MoveError::PortalUsed);

    table.script("figure meeple 0,1 road:E; figure phantom 0,0 road:E");
    assert_eq!(table.game.figures().count(), 2);
}

#[test]
fn a_portal_does_not_lead_to_the_dragon() {
    let mut table = Table::stacked("princess-dragon", "dragon-24 dragon-27 base-B", "");
    table.script("tile 1,0 0; tile 0,1 0");
    assert_eq!(table.refusal("figure meeple 1,0 road:E"), MoveError::DragonThere);
    table.script("figure meeple 0,0 road:E");
}
