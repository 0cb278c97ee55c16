//! Undoing and saving decisions in another's turn, and turns without a draw.

use lazaret::{
    bot::Bot,
    record::{Controller, Player, Record, Scene, Undo},
    rules::Setup,
};

use super::abbey::{HOLE, HOLE_DECK};
use crate::common::Table;

const PERSON: Controller = Controller::Human;
const COMPUTER: Controller = Controller::Computer(Bot::Greedy);

fn undo(table: &Table, seats: [Controller; 2]) -> Option<Undo> {
    let mut setup = Setup::new(2, table.game.rules(), 0);
    setup.deck = Some(table.dealer.deck().to_vec());
    let record = Record { moves: table.moves.clone(), ..Record::new(Player::seated(seats), setup) };
    assert_eq!(Record::from_text(&record.to_text()).unwrap(), record);
    record.undo(&table.game)
}

#[test]
fn a_persons_step_of_the_dragon_is_taken_back_freely_until_the_next_draw() {
    let deck = "dragon-24 base-U base-U base-U base-U dragon-23 base-B";
    let mut table = Table::stacked("princess-dragon", deck, "");
    table.lay("1,0 0; 2,0 0; 3,0 0; 4,0 0; 5,0 0");
    let turn_start = table.moves.len();
    table.lay("6,0 0");
    table.script("dragon 2,0");
    let keep = table.moves.len();
    table.script("dragon 3,0; dragon 4,0");
    assert_eq!(undo(&table, [PERSON, COMPUTER]), Some(Undo { keep, is_takeback: false }));

    table.script("dragon 5,0; dragon 6,0");
    assert_eq!(
        undo(&table, [COMPUTER, PERSON]),
        Some(Undo { keep: turn_start, is_takeback: true })
    );
    assert_eq!(undo(&table, [PERSON, COMPUTER]), Some(Undo { keep, is_takeback: true }));
}

#[test]
fn a_turn_starts_at_the_offer_of_the_abbey() {
    let mut table = Table::stacked("abbey-mayor", &format!("{HOLE_DECK} base-U base-U"), "");
    table.lay(HOLE);
    let keep = table.moves.len();
    let mut declined = table.clone();
    declined.script("pass");
    assert_eq!(undo(&declined, [PERSON; 2]), Some(Undo { keep, is_takeback: true }));

    table.script("abbey 0,1");
    assert_eq!(undo(&table, [PERSON; 2]), Some(Undo { keep, is_takeback: false }));
    table.script("figure meeple 0,1 monastery");
    assert_eq!(undo(&table, [PERSON; 2]), Some(Undo { keep, is_takeback: true }));
}

#[test]
fn a_scene_states_the_dragon_the_fairy_the_abbeys_and_the_barns() {
    let text = r#"Scene(
        format: 1,
        players: [Red, Blue],
        rules: ["farmers", "princess-dragon", "abbey-mayor"],
        deck: ["base-U", "base-B", "base-U", "dragon-19"],
        script: [
            "tile 1,0 0", "figure meeple 1,0 road:E", "tile 0,1 0", "pass",
            "tile 2,0 0", "fairy 1,0 road:E", "tile 1,1 0", "barn 1,1",
        ],
        outcome: (
            scores: [1, 0],
            figures: ["0 meeple 1,0 road:E"],
            dragon: "1,1",
            fairy: "0 meeple 1,0 road:E",
            abbeys: [0, 1],
            barns: ["1 1,1"],
        ),
    )"#;
    Scene::from_text(text).unwrap();
    for key in ["dragon", "fairy", "abbeys", "barns"] {
        let fault = Scene::from_text(&text.replace(&format!("{key}:"), "//")).unwrap_err();
        assert!(fault.to_string().contains(key), "{fault}");
    }
}

#[test]
fn undoing_a_hill_is_no_take_back_since_nobody_has_seen_what_it_buried() {
    let mut table = Table::stacked("hills-sheep", "hills-15 base-C base-B base-U", "");
    table.script("tile 1,0 90");
    assert_eq!(table.game.tiles_left(), 2);
    assert_eq!(undo(&table, [PERSON; 2]), Some(Undo { keep: 0, is_takeback: false }));
}

#[test]
fn a_sheep_or_an_animal_that_was_shown_makes_an_undo_a_take_back() {
    // The last tile has been drawn, so the token is all that is new.
    let mut table = Table::stacked("hills-sheep", "base-B", "");
    table.script("tile 0,1 0; figure shepherd 0,1 field:NNW");
    assert_eq!(undo(&table, [PERSON; 2]), Some(Undo { keep: 0, is_takeback: true }));

    let mut table = Table::stacked("big-top", "circus-06", "");
    table.lay("0,1 0");
    assert_eq!(undo(&table, [PERSON; 2]), Some(Undo { keep: 0, is_takeback: true }));
}

#[test]
fn a_bid_is_taken_back_freely_and_the_bazaar_that_showed_the_lots_is_not() {
    let mut table = Table::stacked("bazaars", "bridges-06 base-U base-V base-B", "");
    table.script("tile 0,1 0");
    assert_eq!(undo(&table, [PERSON, COMPUTER]), Some(Undo { keep: 0, is_takeback: true }));
    table.script("lot base-U; bid 2; bid 40; buy");
    assert_eq!(undo(&table, [PERSON, COMPUTER]), Some(Undo { keep: 3, is_takeback: false }));
}
