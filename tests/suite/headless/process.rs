//! A running `lazaret broadcast` or `lazaret serve`. The benchmarks use this file too.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

pub struct Running {
    pub child: Child,
    pub port: u16,
    lines: Receiver<String>,
}

impl Running {
    /// Starts it on free ports, and reads the first line that it prints.
    pub fn broadcast<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lazaret"));
        command.args(["broadcast", "--port", "0", "--overlay-port", "0"]).args(arguments);
        Self::start(&mut command, "spectators: ")
    }

    pub fn serve(data: &Path, arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lazaret"));
        command.args(["serve", "--port", "0", "--data"]).arg(data).args(arguments);
        Self::start(&mut command, "front page: ")
    }

    /// `heading` stands before the address that it prints.
    pub fn start(command: &mut Command, heading: &str) -> Self {
        command.env("LANGUAGE", "en").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        let mut started = Self { child, port: 0, lines };
        started.port = started.port_of(heading);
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

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
