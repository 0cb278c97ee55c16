//! The circus, the acrobats and the ringmaster, where they meet the other expansions.

use lazaret::rules::{Decision, FeatureKind, Homecoming, Move, MoveError, Spot};

use super::staging::NO_MOVES;
use crate::common::{Table, in_random_games, spot, square};

#[test]
fn three_plain_followers_from_nearby_make_a_pyramid() {
    let deck = "circus-01-garden base-U base-U base-B base-B base-B base-B";
    let mut table = Table::stacked("big-top,inns-cathedrals,phantom", deck, "");
    table.script("tile 0,1 0");
    for kind in ["ringmaster", "large", "phantom"] {
        assert_eq!(table.refusal(&format!("figure {kind} 0,1 acrobats")), MoveError::WrongGround);
    }
    table.script("figure meeple 0,1 acrobats; tile 1,0 0; figure meeple 0,1 acrobats; pass");
    table.script("tile 2,0 0");
    assert_eq!(table.refusal("figure meeple 0,1 acrobats"), MoveError::FarFromRing);
    assert_eq!(table.refusal("pyramid 0,1"), MoveError::NoPyramid);
    table.script("pass; tile 0,2 0; figure meeple 0,1 acrobats; pass; tile 1,1 0");
    assert_eq!(table.refusal("figure meeple 0,1 acrobats"), MoveError::PyramidFull);
    table.script("pyramid 0,1");
    assert_eq!((&*table.question(), table.game.scores()), ("0 phantom", &[5, 10][..]));
}

#[test]
fn no_acrobat_goes_to_the_dragons_square() {
    let deck = "dragon-24 circus-01-garden dragon-23 base-B base-B";
    let mut table = Table::stacked("big-top,princess-dragon", deck, "");
    table.lay("1,0 0; 0,1 0; 2,0 0");
    table.script("dragon 0,0; dragon 0,1; tile 0,2 0");
    assert_eq!(table.offered("figure meeple 0,1"), NO_MOVES);
    assert_eq!(table.refusal("figure meeple 0,1 acrobats"), MoveError::DragonThere);
}

#[test]
fn each_acrobat_tests_on_joining_an_infected_space_and_a_lost_one_can_be_replaced() {
    let deck = "circus-01-garden base-U base-U base-B base-B base-B base-U base-B";
    let cards = "negative negative positive negative";
    let mut table = Table::stacked("covid-early,big-top", deck, cards);
    table.script("tile 0,1 0; figure meeple 0,1 acrobats");
    table.script("tile -1,0 0; infect 0,0 road:E; pass; tile -2,0 0; infect 0,0 field:ESE; pass");
    table.script("tile 0,2 0; infect 0,1 acrobats; figure meeple 0,1 acrobats");
    table.script("tile 1,2 0; infect 0,2 monastery; figure meeple 0,1 acrobats");
    table.script("tile -1,2 0; infect 1,2 monastery; figure meeple 0,1 acrobats");
    assert_eq!(table.tested(), [0, 1, 0, 1].map(|seat| format!("{seat} meeple 0,1 acrobats")));
    table.script("tile -3,0 0; infect 0,0 city:N; pyramid 0,1");
    assert_eq!(table.game.scores(), [5, 10]);
}

#[test]
fn a_tile_near_an_infected_space_or_shrine_does_not_enlarge_it() {
    let [mut near_space, mut near_monastery] = [false; 2];
    in_random_games("covid-early,big-top,cult", 20, |played| {
        let (Move::Tile(new, _), game) = (played.answer, played.after) else { return false };
        let parts = game.tile_at(new).unwrap().face().parts;
        if parts.iter().any(|part| game.is_infected(Spot { square: new, part: part.name })) {
            return false;
        }
        assert_ne!(game.decision(), Some(Decision::Infect));
        let is_near = |it: &Spot| it.square.x.abs_diff(new.x).max(it.square.y.abs_diff(new.y)) == 1;
        for token in game.infection_tokens().filter(is_near) {
            near_space |= token.part.kind == FeatureKind::Acrobats;
            near_monastery |= token.part.kind == FeatureKind::Monastery;
        }
        near_space && near_monastery
    });
}

#[test]
fn a_new_acrobat_gets_a_letter_worth_five_however_many_stand_there() {
    let deck = "circus-01-garden base-U base-B base-B";
    let mut table = Table::stacked("courier-no-tiles,big-top", deck, "");
    table.script("tile 0,1 0; figure meeple 0,1 acrobats; tile 1,0 0; figure meeple 0,1 acrobats");
    table.script("tile 0,2 0; figure meeple 0,1 acrobats");
    assert_eq!((table.letters(), table.game.scores()), (vec![5; 3], &[10, 5][..]));
    assert_eq!((table.game.courier(), table.game.figures().count()), (Some(square("0,1")), 3));
}

#[test]
fn acrobats_cannot_flee_and_a_flea_sends_them_all_home_and_keeps_others_out() {
    let deck = "circus-01-garden base-U plague-6 base-B base-B";
    let mut table = Table::stacked("plague,big-top", deck, "");
    table.script("tile 0,1 0; figure meeple 0,1 acrobats; tile 1,0 0; figure meeple 0,1 acrobats");
    table.lay("1,1 270");
    table.script("tile 0,2 0");
    assert_eq!(table.offered("flee"), NO_MOVES);
    assert_eq!(table.refusal("flee meeple 0,1 acrobats"), MoveError::NoEscape);
    table.script("flea 0,1");
    assert_eq!((table.sent_home(Homecoming::Flea).len(), table.game.scores()), (2, &[0, 0][..]));
    assert_eq!(table.refusal("figure meeple 0,1 acrobats"), MoveError::Plagued);
}

#[test]
fn the_circus_takes_neither_a_figure_nor_a_token() {
    let mut table = Table::stacked("covid-early,big-top", "circus-08 base-U base-B", "");
    table.script("tile -1,0 0");
    assert!(table.offered("infect").iter().all(|it| !it.contains("circus")));
    assert_eq!(table.refusal("infect -1,0 circus"), MoveError::NoSuchPart);
    table.script("infect 0,0 road:E");
    assert_eq!(table.refusal("figure meeple -1,0 circus"), MoveError::WrongGround);
}

#[test]
fn the_big_top_ignores_a_flea() {
    let deck = "circus-06 base-U plague-6 circus-10 base-B";
    let mut table = Table::drawing("plague,big-top", deck, "6");
    table.script("tile 0,1 0; pass; tile 1,0 0; figure meeple 1,0 road:E; tile 1,1 270");
    table.script("tile 0,-1 180; flea 0,1");
    assert_eq!(table.game.big_top(), Some(spot("0,1 circus")));
    table.script("pass");
    assert_eq!(
        (table.game.scores(), table.game.big_top()),
        (&[0, 6][..], Some(spot("0,-1 circus")))
    );
}

#[test]
fn the_ringmaster_tests() {
    let mut table = Table::stacked("covid-early,big-top", "base-U base-B", "positive");
    table.script("tile -1,0 0; infect 0,0 road:E; figure ringmaster -1,0 road:E");
    assert_eq!(table.sent_home(Homecoming::Positive), ["0 ringmaster -1,0 road:E"]);
}

#[test]
fn the_ringmasters_bonus_is_no_part_of_his_letter() {
    let mut table = Table::stacked("courier-no-tiles,big-top", "circus-08 base-A base-B", "");
    table.script("tile 1,0 0; figure ringmaster 1,0 road:W");
    assert_eq!((table.letters(), table.game.scores()), (vec![2], &[2, 0][..]));
    table.lay("-1,0 270");
    assert_eq!(table.game.scores(), [2 + 3 + 2, 0]);
}

#[test]
fn the_last_animal_is_no_part_of_the_projection() {
    let mut table = Table::drawing("big-top", "circus-06 base-U", "7");
    table.script("tile 0,1 0; figure meeple 0,1 road:S");
    assert_eq!(table.game.projected_scores()[..2], [1, 0]);
    table.lay("1,0 0");
    assert_eq!(table.game.scores(), [1 + 7, 0]);
}
