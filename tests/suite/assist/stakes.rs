//! What a choice is said to do, against what it does, and where its mark stands.

use std::collections::BTreeSet;

use super::{at_decisions, cursor_for, in_epidemics};
use crate::common::Table;
use lazaret::{
    record::{Controller, Player, Scene},
    rules::{Decision, Event, FeatureKind, Figure, Game, Homecoming, Move, Square},
    view::{
        assist::{
            Fate, MARK_ROOM, Offer, Preview, Stake, Transfer, distance, spare_piece, square_at,
        },
        expansions::{covid, plague, princess_dragon},
        text::{Language, Texts},
    },
};

/// The table after a move and the spare piece that it needs, with those events alone.
fn made(table: &Table, choice: Move) -> Table {
    let mut after = table.clone();
    after.events.clear();
    after.play(choice);
    spare_piece(&after.game).into_iter().for_each(|spare| after.play(spare));
    after
}

fn those(stake: &Stake, fate: Fate) -> BTreeSet<lazaret::rules::FigureId> {
    stake.fates.iter().filter(|it| it.1 == fate).map(|it| it.0.id).collect()
}

/// Read off the fleas and outbreaks themselves.
fn is_in_reach(game: &Game, square: Square) -> bool {
    let is_beside = |other: Square| other.x.abs_diff(square.x) + other.y.abs_diff(square.y) == 1;
    let fleas = game.fleas().iter().map(|it| (it.square, it.active));
    let tokens: Vec<_> =
        fleas.chain(game.outbreaks().iter().map(|it| (it.square, it.active))).collect();
    tokens.iter().all(|it| it.0 != square) && tokens.iter().any(|it| it.1 && is_beside(it.0))
}

#[test]
fn a_spread_tests_or_sends_home_exactly_those_at_stake_and_the_suggested_one_nobody() {
    let (mut tested, mut sent_home, mut freed) = (0, 0, 0);
    in_epidemics(3, |table| {
        let offer = Offer::new(&table.game, &table.game.moves());
        for group in
            offer.groups.iter().filter(|it| [covid::INFECT, plague::SPREAD].contains(&it.tool))
        {
            for place in &group.places {
                let after = made(table, place.moves[0]);
                let hit = after.events.iter().filter_map(|event| match *event {
                    Event::FigureTested(figure, _)
                    | Event::FigureReturned(figure, Homecoming::Flea) => Some(figure.id),
                    _ => None,
                });
                let fate =
                    if group.tool == covid::INFECT { covid::TESTED } else { Fate::SENT_HOME };
                assert_eq!(those(&place.stake, fate), hit.collect());
                *(if fate == covid::TESTED { &mut tested } else { &mut sent_home }) +=
                    place.stake.fates.len();
                for it in place
                    .stake
                    .freed
                    .iter()
                    .filter(|it| it.is_certain && !table.game.is_complete(it.feature))
                {
                    let holders = after.game.appraise(it.feature).unwrap().awards;
                    assert_eq!(it.heirs, Vec::from_iter(holders.iter().map(|it| it.seat)));
                    freed += 1;
                }
            }
            let has_harmless = group.places.iter().any(|it| it.stake.is_empty());
            assert_eq!(
                group.suggestion().map(|it| it.stake.is_empty()),
                has_harmless.then_some(true)
            );
        }
    });
    assert!(tested > 0 && sent_home > 0 && freed > 0);
}

#[test]
fn a_refuge_endangers_and_a_lift_spares_by_the_reach_of_the_next_flea() {
    let (mut endangered, mut spared) = (0, 0);
    in_epidemics(8, |table| {
        let game = &table.game;
        let reach_after = |choice| {
            let mut after = game.clone();
            after.apply(choice, &mut ()).unwrap();
            let is_near = |it: &Figure| is_in_reach(&after, it.spot.square);
            after.figures().filter(is_near).map(|it| it.id).collect::<BTreeSet<_>>()
        };
        for choice in game.moves() {
            match choice {
                Move::Refuge(spot) => {
                    assert_eq!(!Stake::of(game, choice).is_empty(), is_in_reach(game, spot.square));
                    endangered += usize::from(is_in_reach(game, spot.square));
                }
                Move::Lift(_) => {
                    let at_risk: BTreeSet<_> =
                        game.moves().into_iter().flat_map(reach_after).collect();
                    let safe = &at_risk - &reach_after(choice);
                    assert_eq!(those(&Stake::of(game, choice), plague::SPARED), safe);
                    spared += safe.len();
                }
                _ => {}
            }
        }
    });
    assert!(endangered > 0 && spared > 0);
}

#[test]
fn no_two_marks_of_a_disease_overlap() {
    let mut most = 0;
    let mut check = |table: &Table| {
        let offer = Offer::new(&table.game, &table.game.moves());
        for group in offer
            .groups
            .iter()
            .filter(|it| it.tool.has_stakes() || it.tool == princess_dragon::PORTAL)
        {
            for (index, place) in group.places.iter().enumerate() {
                let nearest = group.places[..index].iter().map(|it| distance(it.at, place.at));
                assert!(nearest.fold(1.0, f32::min) >= MARK_ROOM, "{:?}", place.moves);
            }
            most = most.max(group.places.len());
        }
    };
    in_epidemics(4, &mut check);
    at_decisions(8, 2, &mut check);
    assert!(most > 30);
}

#[test]
fn with_the_supply_empty_an_arrow_leads_from_the_source_to_the_target() {
    let mut arrows = 0;
    in_epidemics(2, |table| {
        let Some(&flea @ Move::Flea(target)) = table.game.moves().first() else { return };
        let taken = Preview::of(&table.game, flea).taken;
        let squares = |it: Transfer| [it.from, it.to].map(square_at);
        let before = Transfer::of(&table.game, flea, taken).map(squares);
        let Some(lift @ Move::Lift(source)) = taken else { return assert_eq!(before, None) };
        let mut asked = table.clone();
        asked.play(flea);
        assert_eq!(before, Some([source, target]));
        assert_eq!(Transfer::of(&asked.game, lift, None).map(squares), before);
        arrows += 1;
    });
    assert!(arrows > 0);
}

#[test]
fn a_pad_starts_on_no_farmer_and_on_nothing_that_hurts_while_something_does_not() {
    let mut nowhere = 0;
    in_epidemics(4, |table| {
        let mut cursor = cursor_for(&table.game);
        cursor.start(&table.game);
        match cursor.chosen() {
            Some(Move::Figure(_, spot)) => assert_ne!(spot.part.kind, FeatureKind::Field),
            Some(Move::Infect(_) | Move::Flea(_)) if !cursor.place().unwrap().stake.is_empty() => {
                assert!(cursor.group().unwrap().places.iter().all(|it| !it.stake.is_empty()));
            }
            Some(_) => {}
            None => nowhere += 1,
        }
    });
    assert!(nowhere > 0);
}

#[test]
fn the_shoulders_go_round_the_choices_that_matter() {
    let mut longest = 0;
    in_epidemics(2, |table| {
        let mut cursor = cursor_for(&table.game);
        if table.game.decision() == Some(Decision::Infect) {
            let group = cursor.group().unwrap().clone();
            let weighty = group.places.iter().filter(|it| !it.stake.is_empty());
            let listed: BTreeSet<_> =
                weighty.chain(group.suggestion()).map(|it| it.moves[0]).collect();
            let visited =
                (0..listed.len()).map(|_| (cursor.cycle(true), cursor.chosen().unwrap()).1);
            assert_eq!(BTreeSet::from_iter(visited), listed);
            longest = longest.max(listed.len());
        }
    });
    assert!(longest > 2);
}

/// The English note on each move of a scene's script.
fn notes(name: &str) -> Vec<(Move, String)> {
    let (scene, texts) = (Scene::named(name).unwrap(), Texts::new(Language::English));
    let players = Player::seated([Controller::Human; 6]);
    let mut position = scene.record.position(usize::MAX);
    let note = |&choice: &Move| {
        let (stake, preview) =
            (Stake::of(&position.game, choice), Preview::of(&position.game, choice));
        let lines = texts.preview(choice, &stake, &preview, &players);
        position.play(choice).unwrap();
        (choice, lines.into_iter().map(|it| it.1).collect::<Vec<_>>().join("; "))
    };
    scene.script.iter().map(note).collect()
}

#[test]
fn a_tile_s_note_says_that_it_forces_a_spread_and_a_cure_s_note_speaks_of_no_test() {
    assert!(notes("covid-spread")[0].1.contains("you must spread it"));
    assert!(!notes("courier-letter")[0].1.contains("spread"));
    let (texts, players, mut cures) =
        (Texts::new(Language::English), Player::seated([Controller::Human; 6]), 0);
    in_epidemics(4, |table| {
        let Some(&cure @ Move::Cure(_)) = table.game.moves().first() else { return };
        let (stake, preview) = (Stake::of(&table.game, cure), Preview::of(&table.game, cure));
        let lines = texts.preview(cure, &stake, &preview, &players);
        assert!(
            lines.iter().all(|it| !it.1.contains("is tested") && !it.1.contains('%')),
            "{lines:?}"
        );
        cures += preview.at_risk.len();
    });
    assert!(cures > 0, "no cure was followed by a test");
}
