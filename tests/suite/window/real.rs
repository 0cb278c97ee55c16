//! The real binary in a real window, under Xvfb, with real clicks from `xdotool`.
#![cfg(target_os = "linux")]

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use lazaret::record::Home;

/// Software rendering on a busy machine is slow. This only keeps a fault from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(120);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// A display of its own, and its name.
fn display() -> (Process, String) {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"]);
    let mut xvfb = Process(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
    let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (xvfb, format!(":{number}"))
}

fn lazaret(home: &tempfile::TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lazaret"));
    command.env("LAZARET_HOME", home.path()).env("LC_ALL", "C").env_remove("LANGUAGE");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

struct Session {
    display: String,
    log: Receiver<String>,
}

impl Session {
    /// Waits for the log to list something under `heading` that starts with `start`, and clicks on it.
    fn click(&self, heading: &str, start: &str) {
        let pixel = loop {
            let line = self
                .log
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("{start} was never offered"));
            let mut items =
                line.split_once(heading).into_iter().flat_map(|(_, list)| list.split("; "));
            if let Some((_, pixel)) =
                items.find(|item| item.starts_with(start)).and_then(|it| it.split_once(" @ "))
            {
                break pixel.to_owned();
            }
        };
        // The wait lets a button be hovered, and keeps this from counting as a double click.
        let words = format!("mousemove {pixel} sleep 1 click 1");
        assert!(
            Command::new("xdotool")
                .env("DISPLAY", &self.display)
                .args(words.split(' '))
                .status()
                .unwrap()
                .success()
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn real_clicks_play_the_moves_that_they_point_at() {
    let (_xvfb, display) = display();
    let home = tempfile::tempdir().unwrap();
    // A tip might lie over a choice.
    std::fs::write(home.path().join("settings.ron"), "Settings(format: 1, values: (tips: false))")
        .unwrap();
    let mut game = lazaret(&home);
    game.args([
        "play",
        "--seats",
        "human,human",
        "--rules",
        "farmers,covid-early,courier,plague",
        "--seed",
        "7",
    ]);
    game.env("DISPLAY", &display).env("RUST_LOG", "lazaret=debug").env("NO_COLOR", "1");
    let mut game = Process(game.stderr(Stdio::piped()).spawn().unwrap());
    let (lines, log) = mpsc::channel();
    let stderr = BufReader::new(game.0.stderr.take().unwrap());
    thread::spawn(move || {
        stderr.lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
    });

    let session = Session { display, log };
    let script = [
        "tile 0,-1 0",
        "figure meeple 0,-1 city:S",
        "tile 1,-1 180",
        "infect 0,0 road:E",
        "pass",
        "tile 0,-2 90",
        "pass",
    ];
    for choice in script {
        match choice {
            "pass" => session.click("widgets: ", "pass"),
            _ => session.click("places: ", choice),
        }
    }
    while !session.log.recv_timeout(PATIENCE).unwrap().contains("places: tile") {}
    drop(game);
    let saved = Home::at(home.path().into()).list().remove(0).game.unwrap();
    assert_eq!(saved.moves.iter().map(ToString::to_string).collect::<Vec<_>>(), script);
}

fn assert_explains(mut command: Command, cause: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains(cause) && !said.contains("panicked"), "{said}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn without_a_display_it_says_so() {
    let home = tempfile::tempdir().unwrap();
    assert_explains(lazaret(&home), "lazaret: there is no display");
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_graphics_driver_it_says_so() {
    let (_xvfb, display) = display();
    let home = tempfile::tempdir().unwrap();
    let mut command = lazaret(&home);
    let nothing = home.path().join("no-driver.json");
    command
        .env("DISPLAY", display)
        .env("VK_ICD_FILENAMES", &nothing)
        .env("VK_DRIVER_FILES", &nothing);
    assert_explains(command, "lazaret: no graphics driver was found");
}
