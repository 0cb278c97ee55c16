//! A running `lazaret broadcast`. The benchmark uses this file too.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

pub struct Broadcaster {
    pub child: Child,
    pub port: u16,
    lines: Receiver<String>,
}

impl Broadcaster {
    /// Starts it on free ports, and reads the first line that it prints.
    pub fn start<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lazaret"));
        Self::run(command.args(["broadcast", "--port", "0", "--overlay-port", "0"]).args(arguments))
    }

    pub fn run(command: &mut Command) -> Self {
        command.env("LANGUAGE", "en").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        let mut started = Self { child, port: 0, lines };
        started.port = started.port_of("spectators: ");
        started
    }

    /// What follows `start` in the next line that starts so.
    #[track_caller]
    pub fn await_line(&self, start: &str) -> String {
        loop {
            let line = self.lines.recv_timeout(Duration::from_secs(120));
            let Ok(line) = line else { panic!("it did not print {start:?}") };
            if let Some(rest) = line.strip_prefix(start) {
                return rest.into();
            }
        }
    }

    pub fn port_of(&self, start: &str) -> u16 {
        let url = self.await_line(start);
        url.strip_prefix("http://127.0.0.1:").unwrap().split('/').next().unwrap().parse().unwrap()
    }

    pub fn order(&mut self, order: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{order}\n").as_bytes()).unwrap();
    }
}

impl Drop for Broadcaster {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
