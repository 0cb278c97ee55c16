//! A preview against the move played with the real dealer.

use super::at_decisions;
use crate::common::Table;
use lazaret::{
    rules::{Decision, Event, Figure, Game, Homecoming, Move, Occasion, TestCard},
    view::assist::Preview,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// Shows `check` a few previews of each decision, with the table before and after the move.
fn with_previews(games: u64, mut check: impl FnMut(&Table, &Preview, Table)) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    at_decisions(games, 1, |table| {
        for &choice in table.game.moves().sample(&mut rng, 2) {
            let preview = Preview::of(&table.game, choice);
            let mut after = table.clone();
            after.events.clear();
            after.play(choice);
            let is_supply_empty =
                matches!(after.game.decision(), Some(Decision::Lift | Decision::Cure));
            assert_eq!(preview.taken.is_some(), is_supply_empty, "{choice}");
            preview.taken.into_iter().for_each(|taken| after.play(taken));
            check(table, &preview, after);
        }
    });
}

fn ends_half_turn(event: &Event) -> bool {
    match event {
        Event::Scored(scoring) => scoring.occasion == Occasion::Final,
        _ => matches!(event, Event::TurnBegan(_) | Event::SecondHalfBegan | Event::GameEnded),
    }
}

fn this_half_turn(table: &Table) -> impl Iterator<Item = &Event> {
    table.events.iter().take_while(|event| !ends_half_turn(event))
}

fn tests(table: &Table) -> impl DoubleEndedIterator<Item = (Figure, TestCard)> {
    table.events.iter().filter_map(|event| match *event {
        Event::FigureTested(figure, card) => Some((figure, card)),
        _ => None,
    })
}

fn is_everyone_healthy(table: &Table) -> bool {
    tests(table).all(|(_, card)| card == TestCard::Negative)
}

#[test]
fn those_foretold_are_tested_at_the_odds_of_the_cards_left() {
    const PILE: [usize; 3] = [20, 9, 1];
    let mut tested = 0;
    with_previews(12, |before, preview, after| {
        assert_eq!(
            Vec::from_iter(preview.at_risk.iter().map(|it| it.0)),
            Vec::from_iter(tests(&after).map(|(figure, _)| figure))
        );
        tested += preview.at_risk.len();

        let size: usize = PILE.iter().sum();
        let since_shuffle = tests(before).count() % size;
        for ((&card, copies), &(name, odds)) in TestCard::ALL.iter().zip(PILE).zip(&preview.odds) {
            assert_eq!(name, card.name());
            let used = tests(before).rev().take(since_shuffle).filter(|it| it.1 == card).count();
            assert_eq!(odds, (copies - used) as f32 / (size - since_shuffle) as f32);
        }
    });
    assert!(tested > 0);
}

#[test]
fn those_foretold_go_home() {
    use Homecoming::*;
    let mut sent_home = 0;
    with_previews(12, |_, preview, after| {
        // The hidden animal's points may call the black dragon.
        let has = |is_it: fn(&Event) -> bool| after.events.iter().any(is_it);
        if has(|it| matches!(it, Event::BlackDragonJumped(_)))
            && has(|it| matches!(it, Event::BigTop(_)))
        {
            return;
        }
        let gone = this_half_turn(&after).filter_map(|event| match *event {
            Event::FigureReturned(
                figure,
                Flea | Stranded | Dragon | Princess | Challenge | BlackDragon | Waylaid | Withdrawn
                | Haunted | Forfeited,
            ) => Some(figure),
            _ => None,
        });
        let gone: Vec<_> = gone.collect();
        // A positive test may strand a builder or a pig as well.
        assert!(preview.sent_home.iter().all(|figure| gone.contains(figure)));
        assert!(preview.sent_home == gone || !is_everyone_healthy(&after), "{:?}", after.events);
        sent_home += preview.sent_home.len();
    });
    assert!(sent_home > 0);
}

fn is_forced_raid(choice: Move) -> bool {
    use Move::*;
    matches!(choice, Dragon(_) | BlackDragon(_) | Haunt(..) | Withdraw(..) | Swap(..) | Quarter(_))
}

/// It is the first part of a move, and the rest is the player's to choose.
fn is_first_part(choice: Move) -> bool {
    matches!(choice, Move::Send(..) | Move::Offer(..))
}

/// A pass or else the last move listed that, tried out, tests nobody and sends nobody home.
fn harmless_move(game: &Game) -> Option<Move> {
    let is_harmless = |&choice: &Move| {
        let mut after = game.clone();
        after.apply(choice, &mut ()).unwrap();
        if matches!(after.decision(), Some(Decision::Lift | Decision::Cure)) {
            after.apply(after.moves()[0], &mut ()).unwrap();
        }
        after.figures().count() == game.figures().count()
            && after.courier() == game.courier()
            && after.figures_to_test().is_empty()
    };
    let moves = game.moves().into_iter().rev();
    moves.filter(|it| !matches!(it, Move::Flee(..) | Move::Haunt(..))).find(is_harmless)
}

#[test]
fn the_points_letter_and_goods_come_if_all_stay_healthy_and_undisturbed() {
    let (mut points, mut letters, mut goods) = (0, 0, 0);
    with_previews(16, |before, preview, mut after| {
        let choice = after.moves[before.moves.len()];
        // A declined abbey leads to a tile, which no preview can know.
        if after.events.iter().any(|it| matches!(it, Event::TileDrawn(_) | Event::TileShown(_)))
            && !after.events.iter().any(ends_half_turn)
        {
            return;
        }
        while !after.events.iter().any(ends_half_turn) && after.game.drawn_tile().is_none() {
            let Some(choice) = harmless_move(&after.game) else { return };
            after.play(choice);
        }
        if !is_everyone_healthy(&after) || after.game.is_ending() {
            return;
        }
        let is_foretold = |event: &&Event| match event {
            Event::CourierEaten(_) => true,
            // The turn's points are no single step's doing.
            _ if is_forced_raid(choice) || is_first_part(choice) => false,
            // Nor can a preview know the animal, the sheep, the bids or the next tile's wheel.
            Event::Scored(it)
                if matches!(
                    it.occasion,
                    Occasion::Circus | Occasion::Flock | Occasion::Auction | Occasion::Wheel
                ) =>
            {
                false
            }
            Event::Scored(_)
            | Event::GoodsTaken(..)
            | Event::OutbreakBegan(_)
            | Event::SecondHalfEarned => true,
            _ => matches!(event, Event::DragonSummoned { .. } | Event::DragonWoke(_)),
        };
        let real = this_half_turn(&after).filter(is_foretold);
        assert_eq!(
            Vec::from_iter(preview.outcome.iter().filter(is_foretold)),
            Vec::from_iter(real),
            "{choice}, and then {:?}",
            &after.moves[before.moves.len()..]
        );
        for event in &preview.outcome {
            match event {
                Event::Scored(scoring) if scoring.occasion == Occasion::Letter => letters += 1,
                Event::Scored(_) => points += 1,
                Event::GoodsTaken(..) => goods += 1,
                _ => {}
            }
        }
    });
    assert!(points > 0 && letters > 0 && goods > 0, "{points}, {letters}, {goods}");
}
