//! The greedy player, who is the yardstick for the others.

use lazaret::{bot::Bot, rules::Setup};
use proptest::prelude::*;

use crate::common::{Table, any_setup, cases, everything, random_game};

proptest! {
    #![proptest_config(cases(3))]

    #[test]
    fn it_answers_every_decision(setup in any_setup()) {
        let mut table = Table::new(&setup);
        while table.step(Bot::Greedy).is_some() {}
        prop_assert!(table.game.is_over());
    }
}

#[test]
fn lift_and_cure_have_a_sensible_answer() {
    let mut answered = Vec::new();
    for seed in 0..10 {
        random_game(&Setup::new(3, everything(), seed), |table| {
            if let Some(answer) = lazaret::bot::sensible(&table.game) {
                assert!(table.game.moves().contains(&answer));
                answered.push(answer.verb());
            }
        });
    }
    answered.sort_unstable();
    answered.dedup();
    assert_eq!(answered, ["cure", "lift"]);
}
