//! The pages in a real browser.

use std::time::Duration;

use super::{
    browser::{Browser, Make, Page, stroke},
    likeness::{Area, paint, shows_board, tiled_area},
    rig::*,
};
use lazaret::{
    broadcast::{Broadcast, Options, Snapshot},
    chat::{Vote, VotePhase},
    host::Clock,
    record::Undo,
    rules::{Game, RuleSet},
    view::text::Language,
};
use serde_json::json;

const OBS: [u32; 2] = [800, 600];
const HOSTILE_NAME: &str = "<img src=x onerror=alert(1)>";

/// More pages of the overlays' port than the six connections that a browser gives it.
struct Scene<'a> {
    spectator: Page<'a>,
    scores: [Page<'a>; 2],
    events: [Page<'a>; 2],
    votes: [Page<'a>; 2],
    board: Page<'a>,
}

impl<'a> Scene<'a> {
    fn open(browser: &'a Browser, broadcast: &Broadcast) -> Self {
        let addresses = broadcast.addresses();
        let [scores, board, events, vote] = addresses.overlays.each_ref().map(|(_, url)| url);
        let twice = |url| [OBS, [1920, 1080]].map(|size| browser.open(url, size));
        Self {
            spectator: browser.open(&addresses.spectators, [1100, 700]),
            scores: twice(scores),
            events: twice(events),
            votes: twice(vote),
            board: browser.open(board, OBS),
        }
    }

    fn expect(&self, game: &Game) {
        let scores: Vec<_> = game.scores().iter().map(ToString::to_string).collect();
        for page in self.scores.iter().chain([&self.spectator]) {
            eventually("the scores", || (page.texts(".score") == scores).then_some(()));
        }
        let painted = paint(game);
        eventually("the overlay's board", || {
            shows_board(&self.board.screenshot(), game, &painted).then_some(())
        });
        eventually("the page's board", || {
            shows_board(&self.spectator.board(), game, &painted).then_some(())
        });
    }

    fn overlays(&self) -> impl Iterator<Item = &Page<'a>> {
        self.scores.iter().chain(&self.events).chain(&self.votes).chain([&self.board])
    }
}

#[test]
#[ignore = "needs Chromium: see scripts/test"]
fn eight_pages_follow_a_live_game_through_a_restart() {
    let (browser, broadcast) = (Browser::start(Make::Chromium, "eo"), start());
    let scene = Scene::open(&browser, &broadcast);
    for page in scene.overlays().chain([&scene.spectator]) {
        page.expect_texts("#absence", &["No game is being played just now."]);
    }

    let mut game = Match::new(3, "farmers,courier-no-tiles,covid-early".parse().unwrap(), 4);
    game.record.players.iter_mut().for_each(|player| player.name = HOSTILE_NAME.into());
    while game.game().scores().iter().all(|&score| score == 0) {
        game.play(1).show(&broadcast, broadcast.addresses().port);
    }
    scene.expect(game.game());
    broadcast.publish(game.play(8).play_to_a_tile().snapshot());
    scene.expect(game.game());

    let length = Duration::from_secs(90);
    let clock = Some(Clock { seat: 0, remaining: length, length, is_running: false });
    broadcast.publish(Snapshot { vote: Some(game.vote(&[4, 0, 9])), clock, ..game.snapshot() });
    for page in scene.votes.iter().chain([&scene.spectator]) {
        page.expect_texts(".votes", &["4", "0", "9"]);
        page.expect_texts(".leading .letter", &["C"]);
    }
    scene.scores[0].expect_texts(".time", &["1:30"]);
    for page in scene.scores.iter().chain(&scene.events).chain([&scene.spectator]) {
        let names = page.texts(".name");
        assert!(!names.is_empty() && names.iter().all(|name| name == HOSTILE_NAME), "{names:?}");
        assert_eq!(page.evaluate("document.querySelectorAll('[onerror]').length"), 0);
    }
    for page in scene.overlays() {
        let picture = page.screenshot();
        let share = |alpha| {
            let count = picture.pixels().iter().filter(|pixel| pixel.alpha() == alpha).count();
            count * 100 / picture.pixels().len()
        };
        assert!(share(0) > 25 && share(255) > 5, "{}% clear, {}% solid", share(0), share(255));
    }

    let undone = game.game().clone();
    game.record.take_back(Undo { keep: 6, is_takeback: true });
    let game = Match::of(game.record);
    broadcast.publish(game.snapshot());
    scene.expect(game.game());
    let painted = paint(&undone);
    assert!(!shows_board(&scene.board.screenshot(), &undone, &painted));

    broadcast.publish(Snapshot { vote: Some(game.vote(&[7])), ..game.snapshot() });
    scene.spectator.expect_texts(".votes", &["7"]);
    let options = ports_of(&broadcast);
    drop(broadcast);
    scene.spectator.expect_texts("#lost, .votes", &["The connection is lost. Trying again…"]);
    let broadcast = restart(&options);
    let mut game = Match::new(2, RuleSet::default(), 11);
    game.play(14).record.concluded = true;
    let game = Match::of(game.record);
    broadcast.publish(Snapshot { language: Language::Czech, ..game.snapshot() });
    scene.expect(game.game());
    for page in scene.overlays().chain([&scene.spectator]) {
        eventually("Czech", || {
            (page.evaluate("document.documentElement.lang") == "cs").then_some(())
        });
    }
    let status = state(options.port)["game"]["status"].take();
    scene.spectator.expect_texts("#headline", &[status.as_str().unwrap()]);
    scene.spectator.expect_texts("#lost, .vote", &[]);
    assert_eq!(browser.errors(), [""; 0]);
}

#[test]
#[ignore = "needs Chromium: see scripts/test"]
fn a_spectator_without_a_stream_polls_and_steers_the_board() {
    let broadcast = Broadcast::start(&Options { max_viewers: 0, ..free_ports() }).unwrap();
    let browser = Browser::start(Make::Chromium, "eo");
    let page = browser.open(&broadcast.addresses().spectators, [1100, 700]);
    page.expect_texts("#absence", &["No game is being played just now."]);
    let game = Match::new(2, RuleSet::default(), 1);
    let vote = Vote { phase: VotePhase::Grace, ..game.vote(&[1]) };
    broadcast.publish(Snapshot { vote: Some(vote), ..game.snapshot() });
    page.expect_texts(".vote h2", &["Last votes…"]);
    broadcast.publish(game.snapshot());
    page.expect_texts(".vote h2", &[]);

    let expect_tile = |what, holds: &dyn Fn(Area) -> bool| {
        eventually(what, || tiled_area(&page.board()).filter(|&it| holds(it)))
    };
    let near = |found: f32, wanted: f32| (found - wanted).abs() < 4.0;
    let [left, _, side, _] = expect_tile("the start tile", &|[_, _, wide, high]| near(wide, high));
    let press = |key| page.press(key);
    let fit = || {
        press("f");
        expect_tile("the fit", &|it| it[0] == left && it[2] == side);
    };
    let drag = |id, kind, [from, to]: [i64; 2]| stroke(id, kind, [from, 350], [to, 350]);

    page.act(json!([drag("mouse", "mouse", [300, 303])]));
    page.expect("document.getElementById('note').childElementCount > 0", true);
    page.expect("document.getElementById('fit').className", "");
    page.act(json!([drag("mouse", "mouse", [300, 400])]));
    expect_tile("a drag", &|it| near(it[0], left + 100.0));
    page.click("#tabs [value=legend]");
    fit();
    page.click("#board");
    press("\u{e012}");
    expect_tile("the left arrow", &|it| near(it[0], left + 90.0));
    fit();
    let turn = json!({ "type": "scroll", "x": 380, "y": 350, "deltaX": 0, "deltaY": 300 });
    page.act(json!([{ "type": "wheel", "id": "wheel", "actions": [turn] }]));
    expect_tile("the wheel", &|it| it[2] < side * 0.7);
    fit();
    page.act(json!([drag("thumb", "touch", [280, 330]), drag("finger", "touch", [480, 430])]));
    expect_tile("a pinch", &|it| near(it[2], side / 2.0));
    for _ in 0..4 {
        page.act(json!([drag("thumb", "touch", [650, 20])]));
    }
    expect_tile("what a fling leaves in view", &|it| it[0] < 100.0 && it[2] > 50.0);
    assert_eq!(browser.errors(), [""; 0]);
}
