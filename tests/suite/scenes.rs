//! Scenes and lessons. Reading a scene plays its script and compares the outcome with its file.

use lazaret::{
    record::{Record, Scene},
    rules::{Decision, Event, FigureKind, Game, Homecoming, Move, MoveError, TestCard},
};

fn scene(name: &str) -> Scene {
    Scene::named(name).unwrap_or_else(|error| panic!("{error}"))
}

/// The game after so many moves of a scene's script.
fn after(name: &str, moves: usize) -> Game {
    let scene = scene(name);
    scene.played().position(scene.record.moves.len() + moves).game
}

fn events_of_script(name: &str) -> Vec<Event> {
    let scene = scene(name);
    let events = scene.played().position(usize::MAX).events.into_iter();
    events.filter(|&(made, _)| made > scene.record.moves.len()).map(|(_, event)| event).collect()
}

fn cards_drawn(name: &str) -> Vec<(FigureKind, TestCard)> {
    let card = |event| match event {
        Event::FigureTested(figure, card) => Some((figure.kind, card)),
        _ => None,
    };
    events_of_script(name).into_iter().filter_map(card).collect()
}

fn refusal(mut game: Game, attempt: &str) -> MoveError {
    game.apply(attempt.parse().unwrap(), &mut ()).expect_err(attempt)
}

fn offered(game: &Game) -> Vec<String> {
    let mut moves: Vec<_> = game.moves().iter().map(Move::to_string).collect();
    moves.sort();
    moves
}

/// The ids of a Fluent file's messages, sorted.
fn message_ids(prefix: &str) -> Vec<&'static str> {
    let lines = lazaret::view::text::Language::English.sources().flat_map(str::lines);
    let messages = lines.filter(|line| line.starts_with(prefix));
    let mut ids: Vec<_> = messages.filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    ids.sort();
    ids
}

#[test]
fn every_scene_leads_to_its_outcome() {
    let faults = Scene::names().filter_map(|name| Scene::named(name).err());
    let faults: Vec<_> = faults.map(|fault| fault.to_string()).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_wrong_outcome_is_refused() {
    let text = include_str!("../../scenes/courier/courier-letter.ron");
    for (right, wrong, key) in [
        ("scores: [2, 0]", "scores: [3, 0]", "scores"),
        (r#"courier: "0,-1""#, r#"courier: "0,0""#, "courier"),
        (r#"figures: ["0 meeple 0,-1 city:E"],"#, "", "figures"),
    ] {
        let error = Scene::from_text(&text.replace(right, wrong)).unwrap_err();
        assert!(error.to_string().starts_with(&format!("the outcome says `{key}")), "{error}");
        assert!(error.valid_part().is_some_and(|position| position.moves.is_empty()));
    }
}

const WITH_BAGS: &str = r#"Scene(
    format: 2,
    revision: 2,
    players: [Red, Blue],
    rules: ["hills-sheep", "big-top", "bridges"],
    deck: ["circus-06", "circus-01-garden", "circus-10"],
    bags: {"sheep": ["3"], "animals": ["6"]},
    script: [
        "tile 0,1 0", "figure shepherd 0,1 field:NNW",
        "tile 1,0 0", "figure meeple 1,0 road:E",
        "tile 0,-1 180", "pass",
    ],
    outcome: (
        scores: [0, 6],
        figures: ["0 shepherd 0,1 field:NNW", "1 meeple 1,0 road:E"],
        flocks: ["0 3"],
        bridges: ["1,0 road:E"],
        big_top: "0,-1",
    ),
)"#;

#[test]
fn a_scene_stacks_the_bags_and_keeps_them_in_a_save() {
    let record = Scene::from_text(WITH_BAGS).unwrap().played();
    let saved = Record::from_text(&record.beginning(0).to_text()).unwrap();
    let again = Record { moves: record.moves.clone(), ..saved };
    assert_eq!(again.position(usize::MAX).events, record.position(usize::MAX).events);
}

#[test]
fn a_scene_with_wrong_tokens_or_without_its_new_pieces_is_refused() {
    for (right, wrong, message) in [
        (r#"["3"]"#, r#"["2"]"#, "the outcome says `flocks"),
        (r#"["6"]"#, r#"["5"]"#, "the outcome says `scores"),
        (r#"["3"]"#, r#"["ram"]"#, r#"`sheep` has no token "ram""#),
        (r#""animals""#, r#""beasts""#, r#"there is no bag "beasts""#),
        (r#""animals": ["6"]"#, r#""sheep": ["3"]"#, r#"the bag "sheep" is given twice"#),
        ("bridges:", "//", "the outcome says `bridges"),
        ("big_top:", "//", "the outcome says `big"),
    ] {
        let error = Scene::from_text(&WITH_BAGS.replace(right, wrong)).expect_err(message);
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn every_scene_can_be_played_on() {
    for name in Scene::names().filter(|&name| name != "lessons/farmers") {
        assert!(scene(name).played().position(usize::MAX).game.tiles_left() >= 15, "{name}");
    }
}

#[test]
fn an_unknown_name_gets_the_list() {
    let error = Scene::named("nothing").unwrap_err().to_string();
    assert!(Scene::names().all(|name| error.contains(name)), "{error}");
}

#[test]
fn every_scene_has_its_text() {
    let scenes = Scene::names().filter(|name| !name.starts_with("lessons/"));
    let wanted: Vec<_> = scenes.map(|name| format!("scene-{name}")).collect();
    assert_eq!(message_ids("scene-"), wanted);
}

#[test]
fn a_lesson_is_short_and_has_a_text_for_each_move_of_the_learner() {
    let mut wanted = Vec::new();
    for name in Scene::names().filter_map(|name| name.strip_prefix("lessons/")) {
        let path = format!("lessons/{name}");
        let is_learners = |number: &usize| after(&path, number - 1).decider() == Some(0);
        let numbers: Vec<_> = (1..=scene(&path).script.len()).filter(is_learners).collect();
        assert!((8..=14).contains(&numbers.len()), "{name} takes {} moves", numbers.len());
        wanted.extend(numbers.iter().map(|number| format!("lesson-{name}-{number}")));
        wanted.extend(["", "-about", "-end"].map(|ending| format!("lesson-{name}{ending}")));
    }
    wanted.sort();
    assert_eq!(
        message_ids("lesson-")
            .into_iter()
            .filter(|id| !["lesson-done", "lesson-next", "lesson-again"].contains(id))
            .collect::<Vec<_>>(),
        wanted
    );
}

#[test]
fn no_lesson_is_interrupted_by_a_tile_that_fits_nowhere() {
    for name in Scene::names().filter(|name| name.starts_with("lessons/")) {
        let is_discard = |event: &Event| matches!(event, Event::TileDiscarded(_));
        assert!(!events_of_script(name).iter().any(is_discard), "{name}");
    }
}

#[test]
fn the_covid_examples_draw_the_cards_that_the_rules_say() {
    assert_eq!(cards_drawn("covid-positive"), [(FigureKind::Meeple, TestCard::Positive)]);
    assert_eq!(cards_drawn("covid-spread"), []);
    assert_eq!(cards_drawn("covid-negative"), [(FigureKind::Meeple, TestCard::Negative)]);
    assert_eq!(cards_drawn("covid-garden-and-river"), [(FigureKind::Abbot, TestCard::Positive)]);
    assert_eq!(offered(&after("covid-spread", 1)), ["infect 0,0 city:N", "infect 0,0 road:E"]);
}

#[test]
fn a_pig_draws_its_card_before_it_is_stranded() {
    use FigureKind::{Builder, Meeple, Pig};
    use TestCard::{Death, Negative, Positive};
    let name = "covid-builder-and-pig";
    let cards = [(Meeple, Positive), (Pig, Negative), (Meeple, Negative), (Builder, Death)];
    assert_eq!(cards_drawn(name), cards);
    let is_stranded_pig = |event: &Event| matches!(event, Event::FigureReturned(figure, Homecoming::Stranded) if figure.kind == Pig);
    assert!(events_of_script(name).iter().any(is_stranded_pig));
}

#[test]
fn a_letter_worth_nothing_is_still_delivered() {
    let events = events_of_script("courier-cathedral");
    assert!(events.iter().any(|event| matches!(event, Event::LetterDelivered(_, 0))));
}

#[test]
fn the_phantom_is_kept_off_an_outbreak() {
    let game = after("plague-phantom", 1);
    assert_eq!(offered(&game), ["flee meeple 0,-1 city:E", "pass"]);
    assert_eq!(refusal(game, "figure phantom 1,0 city:N"), MoveError::Plagued);
}

#[test]
fn a_double_turn_has_one_flight_and_one_spread() {
    let name = "plague-double-turn";
    assert!(after(name, 5).spread_is_owed() && after(name, 6).is_second_half());
    assert_eq!(refusal(after(name, 7), "flee builder 2,0 road:E"), MoveError::AlreadyFled);
    assert_eq!(refusal(after(name, 8), "pass"), MoveError::SpreadOwed);
    assert_eq!(after(name, 9).decider(), Some(1));
}

#[test]
fn an_eaten_courier_is_off_the_board_until_the_next_tile() {
    let couriers = [2, 3, 5, 6].map(|moves| after("dragon-courier", moves).courier());
    let squares = couriers.map(|courier| courier.map(|square| square.to_string()));
    assert_eq!(squares, [Some("0,0".into()), None, None, Some("-1,0".into())]);
}

#[test]
fn the_fairy_bars_a_step_and_ends_the_hunt() {
    let name = "dragon-fairy";
    assert_eq!(refusal(after(name, 2), "dragon 1,0"), MoveError::FairyGuards);
    assert_eq!(after(name, 3).dragon_steps_left(), 5);
    assert_eq!(after(name, 4).decision(), Some(Decision::Tile));
}

#[test]
fn a_wagon_moves_and_gets_its_letter_in_a_rivals_turn() {
    let name = "abbey-wagon-letter";
    assert_eq!([0, 2].map(|moves| after(name, moves).decider()), [Some(1), Some(0)]);
    assert_eq!([2, 3].map(|moves| after(name, moves).scores()[0]), [3, 5]);
}

#[test]
fn an_abbey_spreads_nothing_but_its_monk_is_tested() {
    assert_eq!(after("abbey-infected", 1).decision(), Some(Decision::Figure));
    assert_eq!(cards_drawn("abbey-infected"), [(FigureKind::Meeple, TestCard::Positive)]);
}

#[test]
fn the_rare_decisions_have_scenes_that_open_on_them() {
    assert_eq!(after("covid-cure", 0).decision(), Some(Decision::Cure));
    assert_eq!(after("abbey-infected", 0).decision(), Some(Decision::Abbey));
    assert_eq!(after("plague-lift", 0).decision(), Some(Decision::Lift));
    assert_eq!(after("plague-flight", 1).decision(), Some(Decision::Refuge));
}
