//! The greedy player, who is the yardstick for the others.

use lazaret::{
    bot::Bot,
    rules::{Decision, Draw, Game, Move, Seat, Setup, TestCard, Waiting},
};

use crate::common::{Table, all_but_dragon_and_abbey, in_random_games, random_game, untimed_move};

/// The definition, without a single short cut: the lead that the rest of this turn can be made to
/// give. It gives up, with `None`, once it has used all of `budget`.
fn best_lead(mut game: Game, seat: Seat, budget: &mut u32) -> Option<f64> {
    *budget = budget.checked_sub(1)?;
    game.run_steps(&mut ());
    match game.waiting() {
        Waiting::Decision(_) => game.moves().into_iter().try_fold(f64::MIN, |best, answer| {
            Some(best.max(best_lead(after(&game, answer), seat, budget)?))
        }),
        Waiting::Draw(Draw::TestCard) => {
            let copies = |card: &TestCard| f64::from(game.test_cards_left(*card));
            let left: f64 = TestCard::ALL.iter().map(copies).sum();
            let weigh = |card: &TestCard| {
                let mut tested = game.clone();
                tested.draw_test_card(*card, &mut ()).unwrap();
                Some(copies(card) / left * best_lead(tested, seat, budget)?)
            };
            TestCard::ALL.iter().filter(|card| copies(card) > 0.0).map(weigh).sum()
        }
        _ => {
            let mut scores = game.projected_scores()[..game.players()].to_vec();
            let own = scores.remove(seat);
            Some(f64::from(own - scores.into_iter().max().unwrap()))
        }
    }
}

fn after(game: &Game, answer: Move) -> Game {
    let mut copy = game.clone();
    copy.apply(answer, &mut ()).unwrap();
    copy
}

/// Compares its choice with the definition, unless the turn branches too widely for that.
fn compare(game: &Game) -> Option<Decision> {
    const BUDGET: u32 = 600;
    let seat = game.decider()?;
    let best = best_lead(game.clone(), seat, &mut { BUDGET })?;
    let choice = untimed_move(Bot::Greedy, game, 0).unwrap();
    let reached = best_lead(after(game, choice), seat, &mut { BUDGET }).unwrap();
    assert!(best - reached < 1e-4, "`{choice}` leads by {reached}, not by {best}");
    game.decision()
}

/// With the Dragon and the Abbey it departs from the definition on purpose.
#[test]
fn its_short_cuts_lose_no_points() {
    use Decision::*;
    let mut compared = Vec::new();
    for (players, rules) in [
        (2, all_but_dragon_and_abbey()),
        (3, "farmers,covid-early,courier-no-tiles,courier-lines,phantom".parse().unwrap()),
        (4, "farmers,plague".parse().unwrap()),
    ] {
        random_game(&Setup::new(players, rules, 5), |table| compared.extend(compare(&table.game)));
    }
    for decision in [Tile, Infect, Figure, Phantom, Plague, Lift, Refuge] {
        assert!(compared.contains(&decision), "no `{decision}` was compared");
    }
    in_random_games("farmers,covid-early", 20, |played| {
        played.after.decision() == Some(Cure) && compare(played.after).is_some()
    });
}

#[test]
fn it_keeps_a_figure_that_would_gain_nothing() {
    let mut table = Table::stacked("farmers", "base-U base-U base-U", "");
    table.script("tile 1,0 0; figure meeple 1,0 road:E; tile 2,0 0");
    assert_eq!(table.step(Bot::Greedy), Some(Move::Pass));
}

#[test]
fn it_infects_a_rival() {
    let mut table = Table::stacked("covid-early", "base-D base-D base-B", "");
    table.script("tile 2,0 0; infect 0,0 city:N; figure meeple 2,0 road:E; tile 3,0 0");
    assert_eq!(table.step(Bot::Greedy), "infect 0,0 road:E".parse().ok());
}

/// Stronger players are measured against this play. A change here voids those figures.
#[test]
fn its_play_is_pinned() {
    for (players, rules, scores) in [
        (2, "farmers", &[53, 66][..]),
        (2, "farmers,covid,courier,plague", &[84, 136]),
        (3, "farmers,abbot,river,inns-cathedrals,traders-builders,phantom", &[142, 168, 145]),
    ] {
        let mut setup = Setup::new(players, rules.parse().unwrap(), 1);
        setup.revision = lazaret::rules::Revision::First;
        let mut table = Table::new(&setup);
        while table.step(Bot::Greedy).is_some() {}
        assert_eq!(table.game.scores(), scores, "{rules}");
    }
}
