//! What must not reach a guest.

use lazaret::{online::Order, record::Record, view::text::Language};
use serde_json::{Value, json};

use super::rig::*;
use crate::{
    broadcast::{rig::Match, secrets::twin},
    common::everything,
};

/// All that any guest can be sent at this moment.
fn all_answers(record: &Record) -> Vec<String> {
    let table = Fixed::of(record.clone());
    let asked = table.decider().unwrap().state();
    let moves = asked["moves"].as_array().unwrap().iter().take(12);
    let previews =
        moves.map(|it| format!("preview?move={}", it.as_str().unwrap().replace(' ', "+")));
    let routes = [
        "seat?history",
        "view",
        "view?language=cs",
        "aids",
        "glance",
        "save",
        "preview?x=0&y=1&tool=0",
    ];
    let routes: Vec<_> = routes.map(String::from).into_iter().chain(previews).collect();
    let of_guest = |guest: &Guest| {
        let public =
            ["state.json", "story/en.json"].map(|name| format!("t/{}/{name}", guest.table));
        let paths = routes.iter().map(|name| guest.route(name)).chain(public);
        paths.map(|path| format!("{:?}", guest.client.get(&path))).collect::<Vec<_>>()
    };
    table.guests.iter().flat_map(of_guest).collect()
}

#[test]
fn games_that_differ_only_in_hidden_order_give_a_guest_identical_answers() {
    let mut game = crate::broadcast::secrets::game_with_secrets(14 * 55);
    for _ in 0..14 {
        let other = twin(game.play(55));
        assert_ne!(game.position.dealer.deck(), other.position.dealer.deck());
        let answers = all_answers(&game.record);
        assert!(answers == all_answers(&other.record), "after {} moves", game.record.moves.len());
        assert!(answers.iter().all(|it| !it.contains(&game.record.setup.seed.to_string())));
    }
    let history = &Fixed::of(game.record).guests[0].get("seat?history")["history"];
    assert!(
        [&history["cards"], &history["buried"]].iter().all(|it| !it[0].is_null()),
        "little was hidden"
    );
    assert_ne!(history["bags"], json!({}));
}

#[test]
fn a_game_that_moves_to_a_server_goes_on_from_where_it_was_with_the_rest_dealt_anew() {
    let (served, mut game) = (Served::new(), Match::new(2, everything(), 5));
    for moves in [0, 9, 150, 300] {
        let home = Fixed::of(game.play(moves).record.clone());
        let order = home.host.read(|host| json!(Order::for_game_of(host, Language::English)));
        assert!(!order.to_string().contains("seed"));
        let decks = [(); 2].map(|()| {
            let guests = served.client.table(order.clone());
            let facts = |guest: &Guest| {
                ["history", "moves", "scores", "left"]
                    .map(|key| guest.get("seat?history")[key].take())
            };
            assert_eq!(facts(&guests[0]), facts(&home.guests[0]));
            (0..40).for_each(|_| _ = guests.iter().find_map(Guest::step));
            guests[0].ask(json!({ "action": "resign" }));
            let save: Value = guests[0].get("save");
            Record::from_text(save.as_str().unwrap())
                .unwrap()
                .opening()
                .unwrap()
                .dealer
                .deck()
                .to_vec()
        });
        let mut sorted = [&decks[0][..], game.position.dealer.deck()]
            .map(|deck| Vec::from_iter(deck.iter().map(|it| it.id())));
        sorted.iter_mut().for_each(|deck| deck.sort_unstable());
        assert!(decks[0] != decks[1] && sorted[0] == sorted[1]);
    }
}
