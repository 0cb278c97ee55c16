//! What is answered for the player, and what never is.

use super::{at_decisions, in_epidemics};
use crate::common::Table;
use lazaret::{
    rules::{Decision, Game, Move},
    view::assist::{Mandate, Routine, Stake, pass_ends_turn, routine},
};

/// A player who has left nothing to the computer.
const NONE: Mandate =
    Mandate { takes_spare_pieces: false, spreads_harmlessly: false, wants_second_figure: true };

fn after(table: &Table, choice: Move) -> Table {
    let mut after = table.clone();
    after.play(choice);
    after
}

/// The market opens after the last turn, and under its number.
fn may_be_market(game: &Game) -> bool {
    game.tiles_left() == 0 && game.decision() == Some(Decision::Deploy)
}

fn is_same_turn(before: &Game, after: &Game) -> bool {
    !after.is_ending() && after.turn_number() == before.turn_number()
}

#[test]
fn without_a_mandate_nothing_is_answered_but_the_only_move_or_a_pass_on_flight() {
    let (mut forced, mut passes, mut ends, mut spares) = (0, 0, 0, 0);
    at_decisions(30, 1, |table| {
        let (game, moves) = (&table.game, table.game.moves());
        let is_only_flight = moves.iter().all(|it| matches!(it, Move::Flee(..) | Move::Pass));
        let goes_on = || is_same_turn(game, &after(table, Move::Pass).game);
        match routine(game, NONE) {
            Some(Routine::Forced(choice)) => {
                assert!(moves == [choice] || choice.to_string() == "stable", "{choice}");
                forced += 1;
            }
            Some(Routine::AtOnce(choice)) => {
                assert!(choice == Move::Pass && is_only_flight && goes_on());
                passes += 1;
            }
            Some(Routine::EndTurn) => {
                assert!(
                    is_only_flight && (!goes_on() || may_be_market(&after(table, Move::Pass).game))
                );
                ends += 1;
            }
            None => spares += usize::from(matches!(moves[0], Move::Lift(_) | Move::Cure(_))),
        }
    });
    assert!(forced > 0 && passes > 0 && ends > 0 && spares > 0);
}

#[test]
fn a_turn_ends_by_itself_only_if_no_flight_would_save_a_figure_from_the_next_flea() {
    let (mut ends, mut waits) = (0, 0);
    in_epidemics(10, |table| {
        let (game, moves) = (&table.game, table.game.moves());
        if !moves.contains(&Move::Pass)
            || !pass_ends_turn(game)
            || !matches!(moves[0], Move::Flee(..))
        {
            return;
        }
        let standing: Vec<_> = after(table, Move::Pass).game.figures().map(|it| it.id).collect();
        let saves = |&flight: &Move| {
            let fled = after(table, flight).game;
            let is_safe = |refuge| Stake::of(&fled, refuge).is_empty();
            Stake::of(game, flight).fates.iter().any(|(it, _)| standing.contains(&it.id))
                && fled.moves().into_iter().any(is_safe)
        };
        let has_cause = moves[..moves.len() - 1].iter().any(saves);
        assert_eq!(routine(game, NONE), (!has_cause).then_some(Routine::EndTurn));
        *(if has_cause { &mut waits } else { &mut ends }) += 1;
    });
    assert!(waits > 0 && ends > 4 * waits, "{ends} turns ended by themselves, and {waits} waited");
}

#[test]
fn a_harmless_spread_stands_for_the_flea_only_if_no_flea_would_touch_a_figure() {
    let (mut settled, mut asked) = (0, 0);
    in_epidemics(6, |table| {
        let (game, moves) = (&table.game, table.game.moves());
        if game.decision() != Some(Decision::Plague) || !matches!(moves[0], Move::Flea(_)) {
            return;
        }
        let touches =
            |it: &Move| game.figures().any(|figure| *it == Move::Flea(figure.spot.square));
        match routine(game, Mandate { spreads_harmlessly: true, ..NONE }) {
            Some(Routine::AtOnce(flea @ Move::Flea(_))) => {
                assert!(moves.contains(&flea) && !moves.iter().any(touches));
                settled += 1;
            }
            other => {
                assert!(other.is_none() && moves.iter().any(touches));
                asked += 1;
            }
        }
    });
    assert!(settled > 0 && asked > 0);
}

#[test]
fn a_mandate_answers_for_spare_pieces_and_for_a_phantom_who_was_not_asked_for() {
    let mut verbs = std::collections::BTreeSet::new();
    at_decisions(20, 1, |table| {
        let (game, mandate) =
            (&table.game, Mandate { takes_spare_pieces: true, ..Mandate::default() });
        if matches!(game.decision(), Some(Decision::Lift | Decision::Cure | Decision::Phantom)) {
            let Some(Routine::AtOnce(choice)) = routine(game, mandate) else {
                panic!("the player is asked")
            };
            assert!(game.moves().contains(&choice));
            verbs.insert(choice.verb());
        }
    });
    assert_eq!(verbs, ["cure", "lift", "pass"].into());
}

#[test]
fn a_pass_ends_the_turn_when_it_is_said_to() {
    at_decisions(12, 1, |table| {
        if table.game.moves().contains(&Move::Pass) {
            let (game, after) = (&table.game, after(table, Move::Pass).game);
            let is_right = pass_ends_turn(game) != is_same_turn(game, &after);
            assert!(
                is_right || may_be_market(&after),
                "{:?}, then {:?}",
                game.decision(),
                after.decision()
            );
        }
    });
}
