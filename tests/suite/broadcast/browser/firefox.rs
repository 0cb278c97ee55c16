//! Debian's Firefox, through its own Marionette protocol, since Debian has no geckodriver.

use std::{
    cell::RefCell,
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Driver, Order};
use crate::broadcast::rig::{PATIENCE, eventually};

pub struct Firefox {
    process: Child,
    socket: RefCell<BufReader<TcpStream>>,
    _profile: TempDir,
}

impl Firefox {
    pub fn start(languages: &str) -> Self {
        let profile = TempDir::new().unwrap();
        let preferences = json!({
            "marionette.port": 0,
            "intl.accept_languages": languages,
            // Every name leads to this machine, so that Firefox's own services are not called.
            "network.dns.forceResolve": "127.0.0.1",
            "network.proxy.type": 0,
        });
        let line = |(name, value)| format!("user_pref({name:?}, {value});\n");
        let lines: String = preferences.as_object().unwrap().iter().map(line).collect();
        fs::write(profile.path().join("user.js"), lines).unwrap();

        let mut command = Command::new("firefox-esr");
        command.args(["--headless", "--no-remote", "--marionette", "--remote-allow-system-access"]);
        command.arg("--profile").arg(profile.path()).env("HOME", profile.path());
        let process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let process = process.expect("firefox-esr is installed: see scripts/test");
        let socket = eventually("Firefox", || {
            let port = fs::read_to_string(profile.path().join("MarionetteActivePort")).ok()?;
            TcpStream::connect(("127.0.0.1", port.trim().parse().ok()?)).ok()
        });
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let browser = Self { process, socket: BufReader::new(socket).into(), _profile: profile };
        assert_eq!(browser.receive()["applicationType"], "gecko");
        browser.call("WebDriver:NewSession", json!({}));
        browser
    }

    /// A message is its length, a colon, and JSON.
    fn receive(&self) -> Value {
        let (mut socket, mut length) = (self.socket.borrow_mut(), Vec::new());
        socket.read_until(b':', &mut length).unwrap();
        let length = String::from_utf8(length).unwrap().trim_end_matches(':').parse().unwrap();
        let mut message = vec![0; length];
        socket.read_exact(&mut message).unwrap();
        serde_json::from_slice(&message).unwrap()
    }

    fn call(&self, command: &str, body: Value) -> Value {
        let message = json!([0, 1, command, body]).to_string();
        let framed = format!("{}:{message}", message.len());
        self.socket.borrow_mut().get_mut().write_all(framed.as_bytes()).unwrap();
        let mut answer = self.receive();
        assert!(answer[2].is_null(), "{command}: {}", answer[2]["message"]);
        let mut result = answer[3].take();
        result.get_mut("value").map(Value::take).unwrap_or(result)
    }

    /// Runs a script in the browser's own window, and not in the page.
    fn backstage(&self, script: &str) -> Value {
        self.call("Marionette:SetContext", json!({ "value": "chrome" }));
        let result = self.send(Order::ExecuteScript, json!({ "script": script, "args": [] }));
        self.call("Marionette:SetContext", json!({ "value": "content" }));
        result
    }
}

impl Driver for Firefox {
    fn send(&self, order: Order, body: Value) -> Value {
        self.call(&format!("WebDriver:{order:?}"), body)
    }

    /// Its window cannot be as narrow as a phone, but the frame of its page can.
    fn resize(&self, [width, height]: [u32; 2]) {
        self.call(
            "WebDriver:SetWindowRect",
            json!({ "width": width + 200, "height": height + 200 }),
        );
        self.backstage(&format!(
            "for (const bound of ['min', 'max']) {{
                gBrowser.selectedBrowser.style[bound + 'Width'] = '{width}px';
                gBrowser.selectedBrowser.style[bound + 'Height'] = '{height}px';
            }}"
        ));
    }

    fn errors(&self) -> Vec<Value> {
        let found = self.backstage(
            "return Services.console.getMessageArray()
                .filter(it => it instanceof Ci.nsIScriptError && !(it.flags & (it.warningFlag | it.infoFlag)))
                .filter(it => it.sourceName.startsWith('http://127.0.0.1') && /javascript|CSP/i.test(it.category))
                .map(it => it.message)",
        );
        serde_json::from_value(found).unwrap()
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
