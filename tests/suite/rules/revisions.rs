//! What revision 2 corrected, each beside a save that the released game wrote under revision 1.

use std::path::Path;

use lazaret::{
    record::Record,
    rules::{
        Decision, Event, FigureKind, Game, Homecoming, Move, MoveError, Revision, Rule, RuleSet,
        Setup, TileKind,
    },
};

use crate::common::{Table, random_game};

fn sample(name: &str) -> Record {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/samples/revision-1/{name}.ron"));
    let record = Record::read(&path).unwrap();
    assert_eq!(record.setup.revision, Revision::First);
    assert_eq!(Record::from_text(&record.to_text()).unwrap(), record);
    record
}

/// A sample's first moves, as saved and under the latest revision.
fn both(name: &str, moves: usize) -> [Table; 2] {
    let record = sample(name);
    [Revision::First, Revision::LATEST].map(|revision| {
        let mut setup = record.setup.clone();
        setup.revision = revision;
        let mut table = Table::new(&setup);
        record.moves[..moves].iter().for_each(|&made| table.play(made));
        table
    })
}

fn tested(table: &Table) -> Vec<FigureKind> {
    let kind = |event: &Event| {
        if let Event::FigureTested(figure, _) = event { Some(figure.kind) } else { None }
    };
    table.events.iter().filter_map(kind).collect()
}

#[test]
fn the_wagon_draws_no_card() {
    let [old, new] = both("wagon", 3);
    assert_eq!((tested(&old), old.game.figures().count()), (vec![FigureKind::Wagon], 0));
    assert_eq!((tested(&new), new.game.figures().count()), (vec![], 1));
}

#[test]
fn a_builders_second_half_can_be_the_abbey_when_the_pile_is_empty() {
    for mut table in both("abbey", 14) {
        let asked = |game: &Game| (game.decider(), game.decision(), game.is_second_half());
        assert_eq!(table.game.tiles_left(), 0);
        assert_eq!(asked(&table.game), (Some(0), Some(Decision::Abbey), true));
        table.play(Move::Pass);
        assert_eq!(asked(&table.game), (Some(1), Some(Decision::Abbey), false));
    }
}

#[test]
fn the_plagues_moves_are_offered_before_the_hunt() {
    let [old, mut new] = both("hunt", 4);
    assert_eq!(old.game.decision(), Some(Decision::Dragon));
    assert_eq!(new.game.decision(), Some(Decision::Plague));
    assert_eq!(new.offered("flee"), ["flee meeple 1,0 road:E"]);
    new.play(Move::Pass);
    assert_eq!(new.game.decision(), Some(Decision::Dragon));
}

#[test]
fn the_princess_tells_different_knights_on_one_spot_apart() {
    let [old, new] = both("princess", 13);
    assert_eq!(old.offered("princess"), ["princess 0,-1 city:N"]);
    assert_eq!(old.refusal("princess 0 large 0,-1 city:N"), MoveError::NoKnight);
    assert_eq!(
        new.offered("princess"),
        ["princess 0 large 0,-1 city:N", "princess 0 meeple 0,-1 city:N"]
    );
    assert_eq!(new.refusal("princess 1 large 0,-1 city:N"), MoveError::NoKnight);
    let banished = |answer| {
        let mut table = new.clone();
        table.script(answer);
        table.events.iter().find_map(|event| match event {
            Event::FigureReturned(figure, Homecoming::Princess) => Some(figure.kind),
            _ => None,
        })
    };
    assert_eq!(banished("princess 0 large 0,-1 city:N"), Some(FigureKind::Large));
    assert_eq!(banished("princess 0,-1 city:N"), Some(FigureKind::Meeple));
}

#[test]
fn a_shuffled_deal_with_a_river_leaves_the_start_tile_in_the_box() {
    let start: TileKind = "base-D".parse().unwrap();
    let copies = |table: &Table| table.dealer.deck().iter().filter(|&&tile| tile == start).count();
    assert_eq!(both("river", 0).each_ref().map(copies), [4, 3]);
    let mut setup = Setup::new(2, RuleSet::new([Rule::River]).unwrap(), 0);
    setup.deck = Some(vec![start; 4]);
    assert_eq!(copies(&Table::new(&setup)), 4);
}

#[test]
fn every_game_of_the_first_revision_can_be_played_to_its_end() {
    for seed in 0..6 {
        let mut setup = Setup::new(3, crate::common::large_boxes(), seed);
        setup.revision = Revision::First;
        assert!(random_game(&setup, |_| ()).game.is_over());
    }
}
