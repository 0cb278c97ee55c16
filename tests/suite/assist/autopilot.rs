//! What is answered for the player, and what never is.

use std::collections::BTreeSet;

use lazaret::{
    assist::{Routine, is_threatened, pass_ends_turn, routine},
    bot::Bot,
    rules::{Decision, Event, Figure, Game, Move, Square},
};

use super::at_decisions;
use crate::common::Table;

fn passed(table: &Table) -> Table {
    let mut after = table.clone();
    after.events.clear();
    after.play(Move::Pass);
    after
}

fn is_same_turn(before: &Game, after: &Game) -> bool {
    !after.is_over() && after.turn_number() == before.turn_number()
}

/// The figures that could flee now, and that a pass does not bring home with their points.
fn left_standing(table: &Table) -> Vec<Figure> {
    let (moves, after) = (table.game.moves(), passed(table));
    let is_scored = |figure: &Figure| {
        after.events.iter().any(|it| matches!(it, Event::FigureReturned(own, _) if own == figure))
    };
    let can_flee = |figure: &Figure| {
        figure.owner == table.game.active_seat()
            && moves.contains(&Move::Flee(figure.kind, figure.spot))
    };
    table.game.figures().filter(|it| can_flee(it) && !is_scored(it)).collect()
}

#[test]
fn a_decision_is_routine_exactly_when_nothing_is_at_stake() {
    let (mut takes, mut passes, mut ends, mut waits) = (0, 0, 0, 0);
    at_decisions(30, 1, |table| {
        let (game, moves) = (&table.game, table.game.moves());
        let is_only_flight = moves.iter().all(|it| matches!(it, Move::Flee(..) | Move::Pass));
        let is_in_danger = |figure: &Figure| is_threatened(game, figure.spot.square);
        if matches!(game.decision(), Some(Decision::Lift | Decision::Cure)) {
            assert!(matches!(routine(game), Some(Routine::Take(it)) if moves.contains(&it)));
            takes += 1;
        } else if let [only @ Move::Dragon(_)] = moves[..] {
            assert_eq!(routine(game), Some(Routine::Take(only)));
        } else if !is_only_flight {
            assert_eq!(routine(game), None);
        } else if is_same_turn(game, &passed(table).game) {
            assert_eq!(routine(game), Some(Routine::PassAtOnce));
            passes += 1;
        } else if left_standing(table).iter().any(is_in_danger) {
            assert_eq!(routine(game), None);
            waits += 1;
        } else {
            assert_eq!(routine(game), Some(Routine::EndTurn));
            ends += 1;
        }
    });
    assert!(takes > 0 && passes > 0 && ends > 0 && waits > 0);
}

#[test]
fn a_pass_ends_the_turn_when_it_is_said_to() {
    at_decisions(12, 1, |table| {
        if table.game.moves().contains(&Move::Pass) {
            let goes_on = is_same_turn(&table.game, &passed(table).game);
            assert_eq!(pass_ends_turn(&table.game), !goes_on);
        }
    });
}

/// Every tile that a flea came to, or could have, while the rivals played on at random.
fn within_the_rivals_reach(table: &Table) -> BTreeSet<Square> {
    let (mut round, mut reached) = (passed(table), BTreeSet::new());
    while !round.game.is_over() && round.game.active_seat() != table.game.active_seat() {
        reached.extend(round.game.moves().into_iter().filter_map(|choice| match choice {
            Move::Flea(square) => Some(square),
            _ => None,
        }));
        round.step(Bot::Random);
    }
    reached
}

#[test]
fn no_rival_can_put_a_flea_on_a_square_that_was_not_threatened() {
    let mut reached = 0;
    at_decisions(20, 1, |table| {
        let game = &table.game;
        if !game.outbreaks().is_empty()
            && game.moves().contains(&Move::Pass)
            && pass_ends_turn(game)
        {
            for square in within_the_rivals_reach(table) {
                assert!(is_threatened(game, square), "{square} in turn {}", game.turn_number());
                reached += 1;
            }
        }
    });
    assert!(reached > 0);
}
