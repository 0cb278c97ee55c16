//! What holds of every computer player.

use std::sync::atomic::AtomicBool;

use lazaret::{
    bot::{Bot, Budget, Limits},
    rules::{Dealer, Game, Move, Setup},
};
use proptest::prelude::*;

use crate::common::{Table, any_setup, cases, everything, random_game};

fn think(bot: Bot, game: &Game, iterations: u32, threads: usize) -> Option<Move> {
    let budget = Budget::Iterations(iterations);
    bot.think(game, 9, &Limits { budget, threads, stop: &AtomicBool::new(false) })
}

proptest! {
    #![proptest_config(cases(4))]

    #[test]
    fn each_level_answers_every_decision(setup in any_setup()) {
        random_game(&setup, |table| {
            let bot = Bot::ALL[table.moves.len() % Bot::ALL.len()];
            let choice = think(bot, &table.game, 0, 1);
            assert!(choice.map_or(table.game.is_over(), |it| table.game.moves().contains(&it)));
        });
    }
}

#[test]
fn no_level_plays_differently_when_only_the_hidden_order_differs() {
    const SHARED_MOVES: usize = 90;
    let setup = Setup::new(2, everything(), 3);
    let mut seen = Table::new(&setup);
    while seen.moves.len() < SHARED_MOVES {
        seen.step(Bot::Random);
    }

    // A second game, dealt alike as far as the first has shown, and differently from there.
    let drawn = seen.dealer.deck().len() - seen.game.tiles_left();
    let mut twin = setup.clone();
    twin.seed += 1;
    let rest = Dealer::shuffled(&seen.game, twin.seed);
    twin.deck = Some([&seen.dealer.deck()[..drawn], rest.deck()].concat());
    twin.tests = seen.dealer.tests()[..seen.game.draws() - drawn].to_vec();
    let mut twin = Table::new(&twin);
    seen.moves.iter().for_each(|&answer| twin.play(answer));
    assert_ne!(twin.dealer.deck(), seen.dealer.deck());
    assert_ne!(twin.dealer.tests(), seen.dealer.tests());

    assert!(twin.game == seen.game, "a game holds nothing of the hidden order");
    for &bot in Bot::ALL {
        let choose = |table: &Table| think(bot, &table.game, 48, 1);
        assert_eq!(choose(&twin), choose(&seen), "{}", bot.name());
    }
}
