//! The Dragon and the Abbey by mouse and pad.

use std::{collections::BTreeSet, time::Duration};

use super::rig::{Hand, Rig, people};
use crate::common::{everything, random_game};
use bevy::{input::gamepad::GamepadRumbleRequest, prelude::*};
use lazaret::{
    app::{
        board::View,
        common::Action,
        input::{Holder, Seating},
    },
    record::Record,
    rules::{Game, Move, Setup, Square},
    view::{
        assist::Offer,
        expansions::{abbey_mayor, princess_dragon},
    },
};

/// A game of three that has come to a position of which something holds.
fn game_where(is_wanted: impl Fn(&Game) -> bool) -> Record {
    let found = (0..50).find_map(|seed| {
        let (setup, mut moves) = (Setup::new(3, everything(), seed), None);
        random_game(&setup, |table| {
            if moves.is_none() && is_wanted(&table.game) {
                moves = Some(table.moves.clone());
            }
        });
        Some(Record { moves: moves?, ..people(setup) })
    });
    found.expect("the position never arose")
}

#[test]
fn each_kind_of_move_is_made_with_a_click() {
    let mut rig = Rig::new();
    rig.set(|settings| settings.confirm_turns = true);
    let mut verbs = BTreeSet::new();
    for tool in [
        princess_dragon::DRAGON,
        princess_dragon::FAIRY,
        princess_dragon::PRINCESS,
        princess_dragon::PORTAL,
        abbey_mayor::ABBEY,
        abbey_mayor::WAGON,
        abbey_mayor::BARN,
    ] {
        rig.start(game_where(|game| {
            Offer::new(game, &game.moves()).groups.iter().any(|it| it.tool == tool)
        }));
        if rig.aim().cursor.tool() != Some(tool) {
            rig.click_widget(&tool.message("tool"));
        }
        rig.frames(2);
        rig.until("a still camera", |rig| rig.get::<View>().is_still());
        let (place, made) =
            (rig.aim().cursor.group().unwrap().places[0].clone(), rig.moves().len());
        rig.click(rig.pixel(place.at));
        assert!(place.moves.contains(&rig.moves()[made]), "{tool:?}");
        verbs.insert(rig.moves()[made].verb());
    }
    assert_eq!(verbs, ["abbey", "barn", "dragon", "fairy", "figure", "princess"].into());
}

#[test]
fn a_dragon_s_step_belongs_to_the_pad_of_the_seat_that_steers() {
    let mut rig = Rig::new();
    let pads = [(); 3].map(|()| rig.plug_in());
    rig.world().resource_mut::<Seating>().holders[..3]
        .copy_from_slice(&pads.map(|pad| Some(Holder::Pad(pad))));
    rig.start(game_where(|game| game.dragon_steps_left() == 6 && game.moves().len() == 4));
    let (active, dragon) = (rig.game().active_seat(), rig.game().dragon().unwrap());
    for (way, x, y) in
        [(Action::Up, 0, -1), (Action::Right, 1, 0), (Action::Down, 0, 1), (Action::Left, -1, 0)]
    {
        rig.tap(Hand::Pad(pads[active]), way);
        assert_eq!(
            rig.aim().cursor.chosen(),
            Some(Move::Dragon(Square::new(dragon.x + x, dragon.y + y)))
        );
    }
    rig.set(|settings| settings.confirm_turns = true);
    rig.world().resource_mut::<Messages<GamepadRumbleRequest>>().clear();
    let mut rumbles = rig.get::<Messages<GamepadRumbleRequest>>().get_cursor();
    rig.tap(Hand::Pad(pads[active]), Action::Confirm);
    let next = pads[(active + 1) % 3];
    let mut felt = Vec::new();
    for _ in 0..30 {
        felt.extend(rumbles.read(rig.get()).cloned());
        rig.frames(1);
    }
    assert!(
        matches!(felt[..], [GamepadRumbleRequest::Add { gamepad, duration, .. }] if gamepad == next && duration > Duration::ZERO)
    );

    assert_eq!(rig.game().dragon_steps_left(), 5);
    let made = rig.moves().len();
    for (pad, count) in [(pads[active], made), (next, made + 1)] {
        rig.tap(Hand::Pad(pad), Action::Confirm);
        assert_eq!(rig.moves().len(), count);
    }
}
