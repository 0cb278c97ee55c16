//! Whatever a game can bring up has words in every language.

use std::{collections::HashSet, mem::discriminant};

use crate::common::{Table, everything, random_game};
use fluent_bundle::FluentArgs;
use lazaret::{
    record::{Controller, Player, Record, Scene},
    rules::{Decision, Event, MAX_PLAYERS, MIN_PLAYERS, MoveError, Rule, RuleSet, Setup},
    view::{
        assist::{Preview, Stake},
        text::{BROKEN, Language, Line, Texts, chronicle_lines},
    },
};

#[track_caller]
fn in_every_language(say: impl Fn(&Texts) -> Vec<String>) {
    for texts in Language::ALL.map(Texts::new) {
        let sentences = say(&texts);
        assert!(!sentences.is_empty());
        for text in sentences {
            assert!(!text.is_empty() && !text.contains(BROKEN), "{:?}: {text}", texts.language());
        }
    }
}

fn replayed(record: &Record) -> Table {
    let mut table = Table::new(&record.setup);
    record.moves.iter().for_each(|&answer| table.play(answer));
    table
}

fn nameless_players() -> Vec<Player> {
    Player::seated([Controller::Human; MAX_PLAYERS])
}

#[test]
fn rules_controllers_and_colours_have_names() {
    in_every_language(|texts| {
        let ids = |rule| ["", "-about"].map(|ending| format!("rule-{rule}{ending}"));
        (Rule::ALL.iter().flat_map(ids).map(|id| texts.format(&id, None)))
            .chain([RuleSet::default(), everything()].map(|rules| texts.rules(rules)))
            .chain(Controller::all().map(|controller| texts.controller(controller)))
            .chain(nameless_players().iter().map(|player| texts.player(player)))
            .chain([texts.refusal(MoveError::WrongDecision(Decision::Tile))])
            .collect()
    });
}

#[test]
fn scenes_and_each_step_of_the_lessons_have_texts() {
    let mut ids = Vec::new();
    for name in Scene::names() {
        let Some(lesson) = name.strip_prefix("lessons/") else {
            ids.push(format!("scene-{name}"));
            continue;
        };
        ids.extend(["", "-about", "-end"].map(|ending| format!("lesson-{lesson}{ending}")));
        let scene = Scene::named(name).unwrap();
        let mut table = replayed(&scene.record);
        for (number, &answer) in (1..).zip(&scene.script) {
            if table.game.decider() == Some(0) {
                ids.push(format!("lesson-{lesson}-{number}"));
            }
            table.play(answer);
        }
    }
    in_every_language(|texts| ids.iter().map(|id| texts.format(id, None)).collect());
}

#[test]
fn every_kind_of_event_has_its_lines() {
    const KINDS: usize = 30;
    let game = |seed| {
        let players = MIN_PLAYERS + seed % (MAX_PLAYERS - MIN_PLAYERS + 1);
        random_game(&Setup::new(players, everything(), seed as u64), |_| {})
    };
    let scenes = Scene::names().map(|name| replayed(&Scene::named(name).unwrap().played()));
    let played = (0..20).map(game).chain(scenes).flat_map(|table| table.events);
    // Random players run out of figures before the test cards run out.
    let events: Vec<_> = played.chain([Event::CardsReshuffled]).collect();
    let kinds: HashSet<_> = events.iter().map(discriminant).collect();
    assert!(kinds.len() >= KINDS, "only {kinds:?} arose");
    in_every_language(|texts| {
        let mut said = Vec::new();
        for event in &events {
            said.extend(
                chronicle_lines(texts, &nameless_players(), [].iter(), event)
                    .into_iter()
                    .map(|line| line.text),
            );
            if let Event::Scored(scoring) = event {
                said.extend(scoring.awards.iter().map(|award| texts.items(&award.items)));
            }
        }
        said
    });
}

/// The English log of a scene's script, as `SEAT TEXT POINTS`.
fn log_of(name: &str) -> Vec<String> {
    let (scene, texts) = (Scene::named(name).unwrap(), Texts::new(Language::English));
    let (events, start) = (replayed(&scene.played()).events, replayed(&scene.record).events.len());
    let write = |line: Line| {
        let seat = line.seat.map_or("-".into(), |seat| seat.to_string());
        let points = line.points.map(|points| format!(" +{points}")).unwrap_or_default();
        format!("{seat} {}{points}", line.text)
    };
    let players = &scene.record.players;
    let lines =
        |at: usize| chronicle_lines(&texts, players, events[..at].iter().rev(), &events[at]);
    (start..events.len()).flat_map(lines).map(write).collect()
}

#[test]
fn the_log_says_who_did_what_to_whom_and_nothing_of_a_plain_tile() {
    let log = log_of("lessons/plague");
    assert_eq!(log[0], "- Outbreak 1 begins");
    assert!(log.contains(&"1 Red’s flea sends Blue’s Monk home".into()), "{log:#?}");
}

#[test]
fn a_hunt_is_logged_by_who_steers_and_the_fairys_point_once() {
    let hunt = ["- The dragon goes hunting", "1 Steers the dragon", "0 Steers the dragon"];
    assert_eq!(log_of("dragon-fairy"), [&hunt[..], &["0 The fairy’s gift +1"]].concat());
}

#[test]
fn a_wagons_move_and_its_letter_are_logged_once() {
    assert_eq!(
        log_of("abbey-wagon-letter"),
        [
            "0 Completed road +2",
            "- A scored wagon rolls on",
            "0 Wagon placed",
            "- The courier moves",
            "0 Gets a letter of thanks +2",
        ]
    );
}

#[test]
fn the_log_names_an_abbey_and_says_why_a_mayor_gets_nothing() {
    assert_eq!(log_of("abbey-infected")[0], "1 Founds an abbey");
    assert_eq!(log_of("abbey-mayor"), ["- A mayor without a pennant scores nothing"]);
}

#[test]
fn the_choices_of_random_games_and_their_previews_have_sentences() {
    const VERBS: usize = 15;
    let mut choices = Vec::new();
    let mut note = |table: &Table| {
        let mut moves = table.game.moves();
        moves.dedup_by_key(|choice| choice.verb());
        choices.extend(
            moves
                .into_iter()
                .map(|it| (it, Stake::of(&table.game, it), Preview::of(&table.game, it))),
        );
    };
    for seed in 0..4 {
        random_game(&Setup::new(MAX_PLAYERS, everything(), seed), &mut note);
    }
    // Random players seldom use up the infection tokens.
    note(&replayed(&Scene::named("covid-cure").unwrap().record));
    let verbs: HashSet<_> = choices.iter().map(|(choice, ..)| choice.verb()).collect();
    assert!(verbs.len() >= VERBS, "only {verbs:?} arose");
    let players = nameless_players();
    in_every_language(|texts| {
        let mut said = Vec::new();
        for (choice, stake, preview) in &choices {
            said.push(texts.choice(*choice));
            said.extend(
                texts.preview(*choice, stake, preview, &players).into_iter().map(|it| it.1),
            );
        }
        said
    });
}

#[test]
fn a_name_that_looks_like_markup_stays_text() {
    const NAME: &str = "{ $x } <b>";
    let player = Player { name: NAME.into(), ..nameless_players().remove(0) };
    for texts in Language::ALL.map(Texts::new) {
        let arguments = FluentArgs::from_iter([("player", texts.player(&player))]);
        let banner = texts.format("banner-turn", Some(&arguments));
        assert!(banner.contains(NAME), "{banner}");
    }
}
