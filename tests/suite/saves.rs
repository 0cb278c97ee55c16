//! The save format: what is written is read again, however people have handled the file.

use std::fs;

use lazaret::{
    bot::Bot,
    record::{Controller, MAX_NAME, Player, ReadError, Record, Scene},
    rules::{Setup, TestCard, bags::Bag},
};
use proptest::{prelude::*, sample::Index};

use crate::{
    common::{Table, all_but_dragon_and_abbey, any_setup, cases, random_game},
    rules::staging::setup,
};

/// Written by format 1, and never to be changed: every later version must read them.
pub const SAVE_1: &str = include_str!("../samples/save-1.ron");
const SCENE_1: &str = include_str!("../samples/scene-1.ron");

/// A whole random game between people.
pub fn random_record(setup: &Setup) -> Record {
    let players = Player::seated(vec![Controller::Human; setup.players]);
    Record { moves: random_game(setup, |_| {}).moves, ..Record::new(players, setup.clone()) }
}

/// The same game, so many moves in.
pub fn up_to(record: &Record, moves: usize) -> Record {
    Record { moves: record.moves[..moves].to_vec(), ..record.clone() }
}

pub fn sample() -> Record {
    Record::from_text(SAVE_1).unwrap()
}

#[track_caller]
fn fault_after(from: &str, to: &str) -> ReadError {
    assert!(SAVE_1.contains(from), "the sample has no {from}");
    Record::from_text(&SAVE_1.replacen(from, to, 1)).expect_err(to)
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn a_loaded_game_is_the_saved_one_and_goes_on_alike(
        mut setup in any_setup(),
        stacked_cards in 0..4_usize,
        cut: Index,
        casual: bool,
        concluded: bool,
        (title, name) in ("(?s).{0,40}", "(?s).{0,24}"),
    ) {
        if setup.rules.has_covid() {
            setup.tests = vec![TestCard::Positive; stacked_cards];
        }
        let whole = random_record(&setup);
        let made = cut.index(whole.moves.len() + 1);
        let takebacks = vec![made / 2];
        let mut saved = Record { title, casual, concluded, takebacks, ..up_to(&whole, made) };
        saved.players[0].name = name;

        let loaded = Record::from_text(&saved.to_text()).unwrap();
        prop_assert_eq!(&loaded, &saved);
        let played_on = Record { moves: whole.moves.clone(), concluded: false, ..loaded };
        prop_assert_eq!(played_on.position(usize::MAX).events, whole.position(usize::MAX).events);
    }

    #[test]
    fn undo_then_redo_gives_the_same_game(setup in any_setup(), cut: Index, undos in 1..6_usize) {
        let whole = random_record(&setup);
        let before = up_to(&whole, 1 + cut.index(whole.moves.len()));
        let mut record = before.clone();
        for _ in 0..undos {
            let Some(undo) = record.undo(&record.position(usize::MAX).game) else { break };
            prop_assert!(!record.take_back(undo).is_empty());
        }
        prop_assert!(record.moves.len() < before.moves.len());

        // A game that never got further shows whether all effects of the undone moves have gone.
        let mut never_further = Table::new(&setup);
        record.moves.iter().for_each(|&made| never_further.play(made));
        let mut position = Record::from_text(&record.to_text()).unwrap().position(usize::MAX);
        prop_assert_eq!(&position.game, &never_further.game);

        for &made in &before.moves[record.moves.len()..] {
            position.play(made).unwrap();
        }
        let expected = before.position(usize::MAX);
        prop_assert_eq!((position.game, position.events), (expected.game, expected.events));
    }
}

#[test]
fn the_samples_of_format_1_are_read() {
    let record = sample();
    assert_eq!(record.title, r#"Every rule, "all at once""#);
    assert_eq!(record.started.to_string(), "2026-12-25T15:00:00Z");
    let names: Vec<_> = record.players.iter().map(|player| player.name.as_str()).collect();
    assert_eq!(names, ["Červená", "青", ""]);
    assert_eq!(record.players[2].controller, Controller::Computer(Bot::Random));
    assert_eq!((record.setup.rules, record.moves.len()), (all_but_dragon_and_abbey(), 761));
    assert_eq!(record.takebacks, [2]);
    assert_eq!(record.position(usize::MAX).game.scores(), [50, 134, 59]);

    let record = Record::from_text(include_str!("../samples/save-1-dragon-abbey.ron")).unwrap();
    assert_eq!((record.players[0].controller, record.moves.len()), (Controller::Chat, 1054));
    assert_eq!(record.position(usize::MAX).game.scores(), [182, 192, 173]);

    let scene = Scene::from_text(SCENE_1).unwrap();
    assert_eq!((scene.record.moves.len(), scene.script.len()), (8, 5));
    assert_eq!(Record::from_text(SCENE_1).unwrap().moves, scene.record.moves);
}

#[test]
fn the_dealt_order_counts_when_the_seed_shuffles_otherwise() {
    let reseeded = Record::from_text(&SAVE_1.replace("seed: 5", "seed: 6")).unwrap();
    assert_eq!(reseeded.position(usize::MAX).events, sample().position(usize::MAX).events);
    assert_eq!(Record::from_text(&reseeded.to_text()).unwrap(), reseeded);
}

#[test]
fn files_as_people_save_them_read_like_the_clean_one() {
    let variants = [
        ("CRLF", SAVE_1.replace('\n', "\r\n")),
        ("CR", SAVE_1.replace('\n', "\r")),
        ("a byte-order mark", format!("\u{feff}{SAVE_1}")),
        ("comments", SAVE_1.replace(",\n", ", // noted\n/* a \"block\" (too) */\n")),
        ("no trailing commas", SAVE_1.replace(",\n    ]", "\n    ]").replace(",\n)", "\n)")),
        ("more trailing commas", SAVE_1.replace("\"),", "\",),").replace("59]", "59,]")),
        ("tabs and blank lines", SAVE_1.replace("    ", "\t").replace('\n', "  \n\n")),
        ("spaces in moves", SAVE_1.replace("\"tile ", "\" tile  ").replace("0,", "0 , ")),
        ("capitals in moves", SAVE_1.replace("\"pass\"", "\"Pass\"").replace("road:E", "Road:e")),
        ("one line", SAVE_1.lines().skip(1).collect()),
        ("no last line break", SAVE_1.trim_end().into()),
        (
            "another order",
            SAVE_1.replace("format: 1,", "").replace("scores:", "format: 1, scores:"),
        ),
    ];
    for (change, text) in variants {
        assert_ne!(text, SAVE_1, "{change}");
        let read = Record::from_text(&text).unwrap_or_else(|error| panic!("{change}: {error}"));
        assert_eq!(read, sample(), "{change}");
    }
}

#[test]
fn names_stay_legible_and_stay_text() {
    let mut record = up_to(&sample(), 0);
    record.players[0].name = "पीला أصفر 🟡".into();
    record.players[1].name = "\"), \\ \n\u{1b}[2J".into();
    let text = record.to_text();
    assert!(text.contains("पीला أصفر 🟡") && !text.contains('\u{1b}'));
    assert_eq!(Record::from_text(&text).unwrap().players, record.players);
}

#[test]
fn what_the_reader_would_refuse_is_not_written() {
    let mut record = Record { takebacks: vec![1, 99], ..up_to(&sample(), 4) };
    record.players[0].name = "é".repeat(MAX_NAME + 1);
    let read = Record::from_text(&record.to_text()).unwrap();
    assert_eq!((read.takebacks, &read.players[0].name), (vec![1], &"é".repeat(MAX_NAME)));
}

#[test]
fn a_save_cut_anywhere_offers_each_move_that_is_whole() {
    let record = up_to(&random_record(&Setup::new(2, "covid-early".parse().unwrap(), 1)), 12);
    let text = record.to_text();
    let list = text.find("moves: [").unwrap();
    for end in (0..list).step_by(7).chain(list..text.trim_end().len()) {
        let error = Record::from_text(&text[..end]).unwrap_err();
        if let Some(written) = text.get(list..end) {
            let whole_moves = written.matches('"').count() / 2;
            let part = error.valid_part().unwrap_or_else(|| panic!("at {end}: {error}"));
            assert_eq!(part.moves, record.moves[..whole_moves], "at {end}");
            assert!(error.to_string().ends_with("the file lacks its end"), "at {end}: {error}");
        }
    }
}

#[test]
fn a_fault_in_the_play_is_named_and_the_moves_before_it_are_offered() {
    let long_name = format!("\"{}\"", "x".repeat(MAX_NAME + 1));
    let faults = [
        ("/*   3 */", r#""tile 9,9 0","#, 2, "move 3, `tile 9,9 0`, is not legal: "),
        ("/*   3 */", r#""tlie 1,0 0","#, 2, r#"move 3: "tlie 1,0 0" is not a move"#),
        ("/*   3 */", "oops", 2, "line LINE, column"),
        (
            "[50, 134",
            "[51, 134",
            761,
            "`scores` says [51, 134, 59], but after move 761 they are [50",
        ),
        ("scores: [50, 134, 59],", "", 761, "`scores` is missing"),
        ("takebacks: [2]", "takebacks: [762]", 761, "a take-back is marked after move 762"),
        ("\"青\"", &long_name, 761, "the name of Blue is longer than 24 characters"),
    ];
    for (from, to, valid, message) in faults {
        let line = SAVE_1.lines().position(|line| line.contains(from)).unwrap() + 1;
        let error = fault_after(from, to);
        let message = message.replace("LINE", &line.to_string());
        assert!(error.to_string().starts_with(&message), "{error}");
        let part = error.valid_part().unwrap();
        assert_eq!(part.moves, sample().moves[..valid], "{error}");
        assert_eq!(&Record::from_text(&part.to_text()).unwrap(), part);
    }
}

#[test]
fn a_timeout_is_kept_in_format_2_and_a_game_without_one_stays_in_format_1() {
    const SAVE_2: &str = include_str!("../samples/save-2.ron");
    let record = Record::from_text(SAVE_2).unwrap();
    assert_eq!((&record.timeouts[..], &*record.to_text()), (&[(2, 1)][..], SAVE_2));
    assert!(record.beginning(2).to_text().contains("format: 1,"));
    for impossible in ["(5, 1)", "(2, 2)"] {
        let error = Record::from_text(&SAVE_2.replace("(2, 1)", impossible)).unwrap_err();
        assert!(error.to_string().contains("a timeout is marked"), "{error}");
        assert_eq!(error.valid_part().unwrap().moves, record.moves);
    }
}

/// A flock of the first two of these tokens.
fn with_a_flock(tokens: &str) -> Record {
    let setup = setup(2, "hills-sheep,big-top", "base-B base-B base-B base-B base-U", tokens);
    let mut table = Table::new(&setup);
    table.script("tile 0,1 0; figure shepherd 0,1 field:NNW");
    table.lay("0,2 0; 0,3 0");
    table.script("grow");
    let players = Player::seated([Controller::Human; 2]);
    Record { moves: table.moves, ..Record::new(players, setup) }
}

#[test]
fn the_tokens_that_a_set_up_fixes_are_saved_in_format_2_drawn_or_not() {
    let mut record = with_a_flock("4 1 wolf");
    record.setup.tokens.extend(Bag::read("animals", &["7".into(), "3".into()]).unwrap());
    let text = record.to_text();
    assert!(
        text.contains(r#"bags: {"sheep": ["4", "1", "wolf"], "animals": ["7", "3"]},"#),
        "{text}"
    );
    assert!(text.contains("format: 2,"));
    let loaded = Record::from_text(&text).unwrap();
    assert_eq!(loaded.to_text(), text);
    assert_eq!(loaded.position(usize::MAX).events, record.position(usize::MAX).events);
}

#[test]
fn the_tokens_that_were_drawn_count_when_the_seed_draws_otherwise() {
    let setup = Setup::new(3, "hills-sheep,big-top".parse().unwrap(), 5);
    let record = random_record(&setup);
    let text = record.to_text();
    assert!(text.contains(r#""sheep": ["#) && text.contains(r#""animals": ["#));
    let reseeded = Record::from_text(&text.replace("seed: 5", "seed: 6")).unwrap();
    assert_eq!(reseeded.position(usize::MAX).events, record.position(usize::MAX).events);
}

#[test]
fn a_save_gives_away_no_token_that_is_yet_to_be_drawn() {
    let mut record = with_a_flock("4 1").beginning(1);
    record.setup.tokens.clear();
    let text = record.to_text();
    assert!(!text.contains("bags") && text.contains("format: 1,"), "{text}");
}

#[test]
fn a_fault_in_the_bags_is_named() {
    let text = with_a_flock("4 1").to_text();
    for (from, to, message) in [
        (r#""sheep":"#, r#""goats":"#, r#"there is no bag "goats""#),
        (r#"["4", "1"]"#, r#"["4", "5"]"#, r#"`sheep` has no token "5""#),
        (r#""sheep":"#, r#""animals": ["2"], "sheep":"#, r#"`animals` has no token "2""#),
        (r#""sheep":"#, r#""animals": ["7", "7"], "sheep":"#, "the token `7` too often"),
        (r#""hills-sheep", "#, "", "`sheep` needs the rule `hills-sheep`"),
    ] {
        assert!(text.contains(from), "{text}");
        let error = Record::from_text(&text.replace(from, to)).expect_err(message);
        assert!(error.to_string().contains(message) && error.valid_part().is_none(), "{error}");
    }
    let twice = text.replace(r#""sheep":"#, r#""sheep": ["wolf"], "sheep":"#);
    let error = Record::from_text(&twice).unwrap_err().to_string();
    assert!(error.contains(r#"the bag "sheep" is given twice"#), "{error}");
}

#[test]
fn a_fault_in_the_set_up_is_named_and_nothing_is_offered() {
    let faults = [
        ("Save(", "Game(", "begin with `Save(`"),
        ("Save(", "Settings(", "begins with `Settings`, not with `Save`"),
        ("format: 1,", "", "`format` is missing"),
        ("format: 1,", "format: 0,", "line 3, "),
        ("seed: 5,", "", "`seed` is missing"),
        ("seed: 5,", "seed: 5, seed: 6,", "line 14, column 18: this field is given twice"),
        ("seed: 5,", "sead: 5,", "`sead`"),
        ("colour: Blue", "colour: Red", "two players are Red"),
        ("\"random\"", "\"oracle\"", "unknown player \"oracle\""),
        ("\"farmers\"", "\"framers\"", "unknown rule \"framers\""),
        ("\"farmers\"", "\"covid\"", "exclude each other"),
        ("\"base-A\"", "\"base-Z\"", "\"base-Z\" is not a tile"),
        ("\"base-A\"", "\"base-C\"", "the deck holds base-C too often"),
        ("\"negative\"", "\"death\"", "one `death` too many"),
    ];
    for (from, to, message) in faults {
        let error = fault_after(from, to);
        assert!(error.to_string().contains(message), "{error}");
        assert!(error.valid_part().is_none() && !error.is_newer(), "{error}");
    }
}

#[test]
fn a_newer_file_is_refused_for_that_reason_whatever_else_it_holds() {
    for error in [
        fault_after("format: 1,", "format: 3, weather: {1: Rain},"),
        fault_after("revision: 1,", "revision: 99, rules: [\"dragon\"],"),
        Record::from_text(&SCENE_1.replace("format: 1", "format: 99")).unwrap_err(),
        Record::from_text(&SCENE_1.replace("format: 1", "format: 2, revision: 99")).unwrap_err(),
    ] {
        assert!(error.is_newer() && error.valid_part().is_none(), "{error}");
        assert!(error.to_string().starts_with("a newer version"), "{error}");
    }
}

#[test]
fn each_limit_is_named() {
    let nested = |depth| format!("Save(x: {}{},", "[".repeat(depth), "]".repeat(depth));
    let faults = [
        ("\n".repeat(256 * 1024) + "Save(", "the file is larger than 262144 bytes"),
        (" ".repeat(64 * 1024) + "Save(", "line 2 is longer than 65536 bytes"),
        (nested(16), "line 2: brackets are nested more than 16 deep"),
        (nested(30_000), "line 2: brackets are nested more than 16 deep"),
    ];
    for (start, message) in faults {
        assert_eq!(fault_after("Save(", &start).to_string(), message);
    }
    assert!(fault_after("Save(", &nested(15)).to_string().contains("`x`"));
}

#[test]
fn reading_names_the_file_and_leaves_it_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    let latin_1 = [b"Save(\n title: \"".as_slice(), &[0xe9], b"\")"].concat();
    let faults = [
        (SAVE_1.as_bytes()[..SAVE_1.len() / 2].to_vec(), "the file lacks its end"),
        (latin_1, "line 2: the text is not UTF-8"),
        (Vec::new(), "the file is empty"),
        (vec![b'\n'; 1 << 20], "the file is larger"),
    ];
    for (bytes, message) in faults {
        fs::write(&path, &bytes).unwrap();
        let error = Record::read(&path).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{}: ", path.display())), "{error}");
        assert!(error.contains(message), "{error}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    assert!(Record::read(folder.path()).unwrap_err().to_string().ends_with("not a plain file"));
}
