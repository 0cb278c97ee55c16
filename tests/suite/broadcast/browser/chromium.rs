//! Chromium, through chromedriver.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Driver, Order};
use crate::broadcast::rig::agent;

pub struct Chromium {
    driver: Child,
    /// The session's URL.
    session: String,
    _profile: TempDir,
}

impl Chromium {
    pub fn start(languages: &str) -> Self {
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
        flags.push(format!("--accept-lang={languages}"));
        flags.extend(is_root().then(|| "--no-sandbox".into()));
        let wishes = json!({
            "goog:chromeOptions": { "args": flags },
            "goog:loggingPrefs": { "browser": "SEVERE" },
            "unhandledPromptBehavior": "dismiss and notify",
        });
        let session = format!("http://127.0.0.1:{}/session", port.unwrap());
        let mut browser = Self { driver, session, _profile: profile };
        let answer = browser.post("", json!({ "capabilities": { "alwaysMatch": wishes } }));
        browser.session += &format!("/{}", answer["sessionId"].as_str().unwrap());
        browser
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let request = agent().post(format!("{}{path}", self.session));
        let mut response = request.send(body.to_string()).unwrap();
        let mut answer: Value = response.body_mut().read_to_string().unwrap().parse().unwrap();
        assert_eq!(response.status(), 200, "{path}: {}", answer["value"]["message"]);
        answer["value"].take()
    }

    fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }
}

impl Driver for Chromium {
    fn send(&self, order: Order, body: Value) -> Value {
        let path = match order {
            Order::NewWindow => "/window/new",
            Order::SwitchToWindow => "/window",
            Order::Navigate => "/url",
            Order::ExecuteScript => "/execute/sync",
            Order::PerformActions => "/actions",
        };
        self.post(path, body)
    }

    fn resize(&self, [width, height]: [u32; 2]) {
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    fn errors(&self) -> Vec<Value> {
        let log = self.post("/se/log", json!({ "type": "browser" }));
        log.as_array().unwrap().iter().filter(|it| it["source"] != "network").cloned().collect()
    }

    fn screenshot(&self) -> Value {
        let clear = json!({ "color": { "r": 0, "g": 0, "b": 0, "a": 0 } });
        self.devtools("Emulation.setDefaultBackgroundColorOverride", clear);
        self.devtools("Page.captureScreenshot", json!({}))["data"].take()
    }
}

impl Drop for Chromium {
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
