//! Chromium with one profile, driven through chromedriver.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
};

use base64::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;
use tiny_skia::Pixmap;

use super::rig::agent;

pub struct Browser {
    driver: Child,
    /// The session's URL.
    session: String,
    _profile: TempDir,
}

/// A window, which counts as visible even while another is being driven.
pub struct Page<'a> {
    browser: &'a Browser,
    handle: Value,
}

impl Browser {
    pub fn start() -> Self {
        let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let mut driver = driver.expect("chromedriver is installed: see scripts/test");
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse::<u16>().ok()
        });
        thread::spawn(move || lines.count());

        let profile = TempDir::new().unwrap();
        let flags = "headless disable-gpu disable-quic no-first-run disable-background-networking \
            disable-component-update disable-sync disable-dev-shm-usage no-proxy-server";
        let mut flags: Vec<_> = flags.split(' ').map(|flag| format!("--{flag}")).collect();
        flags.push(format!("--user-data-dir={}", profile.path().display()));
        flags.extend(is_root().then(|| "--no-sandbox".into()));
        let wishes = json!({
            "goog:chromeOptions": { "args": flags },
            "goog:loggingPrefs": { "browser": "SEVERE" },
            "unhandledPromptBehavior": "dismiss and notify",
        });
        let session = format!("http://127.0.0.1:{}/session", port.unwrap());
        let mut browser = Self { driver, session, _profile: profile };
        let answer = browser.send("", json!({ "capabilities": { "alwaysMatch": wishes } }));
        browser.session += &format!("/{}", answer["sessionId"].as_str().unwrap());
        browser
    }

    /// Panics on any error, and an open `alert` is one.
    fn send(&self, command: &str, body: Value) -> Value {
        let request = agent().post(format!("{}{command}", self.session));
        let mut response = request.send(body.to_string()).unwrap();
        let mut answer: Value = response.body_mut().read_to_string().unwrap().parse().unwrap();
        assert_eq!(response.status(), 200, "{command}: {}", answer["value"]["message"]);
        answer["value"].take()
    }

    pub fn open(&self, url: &str, [width, height]: [u32; 2]) -> Page<'_> {
        let handle = self.send("/window/new", json!({ "type": "window" }))["handle"].take();
        let page = Page { browser: self, handle };
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        page.devtools("Emulation.setDeviceMetricsOverride", screen);
        page.send("/url", json!({ "url": url }));
        page
    }

    /// What the pages' scripts threw, and what their security policy had to stop.
    pub fn errors(&self) -> Vec<Value> {
        let log = self.send("/se/log", json!({ "type": "browser" }));
        log.as_array().unwrap().iter().filter(|it| it["source"] != "network").cloned().collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = agent().delete(&self.session).call();
        _ = self.driver.kill();
        _ = self.driver.wait();
    }
}

/// Chromium will not start as root with its sandbox on.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout.trim_ascii() == b"0")
}

impl Page<'_> {
    fn send(&self, command: &str, body: Value) -> Value {
        self.browser.send("/window", json!({ "handle": self.handle }));
        self.browser.send(command, body)
    }

    fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.send("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        self.send("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// The text of each visible element that a selector finds.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll({selector:?})]");
        let texts = format!("{all}.filter(it => it.checkVisibility()).map(it => it.textContent)");
        serde_json::from_value(self.evaluate(&texts)).unwrap()
    }

    /// Performs WebDriver's input actions.
    pub fn act(&self, sources: Value) {
        self.send("/actions", json!({ "actions": sources }));
    }

    /// As OBS sees it: what the page leaves bare is transparent.
    pub fn screenshot(&self) -> Pixmap {
        let clear = json!({ "color": { "r": 0, "g": 0, "b": 0, "a": 0 } });
        self.devtools("Emulation.setDefaultBackgroundColorOverride", clear);
        picture_in(&self.devtools("Page.captureScreenshot", json!({}))["data"])
    }

    /// The spectators' board, without the table behind it.
    pub fn board(&self) -> Pixmap {
        picture_in(&self.evaluate("document.getElementById('board').toDataURL().split(',')[1]"))
    }
}

/// Reads a PNG file in Base64.
fn picture_in(text: &Value) -> Pixmap {
    Pixmap::decode_png(&BASE64_STANDARD.decode(text.as_str().unwrap()).unwrap()).unwrap()
}
