//! What a guest's page is sent, held against the rules and against the spectators' feed.

use std::collections::{BTreeMap, BTreeSet};

use lazaret::{
    rules::Move,
    view::{assist::Offer, text::Language},
};
use serde_json::{Value, json};

use super::rig::*;
use crate::{
    broadcast::rig::{Match, eventually},
    common::everything,
};

/// The value under this key, wherever it stands.
fn all<'a>(value: &'a Value, key: &str) -> Vec<&'a str> {
    match value {
        Value::Array(items) => items.iter().flat_map(|it| all(it, key)).collect(),
        Value::Object(fields) => fields
            .get(key)
            .and_then(Value::as_str)
            .into_iter()
            .chain(fields.values().flat_map(|it| all(it, key)))
            .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn every_decision_of_every_expansion_can_be_answered_and_previewed_in_whole_sentences() {
    let (mut decisions, mut pictures) = (BTreeMap::new(), BTreeSet::new());
    let table = Fixed::of(Match::new(4, everything(), 0).record);
    for made in 0.. {
        let Some(guest) = table.decider() else { break };
        let language = Language::ALL[made % Language::ALL.len()].code();
        let game = table.host.read(|host| host.game().clone());
        let legal = game.moves();
        // The game is long, so a decision that has become familiar is seldom looked at.
        let times = decisions.entry(game.decision().unwrap().name()).or_insert(0);
        *times += 1;
        if *times > 9 && *times % 50 > 0 {
            let choice = legal[made * 7 % legal.len()].to_string();
            assert_eq!(guest.play(&guest.get("seat")["revision"], &json!(choice)).0, 200);
            continue;
        }
        let view = guest.get(&format!("view?language={language}"));
        let offer = Offer::new(&game, &legal);
        let offered: Vec<_> =
            ["tools", "buttons"].iter().flat_map(|it| all(&view["offer"][it], "move")).collect();
        let marked = legal.iter().filter(|&&it| offer.marks(it)).map(Move::to_string);
        assert_eq!(BTreeSet::from_iter(offered.iter().map(|&it| it.to_owned())), marked.collect());
        assert!(view["offer"]["pass"].is_null() || legal.contains(&Move::Pass));
        assert!(!offered.is_empty() || !view["offer"]["pass"].is_null());

        let choice = offered
            .get(made * 7 % offered.len().max(1))
            .filter(|_| made % 5 > 0 || !offer.can_pass)
            .unwrap_or(&"pass");
        let preview =
            guest.get(&format!("preview?language={language}&move={}", choice.replace(' ', "+")));
        for answer in [&view, &preview] {
            assert!(!answer.to_string().contains("??"), "{answer}");
        }
        pictures.extend(
            [all(&view["offer"], "icon"), all(&view["offer"]["buttons"], "picture")]
                .concat()
                .into_iter()
                .map(String::from),
        );

        assert_eq!(guest.play(&view["revision"], &json!(choice)).0, 200);
    }
    let path = |name| format!("art/64/{name}.png");
    assert!(pictures.iter().all(|name| table.guests[0].client.get(&path(name)).0 == 200));
    assert!(decisions.len() >= 18, "{decisions:?}");
}

#[test]
fn a_view_brings_only_the_parts_that_have_changed_and_they_add_up_to_the_spectators_game() {
    let mut game = Match::new(2, everything(), 8);
    game.record.timeouts.push((100, 1));
    game.record.resignations.push((118, 1));
    let table = Fixed::of(game.play(120).play_to_a_tile().record.clone());
    let (guest, mut known) = (&table.guests[0], json!({}));
    for made in 0..60 {
        let have = known["prints"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .collect::<String>();
        let news = guest.get(&format!("view?have={have}"));
        assert_eq!(news.get("words").is_some(), made == 0);
        news.as_object().unwrap().iter().for_each(|(key, value)| known[key] = value.clone());
        assert_eq!(known, guest.get("view"));

        let moves = table.host.read(|host| host.record().moves.len());
        let feed = || guest.client.get(&format!("t/{}/state.json", guest.table)).1["game"].take();
        let feed = eventually("the feed", || {
            Some(feed()).filter(|it| it["history"]["moves"].as_array().unwrap().len() == moves)
        });
        for key in ["players", "legend", "turns"] {
            assert_eq!(known[key], feed[key], "{key}");
        }
        assert_eq!(
            (&known["tiles"], &known["pieces"]),
            (&feed["board"]["tiles"], &feed["board"]["pieces"])
        );
        table.host.with(|host| host.play(host.game().moves()[0])).unwrap();
    }
}

#[test]
fn a_tap_beside_the_marks_is_explained_and_only_the_decider_gets_previews() {
    let table = Fixed::of(Match::new(2, "farmers".parse().unwrap(), 1).record);
    let (asked, waiting) = (&table.guests[0], &table.guests[1]);
    let on_the_road = asked.get("preview?x=0.4&y=0&tool=0");
    assert_eq!(
        (&on_the_road["refusal"], &on_the_road["notes"][0]["title"]),
        (&"A tile already lies there.".into(), &"Road".into())
    );
    assert!(waiting.get("preview?x=0.4&y=0&tool=0")["refusal"].is_null());
    assert!(waiting.get("view")["offer"].is_null());
    for (guest, query, status) in [
        (waiting, "move=pass", 403),
        (asked, "move=pass", 422),
        (asked, "x=NaN&y=0", 400),
        (asked, "x=1e9&y=0", 400),
    ] {
        assert_eq!(
            guest.client.get(&guest.route(&format!("preview?{query}"))).0,
            status,
            "{query}"
        );
    }
}
