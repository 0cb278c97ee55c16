//! All that the front page lets one choose from.

use serde_json::{Value, json};

use crate::{
    broadcast::feed,
    host::TimeControl,
    record::{Bot, Controller, MAX_NAME, PlayerColour},
    rules::{Rule, RuleSet},
    view::{
        art::{Motif, Picture},
        expansions::boxes::presets,
        shelf::{Item, items},
        text::{Texts, id_of, t},
    },
};

const WORDS: &str = "front-add front-boxes front-clock front-create front-forget front-friend front-gone front-made \
    front-new front-play front-remove front-tables play-copied play-copy play-invite play-name play-share \
    setup-players setup-rules title-motto web-language web-lost";

/// Seconds, and the increment of a bank.
const CLOCKS: [(u64, Option<u64>); 9] = [
    (0, None),
    (30, None),
    (60, None),
    (120, None),
    (600, Some(10)),
    (900, Some(20)),
    (1800, Some(30)),
    (86_400, None),
    (3 * 86_400, None),
];

pub fn catalogue(texts: &Texts) -> Value {
    let names = |rules: RuleSet| Vec::from_iter(rules.iter().map(Rule::name));
    let preset = |(name, rules)| json!({ "title": t!(texts, format!("preset-{name}")), "rules": names(rules) });
    let rule_of = |item: &Item| item.switched(RuleSet::default(), true);
    let item = |item: &Item| {
        let name = item.rule.name();
        let rivals = items().filter(|other| !other.is_on(item.switched(rule_of(other), true)));
        json!({
            "title": t!(texts, format!("rule-{name}")),
            "about": t!(texts, format!("rule-{name}-about")),
            "rules": names(rule_of(item)),
            "excludes": Vec::from_iter(rivals.flat_map(|other| names(rule_of(other)))),
        })
    };
    let bots =
        Bot::ALL.iter().filter(|&&bot| bot != Bot::Random).map(|&bot| Controller::Computer(bot));
    let clock = |(seconds, increment)| {
        let control = TimeControl { seconds, increment };
        json!({ "title": texts.time_control(control), "clock": control })
    };
    json!({
        "language": texts.language().code(),
        "words": feed::words(texts, WORDS),
        "longest": MAX_NAME,
        "emblems": PlayerColour::ALL.map(|colour| Picture::from(Motif::Emblem(colour))),
        "colours": PlayerColour::ALL.map(|colour| t!(texts, id_of("colour", colour))),
        "computers": Vec::from_iter(bots.map(|it| json!({ "seat": it.name(), "title": texts.controller(it) }))),
        "presets": presets().map(preset),
        "items": Vec::from_iter(items().map(item)),
        "clocks": CLOCKS.map(clock),
    })
}
