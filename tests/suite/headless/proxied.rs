use std::{
    io::{BufRead, BufReader},
    time::Instant,
};

use super::{await_state, get, moves, nginx::Nginx, process::Running};

fn start() -> (Running, Nginx) {
    let game = Running::broadcast(["--seed", "7", "--pace", "3600"]);
    await_state(game.port, "the game", |state| state["game"].is_object());
    let nginx = Nginx::in_front_of(game.port);
    (game, nginx)
}

#[test]
#[ignore = "needs nginx"]
fn nginx_passes_each_event_on_at_once() {
    let (mut game, nginx) = start();
    let stream = get(nginx.port, "/events", &[]).into_body().into_reader();
    let mut lines = BufReader::new(stream).lines().map(Result::unwrap);
    for made in 0..4 {
        // The game waits for us, so an event that lay in a buffer would never come.
        let id = lines.by_ref().take(20).find(|line| line.starts_with("id: ")).unwrap();
        assert!(id.starts_with(&format!("id: {made}-")), "{id}");
        assert!(lines.next().unwrap().starts_with("data: "));
        game.order("step");
    }
}

#[test]
#[ignore = "needs nginx"]
fn nginx_answers_a_polling_crowd_from_its_cache() {
    let (mut game, nginx) = start();
    let reached_the_game = |path: &str| {
        let ask = |number| get(nginx.port, &format!("{path}?{number}"), &[]);
        let answers = (0..200).map(ask).inspect(|it| assert_eq!(it.status(), 200, "{path}"));
        answers.filter(|it| it.headers()["x-cache"] != "HIT").count() as u64
    };
    let started = Instant::now();
    assert!(reached_the_game("/state.json") <= started.elapsed().as_secs() + 2);
    assert_eq!(reached_the_game("/art/64/wood.png"), 1);

    let tag = get(nginx.port, "/state.json", &[]).headers()["etag"].clone();
    let known = [("if-none-match", tag.to_str().unwrap())];
    assert_eq!(get(nginx.port, "/state.json", &known).status(), 304);
    game.order("step");
    await_state(nginx.port, "the cache to be renewed", |state| moves(state).len() == 1);
    assert_eq!(get(nginx.port, "/overlay/scores", &[]).status(), 404);
}
