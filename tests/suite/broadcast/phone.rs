//! The spectators' page and the vote on every size of screen, in both browsers.

use lazaret::{
    broadcast::{Broadcast, Halt, Snapshot},
    chat::{Ground, Outcome, Winner},
    view::text::{Language, Texts},
};
use serde_json::json;

use super::{
    browser::{Browser, Make, Page, in_both_browsers, stroke},
    rig::*,
};
use crate::common::large_boxes;

pub const PHONE: [u32; 2] = [390, 720];
pub const SCREENS: [[u32; 2]; 5] = [PHONE, [720, 390], [768, 1024], [1024, 768], [1366, 650]];

in_both_browsers!(
    six_players_fit_every_screen,
    a_viewer_reads_back_and_has_things_explained,
    each_viewer_reads_their_own_language,
    the_longest_options_are_whole,
);

/// Six players, late in a game with every rule.
fn late_game() -> Match {
    let mut game = Match::new(6, large_boxes(), 3);
    game.record.players[1].name = "Maximiliana Wonderful".into();
    game.record.players[2].name = "שרה".into();
    game.play(420).play_to_a_tile();
    game
}

fn watch<'a>(browser: &'a Browser, broadcast: &Broadcast, game: &Match) -> Page<'a> {
    game.show(broadcast, broadcast.addresses().port);
    let page = browser.open(&broadcast.addresses().spectators, PHONE);
    page.expect("document.querySelector('#log b')?.textContent.includes('1:')", true);
    page
}

/// Calls a function of `looks.js`, which lists what is amiss, until that is nothing.
#[track_caller]
pub fn expect_none(page: &Page, call: &str) {
    page.expect(
        &format!("(() => {{ {}; return {call}; }})()", include_str!("looks.js")),
        json!([]),
    );
}

fn six_players_fit_every_screen(make: Make) {
    let (browser, broadcast, mut game) = (Browser::start(make, "en"), start(), late_game());
    let page = watch(&browser, &broadcast, &game);
    let seat = game.game().decider().unwrap();
    broadcast.publish(Snapshot { halt: Some(Halt::Paused), ..game.snapshot() });
    page.expect_texts("#halt", &["The host has paused the game."]);
    let name = Texts::new(Language::English).player(&game.record.players[seat]);
    assert!(page.texts("[aria-live]")[0].contains(&name));
    page.expect_texts(".active .name", &[&name]);
    let best = game.game().scores().iter().max().unwrap().to_string();
    page.expect_texts(".crown + .score", &[&best]);
    for size in SCREENS {
        page.resize(size);
        expect_none(
            &page,
            "outOfView('#headline, .player, .crown, .score, #halt, #log li:last-child')",
        );
        expect_none(
            &page,
            "[...overlapping('.held'), ...overlapping('.player, main, #log, #top')]",
        );
        expect_none(&page, "faint()");
        page.expect(
            "board.clientWidth * board.clientHeight > 0.33 * innerWidth * innerHeight",
            true,
        );
        page.expect("[document.body.scrollWidth, document.body.scrollHeight]", json!(size));
    }

    broadcast.publish(game.play(10_000).snapshot());
    page.resize(PHONE);
    page.expect("document.querySelectorAll('.graph polyline').length", 6);
    assert_eq!(page.texts(".active"), [""; 0]);
    let totals: Vec<i32> =
        page.texts(".total td").iter().map(|it| it.parse().unwrap_or(0)).collect();
    let mut scores = game.game().scores().to_vec();
    scores.sort_by_key(|score| -score);
    assert_eq!(totals, scores);
    expect_none(&page, "outOfView('#headline, .player, .graph, .total')");
    expect_none(&page, "faint()");

    let overlay = browser.open(&broadcast.addresses().overlays[0].1, [800, 600]);
    overlay.expect("document.querySelectorAll('.player').length", 6);
    expect_none(&overlay, "[...outOfView('.held, .player'), ...overlapping('.held')]");
    assert_eq!(browser.errors(), [""; 0]);
}

fn a_viewer_reads_back_and_has_things_explained(make: Make) {
    let (browser, broadcast, mut game) = (Browser::start(make, "en"), start(), late_game());
    let page = watch(&browser, &broadcast, &game);

    let scoring = "[...log.querySelectorAll('.line')].find(it => it.querySelector('.points') && /Completed/.test(it.textContent))";
    page.evaluate(&format!(
        "{scoring}.id = 'scoring', scoring.scrollIntoView({{ block: 'start' }})"
    ));
    page.expect("newest.hidden", false);
    let whole = page.board();
    page.click("#scoring");
    page.expect("/tiles? ×/.test(document.querySelector('.details .item')?.textContent)", true);
    eventually("the board to lean in", || (page.board() != whole).then_some(()));
    let (place, rows) = (page.middle_of("#scoring"), page.evaluate("log.children.length"));
    broadcast.publish(game.play(12).snapshot());
    page.expect(&format!("log.children.length > {rows}"), true);
    assert_eq!(page.middle_of("#scoring"), place);
    page.click("#newest");
    expect_none(&page, "outOfView('#log li:last-child')");

    page.click(".player");
    page.expect("note.textContent.includes('On the board')", true);
    expect_none(&page, "[...outOfView('#note'), ...faint()]");
    page.click("#tabs [value=legend]");
    assert!(page.texts("#entries b").contains(&"Infection".into()));
    page.press("\u{e004}");
    page.expect("getComputedStyle(document.activeElement).outlineStyle", "solid");
    page.click("#legend .supply");
    page.expect("note.childElementCount > 0", true);

    // One tile, with the courier on it.
    broadcast.publish(Match::new(2, "courier-no-tiles".parse().unwrap(), 1).snapshot());
    page.expect("document.querySelectorAll('.player').length", 2);
    let middle = page.middle_of("#board");
    eventually("the courier's note", || {
        page.act(json!([stroke("finger", "touch", middle, middle)]));
        page.texts("#note b").iter().any(|it| it.contains("ourier")).then_some(())
    });
    assert_eq!(browser.errors(), [""; 0]);
}

fn each_viewer_reads_their_own_language(make: Make) {
    let (browser, broadcast) = (Browser::start(make, "eo,cs-CZ,en"), start());
    let mut game = Match::new(2, large_boxes(), 3);
    let page = watch(&browser, &broadcast, game.play(60));
    let first_turn = |language| {
        let texts = Texts::new(language);
        let arguments =
            [("number", "1".to_owned()), ("player", texts.player(&game.record.players[0]))];
        texts.format("log-turn", Some(&arguments.into_iter().collect()))
    };
    let expect = |page: &Page, language: Language| {
        page.expect("document.documentElement.lang", language.code());
        page.expect("document.querySelector('#log b')?.textContent", first_turn(language));
    };
    expect(&page, Language::Czech);
    page.evaluate("language.value = 'ca', language.dispatchEvent(new Event('change'))");
    expect(&page, Language::Catalan);
    page.go(&broadcast.addresses().spectators);
    expect(&page, Language::Catalan);

    let overlay = browser.open(&broadcast.addresses().overlays[0].1, [800, 600]);
    overlay.expect_texts(".name", &["Red", "Blue"]);
    assert_eq!(browser.errors(), [""; 0]);
}

fn the_longest_options_are_whole(make: Make) {
    let (browser, broadcast, game) = (Browser::start(make, "eo"), start(), late_game());
    let page = watch(&browser, &broadcast, &game);
    let overlay = browser.open(&broadcast.addresses().overlays[3].1, [800, 600]);
    let vote = game.longest_vote();
    let (moves, winner, ground) =
        (vote.options[0].moves.clone(), Winner::Letter('B'), Ground::Host);
    let outcome = Some(Outcome { question: 1, seat: 0, winner, moves, votes: 3, total: 9, ground });
    for language in Language::ALL {
        let (vote, outcome) = (Some(vote.clone()), outcome.clone());
        let words = Texts::new(language).vote_option(&vote.as_ref().unwrap().options[0].moves);
        broadcast.publish(Snapshot { language, vote, outcome, ..game.snapshot() });
        for (page, size) in
            [(&page, PHONE), (&page, [1366, 650]), (&overlay, [800, 600]), (&overlay, [1920, 1080])]
        {
            page.resize(size);
            let whole = format!(
                "[...document.querySelectorAll('.deed')].filter(it => it.innerText.includes({words:?}))"
            );
            page.expect(&format!("{whole}.length"), 8);
            expect_none(
                page,
                "[...cut('.deed, .help, .further'), ...overlapping('.deed, .votes, .help'), ...faint()]",
            );
            page.expect_texts(".leading .letter", &["A"]);
        }
        overlay.resize([800, 600]);
        expect_none(&overlay, "outOfView('.option, .help, .further, .outcome')");
    }
    broadcast.publish(Snapshot { outcome, ..game.snapshot() });
    for page in [&page, &overlay] {
        page.expect_texts(".outcome b", &["The host overruled, and picked B"]);
    }
    assert_eq!(browser.errors(), [""; 0]);
}
