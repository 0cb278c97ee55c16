//! A real browser with a profile of its own, driven by WebDriver's commands.

mod chromium;
mod firefox;

use base64::prelude::*;
use serde_json::{Value, json};
use tiny_skia::Pixmap;

use super::rig::eventually;

#[derive(Clone, Copy, Debug)]
pub enum Make {
    Chromium,
    Firefox,
}

/// Writes a test for each make of browser, from a function that takes the make.
macro_rules! in_both_browsers {
    ($($name:ident),+ $(,)?) => {$(
        mod $name {
            use crate::broadcast::browser::Make;

            #[test]
            #[ignore = "needs Chromium: see scripts/test"]
            fn in_chromium() {
                super::$name(Make::Chromium);
            }

            #[test]
            #[ignore = "needs Firefox: see scripts/test"]
            fn in_firefox() {
                super::$name(Make::Firefox);
            }
        }
    )+};
}
pub(crate) use in_both_browsers;

#[derive(Clone, Copy, Debug)]
enum Order {
    NewWindow,
    SwitchToWindow,
    Navigate,
    ExecuteScript,
    PerformActions,
}

/// Each method panics on any error, and an open `alert` is one.
trait Driver {
    fn send(&self, order: Order, body: Value) -> Value;

    /// Sets the room that the current window gives its page.
    fn resize(&self, size: [u32; 2]);

    /// What the pages' scripts threw, and what their security policy had to stop.
    fn errors(&self) -> Vec<Value>;

    /// As OBS sees it, in Base64: what the page leaves bare is transparent.
    fn screenshot(&self) -> Value {
        panic!("OBS is built on Chromium");
    }
}

pub struct Browser(Box<dyn Driver>);

/// A window, which counts as visible even while another is being driven.
pub struct Page<'a> {
    driver: &'a dyn Driver,
    handle: Value,
}

impl Browser {
    /// `languages` are the reader's, between commas.
    pub fn start(make: Make, languages: &str) -> Self {
        Self(match make {
            Make::Chromium => Box::new(chromium::Chromium::start(languages)),
            Make::Firefox => Box::new(firefox::Firefox::start(languages)),
        })
    }

    pub fn open(&self, url: &str, size: [u32; 2]) -> Page<'_> {
        let handle = self.0.send(Order::NewWindow, json!({ "type": "window" }))["handle"].take();
        let page = Page { driver: &*self.0, handle };
        page.driver().resize(size);
        page.go(url);
        page
    }

    pub fn errors(&self) -> Vec<Value> {
        self.0.errors()
    }
}

impl Page<'_> {
    fn driver(&self) -> &dyn Driver {
        self.driver.send(Order::SwitchToWindow, json!({ "handle": self.handle }));
        self.driver
    }

    pub fn go(&self, url: &str) {
        self.driver().send(Order::Navigate, json!({ "url": url }));
    }

    pub fn resize(&self, size: [u32; 2]) {
        self.driver().resize(size);
        self.expect("[innerWidth, innerHeight]", json!(size));
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        let script = json!({ "script": format!("return ({expression})"), "args": [] });
        self.driver().send(Order::ExecuteScript, script)
    }

    #[track_caller]
    pub fn expect(&self, expression: &str, wanted: impl Into<Value>) {
        let wanted = wanted.into();
        let seen = std::cell::RefCell::new(Value::Null);
        let _witness = Witness(&seen);
        eventually(expression, || {
            seen.replace(self.evaluate(expression));
            (*seen.borrow() == wanted).then_some(())
        });
    }

    /// The text of each visible element that a selector finds.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        serde_json::from_value(self.evaluate(&texts_of(selector))).unwrap()
    }

    #[track_caller]
    pub fn expect_texts(&self, selector: &str, expected: &[&str]) {
        self.expect(&texts_of(selector), expected);
    }

    /// Performs WebDriver's input actions.
    pub fn act(&self, sources: Value) {
        self.driver().send(Order::PerformActions, json!({ "actions": sources }));
    }

    pub fn press(&self, key: &str) {
        let actions = ["keyDown", "keyUp"].map(|it| json!({ "type": it, "value": key }));
        self.act(json!([{ "type": "key", "id": "keys", "actions": actions }]));
    }

    /// The middle of the last element that a selector finds.
    pub fn middle_of(&self, selector: &str) -> [i64; 2] {
        let area =
            format!("[...document.querySelectorAll({selector:?})].at(-1).getBoundingClientRect()");
        let middle = "(it => [it.x + it.width / 2, it.y + it.height / 2].map(Math.round))";
        serde_json::from_value(self.evaluate(&format!("{middle}({area})"))).unwrap()
    }

    pub fn click(&self, selector: &str) {
        let middle = self.middle_of(selector);
        self.act(json!([stroke("mouse", "mouse", middle, middle)]));
    }

    pub fn screenshot(&self) -> Pixmap {
        picture_in(&self.driver().screenshot())
    }

    /// The spectators' board, without the table behind it.
    pub fn board(&self) -> Pixmap {
        picture_in(&self.evaluate("document.getElementById('board').toDataURL().split(',')[1]"))
    }
}

/// Says what was last seen, if the wait for something else fails.
struct Witness<'a>(&'a std::cell::RefCell<Value>);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("last seen: {}", self.0.borrow());
        }
    }
}

/// One pointer's press, move and release.
pub fn stroke(id: &str, kind: &str, from: [i64; 2], to: [i64; 2]) -> Value {
    let [from, to] = [from, to].map(|[x, y]| json!({ "type": "pointerMove", "x": x, "y": y }));
    let [down, up] = ["pointerDown", "pointerUp"].map(|it| json!({ "type": it, "button": 0 }));
    let actions = [from, down, to, up];
    json!({ "type": "pointer", "id": id, "parameters": { "pointerType": kind }, "actions": actions })
}

fn texts_of(selector: &str) -> String {
    let all = format!("[...document.querySelectorAll({selector:?})]");
    format!("{all}.filter(it => it.checkVisibility()).map(it => it.textContent)")
}

/// Reads a PNG file in Base64.
fn picture_in(text: &Value) -> Pixmap {
    Pixmap::decode_png(&BASE64_STANDARD.decode(text.as_str().unwrap()).unwrap()).unwrap()
}
