//! The front page and a guest's page, in both browsers.

use lazaret::rules::Decision;
use serde_json::{Value, json};

use super::rig::*;
use crate::{
    broadcast::{
        browser::{Browser, Make, Page, in_both_browsers, stroke},
        phone::{PHONE, SCREENS, expect_none},
        rig::{Match, eventually},
    },
    common::large_boxes,
    headless::process::Running,
};

in_both_browsers!(
    three_clicks_make_a_table_and_a_friend_makes_a_first_move,
    a_move_counts_only_once_it_is_confirmed,
    every_kind_of_decision_fits_every_screen,
);

impl Page<'_> {
    /// Taps the first of these that is there to be pressed, if one is.
    fn tap_first(&self, selectors: &[&str]) -> bool {
        let find = format!(
            "{selectors:?}.map(it => document.querySelector(it)).find(it => it?.checkVisibility())"
        );
        let middle = "(it => it && [it.x + it.width / 2, it.y + it.height / 2].map(Math.round))";
        let middle = self.evaluate(&format!("{middle}({find}?.getBoundingClientRect()) ?? null"));
        let middle: Option<[i64; 2]> = serde_json::from_value(middle).unwrap();
        middle.inspect(|&at| self.act(json!([stroke("finger", "touch", at, at)]))).is_some()
    }

    #[track_caller]
    fn tap(&self, selector: &str) {
        eventually(selector, || self.tap_first(&[selector]).then_some(()));
    }

    /// One tap toward a move, if the page asks for one.
    pub fn tap_onward(&self) {
        self.tap_first(&["#move .confirm:enabled", "#move .next", "#move .choice", "#move .pass"]);
    }

    /// The same with a key.
    #[cfg(feature = "window")]
    pub fn key_onward(&self) {
        const ENTER: &str = "\u{e007}";
        let is_ready = self.evaluate("document.querySelector('#move .confirm')?.disabled ?? null");
        is_ready
            .as_bool()
            .inspect(|&lacks_choice| self.press(if lacks_choice { "n" } else { ENTER }));
    }
}

fn three_clicks_make_a_table_and_a_friend_makes_a_first_move(make: Make) {
    const NAME: &str = "<img src=x onerror=a()>";
    let (served, browser, friends) =
        (Served::new(), Browser::start(make, "en"), Browser::start(make, "cs"));
    let page = browser.open(&served.client.root, PHONE);
    page.tap("#name");
    NAME.chars().for_each(|letter| page.press(&letter.to_string()));
    page.tap("#create");
    page.expect("document.querySelector('#sit') !== null", true);
    let link = page.evaluate("document.querySelector('.invitation input').value");
    page.tap("#sit");
    page.expect_texts("#headline", &["Your turn"]);
    let friend = friends.open(link.as_str().unwrap(), PHONE);
    friend.expect_texts(".player .name", &[NAME, "Modrý"]);
    eventually("the friend's turn", || {
        (page.tap_onward(), friend.texts("#headline") == ["Jste na tahu"]).1.then_some(())
    });
    friend.expect("document.title.startsWith('●')", true);
    eventually("the friend's move", || {
        (friend.tap_onward(), page.texts("#headline") == ["Your turn"]).1.then_some(())
    });

    friend.tap("#tabs [value=company]");
    friend.tap(".ask.say");
    page.expect_texts(".toast", &["Blue: Hello!"]);
    page.go(&served.client.root);
    page.expect_texts(".table.due small", &["Turn 3 · Your turn"]);
    friend.go(&link.as_str().unwrap().replace('#', "?again#wrong"));
    friend.expect("absence.textContent.includes('neotevírá')", true);
    assert_eq!([browser.errors(), friends.errors()].concat(), [""; 0]);
}

fn a_move_counts_only_once_it_is_confirmed(make: Make) {
    let (data, browser) = (tempfile::tempdir().unwrap(), Browser::start(make, "en"));
    let server = Running::serve(data.path(), &[]);
    let port = server.port.to_string();
    let guests = Client::at(server.port).table(json!({ "seats": ["guest", "guest"] }));
    let page = browser.open(&guests[0].link(), PHONE);
    page.expect("move.dataset.revision", "0");
    let start_tile = page.middle_of("#board");
    eventually("the refusal", || {
        page.act(json!([stroke("finger", "touch", start_tile, start_tile)]));
        page.texts("#note").concat().contains("A tile already lies there.").then_some(())
    });
    // With a margin of 1.55 tiles, the board's height is 3.1 of them.
    let side = page
        .evaluate("Math.round(Math.min(board.clientWidth, board.clientHeight) / 3.1)")
        .as_i64()
        .unwrap();
    let state = guests[0].state();
    let first = state["moves"][0].as_str().unwrap();
    let square = first.split(' ').nth(1).unwrap();
    let offset: Vec<i64> = square.split(',').map(|it| it.parse().unwrap()).collect();
    let at = [start_tile[0] + side * offset[0], start_tile[1] + side * offset[1]];
    page.act(json!([stroke("finger", "touch", at, at)]));
    page.expect("document.querySelector('#move .confirm').disabled", false);
    assert_eq!(guests[0].state()["revision"], 0);

    // The move is sent while the server is away.
    drop(server);
    page.tap("#move .confirm");
    page.expect("lost.hidden", false);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_lazaret"));
    let _server = Running::start(
        command.args(["serve", "--port", &port, "--data"]).arg(data.path()),
        "front page: ",
    );
    let guest = Client::at(port.parse().unwrap()).guest(&guests[0].table, &guests[0].token);
    guest.until("the move", |state| state["revision"] != 0);
    let made: Value = guest.get("seat?history")["history"]["moves"][0].take();
    assert_eq!(made.as_str().unwrap().split(' ').nth(1), Some(square));
    page.expect("lost.hidden", true);
    assert_eq!(browser.errors(), [""; 0]);
}

fn every_kind_of_decision_fits_every_screen(make: Make) {
    let (browser, mut game) = (Browser::start(make, "ca"), Match::new(6, large_boxes(), 3));
    let page = browser.open("about:blank", PHONE);
    let mut seen: Vec<Decision> = Vec::new();
    game.play(300);
    while let Some(decision) = game.play(1).game().decision() {
        let is_routine = lazaret::view::assist::routine(game.game(), Default::default()).is_some();
        if seen.contains(&decision) || is_routine {
            continue;
        }
        seen.push(decision);
        let table = Fixed::of(game.record.clone());
        page.go(&table.decider().unwrap().link());
        page.expect("globalThis.move?.dataset.revision", "0");
        page.press("n");
        for screen in [SCREENS[seen.len() % SCREENS.len()], PHONE] {
            page.resize(screen);
            expect_none(&page, "outOfView('#move .key, .prompt, #headline')");
        }
        eventually("the move", || {
            (page.tap_onward(), table.host.read(|it| it.revision() > 0)).1.then_some(())
        });
    }
    assert!(seen.len() >= 12, "{seen:?}");
    assert_eq!(browser.errors(), [""; 0]);
}
