//! `lazaret engine`, through the real binary.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use lazaret::{protocol::MAX_LINE, record::Record};
use serde_json::{Value, json};

use crate::{common::everything, saves::SAVE_1};

struct Engine {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Engine {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lazaret"));
        command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        Self { answers: BufReader::new(process.stdout.take().unwrap()), process }
    }

    fn send(&mut self, line: impl AsRef<[u8]>) -> Value {
        self.process.stdin.as_ref().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    /// The answer to a request that must succeed, less its events.
    #[track_caller]
    fn state_after(&mut self, request: Value) -> Value {
        let mut answer = self.send(request.to_string());
        assert_eq!(answer["ok"], true, "{request}: {answer}");
        answer["events"].take();
        answer
    }

    /// The state after moves between semicolons.
    #[track_caller]
    fn script(&mut self, moves: &str) -> Value {
        let play = |answer| self.state_after(json!({ "cmd": "play", "move": answer }));
        moves.split(';').map(play).fold(Value::Null, |_, state| state)
    }

    #[track_caller]
    fn refusal(&mut self, line: impl AsRef<[u8]>) -> String {
        let answer = self.send(line);
        assert_eq!(answer["ok"], false, "{answer}");
        answer["error"].as_str().unwrap().into()
    }
}

impl Drop for Engine {
    /// Waiting closes the engine's input, which ends it.
    fn drop(&mut self) {
        let status = self.process.wait().unwrap();
        assert!(status.success() || std::thread::panicking());
    }
}

#[test]
fn a_small_game_is_refereed_to_its_end() {
    let mut engine = Engine::start();
    let start = engine.send(r#"{"cmd":"new","players":2,"deck":["base-E"]}"#);
    assert_eq!((&start["player"], &start["decision"]), (&json!(0), &json!("tile")));
    assert_eq!(start["events"], json!([{ "event": "drawn", "tile": "base-E" }]));
    assert!(start.get("infection").is_none() && start.get("fleas").is_none());

    let asked = engine.send(r#"{"cmd":"play","move":"tile 0,-1 180"}"#);
    assert_eq!(asked["moves"], json!(["figure meeple 0,-1 city:S", "pass"]));
    let end = engine.send(r#"{"cmd":"play","move":"figure meeple 0,-1 city:S"}"#);
    assert_eq!((&end["over"], &end["scores"]), (&json!(true), &json!([4, 0])));
    assert_eq!((&end["player"], &end["moves"]), (&Value::Null, &json!([])));
    assert!(engine.refusal(r#"{"cmd":"play","move":"pass"}"#).ends_with("the game is over"));
}

#[test]
fn undo_and_a_copy_made_by_save_and_load_keep_step_through_a_whole_game() {
    let (mut engine, mut copy) = (Engine::start(), Engine::start());
    let rules: Vec<_> = everything().iter().map(|rule| rule.name()).collect();
    let mut state =
        engine.state_after(json!({ "cmd": "new", "players": 3, "rules": rules, "seed": 7 }));
    assert_eq!(engine.refusal(r#"{"cmd":"undo"}"#), "there is no move to undo");
    let mut made = 0;
    while let Some(moves) = state["moves"].as_array().filter(|moves| !moves.is_empty()) {
        let play = json!({ "cmd": "play", "move": moves[made % moves.len()] });
        if made % 100 == 0 {
            let save = engine.state_after(json!({ "cmd": "save" }))["save"].take();
            assert_eq!(copy.state_after(json!({ "cmd": "load", "save": save })), state);
        }
        let next = engine.state_after(play.clone());
        if made % 10 == 0 {
            assert_eq!(engine.state_after(json!({ "cmd": "undo" })), state);
            assert_eq!(engine.state_after(play.clone()), next);
        }
        assert_eq!(copy.state_after(play), next);
        (state, made) = (next, made + 1);
    }
    assert!(state["over"] == true && made > 300);
}

#[test]
fn the_state_shows_a_hunt_and_whose_step_it_is() {
    let mut engine = Engine::start();
    let deck = ["dragon-24", "base-U", "base-U", "dragon-23"];
    let rules = ["princess-dragon", "abbey-mayor"];
    engine.state_after(json!({ "cmd": "new", "players": 2, "rules": rules, "deck": deck }));
    for answer in
        "tile 1,0 0; tile 2,0 0; figure wagon 2,0 road:E; tile 3,0 0; tile 4,0 0; pass".split(';')
    {
        engine.state_after(json!({ "cmd": "play", "move": answer }));
    }
    let state = engine.send(r#"{"cmd":"play","move":"dragon 2,0"}"#);
    let expected = json!({
        "player": 0, "active": 1, "decision": "dragon", "moves": ["dragon 3,0"],
        "dragon": "2,0", "trail": ["1,0"], "fairy": null, "abbeys": [0, 1], "barns": [],
        "events": [
            { "event": "dragon", "player": 1, "from": "1,0", "square": "2,0" },
            { "event": "returned", "figure": "1 wagon 2,0 road:E", "cause": "dragon" },
        ],
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(state.get(key), Some(value), "{key}");
    }
}

#[test]
fn sheep_come_as_given_and_one_that_is_not_in_the_bag_refuses_the_move() {
    let mut engine = Engine::start();
    let (deck, sheep) =
        (["base-B", "base-B", "base-B", "base-B", "base-U", "base-U"], json!(["4", 4, "4"]));
    let rules = ["hills-sheep"];
    engine.state_after(
        json!({ "cmd": "new", "players": 2, "rules": rules, "deck": deck, "sheep": sheep }),
    );
    engine.script("tile 0,1 0; figure shepherd 0,1 field:NNW; tile 0,2 0; pass");
    let state = engine.script("tile 0,3 0; pass; grow; tile 0,4 0; pass; tile 1,0 0; pass");
    assert_eq!((&state["flocks"], &state["decision"]), (&json!(["0 8"]), &json!("flock")));
    for _ in 0..2 {
        let error = engine.refusal(r#"{"cmd":"play","move":"grow"}"#);
        assert!(error.contains("is to be `4`, but none is in the bag"), "{error}");
        assert_eq!(engine.state_after(json!({ "cmd": "state" })), state);
    }
    let state = engine.script("stable; tile 2,0 0; figure shepherd 2,0 field:NNW");
    assert_eq!((&state["flocks"], &state["scores"]), (&json!(["1 4"]), &json!([8, 0])));
}

#[test]
fn animals_come_as_given_and_the_same_again_after_an_undo() {
    let mut engine = Engine::start();
    let (rules, deck) = (["big-top"], ["circus-06", "circus-10"]);
    let animals = json!([7, 3.0]);
    engine.state_after(
        json!({ "cmd": "new", "players": 2, "rules": rules, "deck": deck, "animals": animals }),
    );
    let state = engine.script("tile 0,1 0; figure meeple 0,1 road:S; tile 1,1 0");
    assert_eq!(state["big-top"], "0,1");
    let end = engine.script("pass");
    assert_eq!((&end["big-top"], &end["scores"]), (&json!("1,1"), &json!([7 + 1 + 3, 0])));
    assert_eq!(engine.state_after(json!({ "cmd": "undo" })), state);
    assert_eq!(engine.script("pass"), end);
}

#[test]
fn the_state_shows_an_auction_whose_lot_is_named_in_any_case() {
    let mut engine = Engine::start();
    let deck = ["bridges-06", "base-U-garden", "base-V"];
    engine.state_after(json!({ "cmd": "new", "players": 2, "rules": ["bazaars"], "deck": deck }));
    engine.script("tile 0,1 0");
    for lot in ["lot base-U-garden", "LOT BASE-U-GARDEN", "Lot  base-u-garden"] {
        assert_eq!(engine.script(lot)["lot"], "base-U-garden");
        engine.state_after(json!({ "cmd": "undo" }));
    }
    let state = engine.script("lot base-v; bid 25");
    assert_eq!((&state["bid"], &state["player"]), (&json!("1 25"), &json!(0)));
    for bad in ["bid 25", "bid 1000", "bid 65536", "bid -1", "bid 26.5", "bid", "lot base-Z"] {
        engine.refusal(json!({ "cmd": "play", "move": bad }).to_string());
        assert_eq!(engine.state_after(json!({ "cmd": "state" })), state, "{bad}");
    }
    let state = engine.script("bid 999; buy");
    assert_eq!((&state["bazaar"], &state["tile"]), (&json!(["0 base-U-garden"]), &json!("base-V")));
    assert_eq!((&state["scores"], &state["bid"]), (&json!([999, -999]), &Value::Null));
}

#[test]
fn a_loaded_save_keeps_its_players_and_marks_an_undo_past_a_draw() {
    let mut engine = Engine::start();
    let mut saved = Record::from_text(SAVE_1).unwrap();
    saved.moves.truncate(2);
    saved.takebacks.clear();
    engine.state_after(json!({ "cmd": "load", "save": saved.to_text() }));
    engine.state_after(json!({ "cmd": "undo" }));
    let text = engine.state_after(json!({ "cmd": "save" }))["save"].take();
    let undone = Record { moves: saved.moves[..1].to_vec(), takebacks: vec![1], ..saved };
    assert_eq!(Record::from_text(text.as_str().unwrap()).unwrap(), undone);
}

#[test]
fn all_but_new_and_load_need_a_game() {
    let mut engine = Engine::start();
    for keys in [r#""state""#, r#""undo""#, r#""save""#, r#""play","move":"pass""#] {
        assert!(engine.refusal(format!(r#"{{"cmd":{keys}}}"#)).starts_with("there is no game"));
    }
}

#[test]
fn each_bad_line_gets_its_cause_and_changes_nothing() {
    let new = |keys: &str| format!(r#"{{"cmd":"new",{keys}}}"#);
    let load = |text: &str| json!({ "cmd": "load", "save": text }).to_string();
    let bad_lines: [(&str, &str); _] = [
        ("state", "not one JSON object"),
        (r#"["state"]"#, "expected an object with a `cmd`"),
        (r#"{"cmd":"state""#, "EOF"),
        (r#"{"cmd":"state"}{"cmd":"state"}"#, "trailing characters"),
        (r#"{"cmd":"undo","cmd":"state"}"#, r#"the key "cmd" is given twice"#),
        ("{}", "the key `cmd` is missing"),
        (r#"{"cmd":7}"#, "`cmd` must be a command's name, not 7"),
        (r#"{"cmd":"dance"}"#, r#"unknown command "dance"; the commands are new, play"#),
        (r#"{"cmd":"play"}"#, "the key `move` is missing"),
        (r#"{"cmd":"play","move":"tile 1,0 45"}"#, r#""45" is not a rotation"#),
        (r#"{"cmd":"play","move":"tile 99999,0 0"}"#, "is not a square"),
        (r#"{"cmd":"play","move":"tile 32767,-32768 0"}"#, "has no tile beside it"),
        (r#"{"cmd":"play","move":"pass"}"#, "does not answer the `tile` decision"),
        (&new(r#""players":"2""#), r#"`players` must be a whole number from 2 to 6, not "2""#),
        (&new(r#""players":18446744073709551615"#), "a game is for 2 to 6 players"),
        (&new(r#""players":2,"seed":-1"#), "`seed` must be a whole number"),
        (&new(r#""players":2,"seed":1.5"#), "`seed` must be a whole number"),
        (&new(r#""players":2,"seed":1e18"#), "`seed` must be a whole number"),
        (&new(r#""players":2,"rule":[]"#), r#"`new` takes no key "rule""#),
        (&new(r#""players":2,"rules":"covid""#), "`rules` must be a list"),
        (&new(r#""players":2,"rules":["dragon"]"#), r#"unknown rule "dragon""#),
        (&new(r#""players":2,"rules":["covid","covid-early"]"#), "exclude each other"),
        (&new(r#""players":2,"deck":["plague-1"]"#), "not in the pile of these rules"),
        (&new(r#""players":2,"deck":["base-C","base-C"]"#), "too often"),
        (&new(r#""players":2,"tests":["death"]"#), "need the rule `covid`"),
        (&new(r#""players":2,"sheep":["1"]"#), "`sheep` needs the rule `hills-sheep`"),
        (&new(r#""players":2,"animals":[3]"#), "`animals` needs the rule `big-top`"),
        (&new(r#""players":2,"rules":["hills-sheep"],"sheep":"wolf""#), "`sheep` must be a list"),
        (&new(r#""players":2,"rules":["hills-sheep"],"sheep":["5"]"#), "`sheep` has no token"),
        (&new(r#""players":2,"rules":["hills-sheep"],"sheep":[null]"#), "`sheep` has no token"),
        (&new(r#""players":2,"rules":["big-top"],"animals":[2]"#), "`animals` has no token"),
        (&new(r#""players":2,"rules":["big-top"],"animals":[3.5]"#), "`animals` has no token"),
        (&new(r#""players":2,"rules":["big-top"],"animals":[7,7]"#), "the token `7` too often"),
        (&new(&format!(r#""players":2,"sheep":["{}"]"#, "1".repeat(100_000))), "has no token"),
        (&new(&format!(r#""deck":{}"#, "[".repeat(100_000))), "recursion limit"),
        (&new(&format!(r#""players":"{}""#, "2".repeat(100_000))), "`players` must be"),
        (&" ".repeat(3 * MAX_LINE), "the line is longer than 1048576 bytes"),
        (&load(&SAVE_1[..SAVE_1.len() / 2]), "the file lacks its end"),
        (&load(&SAVE_1.replace("format: 1", "format: 99")), "a newer version"),
    ];
    let mut engine = Engine::start();
    let state = engine.state_after(json!({ "cmd": "new", "players": 2, "seed": 1 }));
    for (line, cause) in bad_lines {
        let error = engine.refusal(line);
        assert!(error.contains(cause) && error.len() <= 500, "{error}");
        assert_eq!(engine.state_after(json!({ "cmd": "state" })), state);
    }
    assert_eq!(engine.refusal(b"{\"cmd\":\"\xff\"}"), "the line is not UTF-8");
}

#[test]
fn lines_as_people_write_them_are_understood() {
    let mut engine = Engine::start();
    let clean = engine.send(r#"{"cmd":"new","players":2,"seed":1}"#);
    let loose =
        "\n \r\n\u{feff} { \"seed\" : 1, \"deck\": null, \"players\":\t2.0, \"cmd\": \"new\" }\r";
    assert_eq!(engine.send(loose), clean);
}

#[test]
fn a_suggestion_is_a_legal_move_and_changes_nothing() {
    let mut engine = Engine::start();
    assert!(engine.refusal(r#"{"cmd":"suggest"}"#).contains("no game yet"));
    let before = engine.state_after(json!({ "cmd": "new", "players": 2, "deck": ["base-U"] }));
    for bot in ["random", "greedy", "journeyman", "master"] {
        let mut state = engine.state_after(json!({ "cmd": "suggest", "bot": bot, "millis": 5 }));
        let suggested = state.as_object_mut().unwrap().remove("move").unwrap();
        assert!(before["moves"].as_array().unwrap().contains(&suggested));
        assert_eq!(state, before);
    }
    assert!(engine.refusal(r#"{"cmd":"suggest","bot":"clever"}"#).contains("`bot` must be"));
    assert!(engine.refusal(r#"{"cmd":"suggest","millis":60001}"#).contains("`millis` must be"));
    engine.state_after(json!({ "cmd": "play", "move": "tile 1,0 0" }));
    engine.state_after(json!({ "cmd": "play", "move": "pass" }));
    assert!(engine.refusal(r#"{"cmd":"suggest"}"#).contains("the game is over"));
}
