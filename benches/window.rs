//! The real window's start-up, frame time, memory and idle load. Linux only: it reads `/proc`.
//!
//! `docs/performance.md` gives the command and the figures.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use lazaret::{
    app::{
        self, Opening,
        board::{Gallery, View},
        common::{Awake, Phase, Settings},
        seats::start_game,
        table::Table,
        ui::{Drawing, Frame},
    },
    bot::Bot,
    record::{Controller, Home, Player, Record},
    rules::{Decision, Game, Rotation, Rule, RuleSet, Setup, TileKind},
    view::art::paint_tile,
};

const GAMES: u64 = 10;
const TIMED_FRAMES: usize = 60;
const SETTLING: Duration = Duration::from_secs(3);
const IDLING: Duration = Duration::from_secs(10);

#[derive(Resource)]
enum Stage {
    /// Since the graphics driver was ready.
    Starting(Instant),
    /// So many games have been shown.
    Playing(u64),
    /// With the camera off, so that a software renderer does not take the cores from the systems.
    TimingAlone,
    /// Perhaps while the master thinks, until this is set.
    Timing(Option<Arc<AtomicBool>>),
    Settling(Instant),
    /// Since then, with the processor's seconds used by then.
    Idling(Instant, f64),
}

/// The time in the game's own systems: this frame's so far, and that of earlier frames.
#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    frame: Duration,
    frames: Vec<Duration>,
    intervals: Vec<Duration>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    time_tiles();
    let home = tempfile::tempdir()?;
    let clock = Instant::now();
    let mut app = app::build(Home::at(home.path().into()), Opening::Title);
    println!("building the app, the graphics driver's set-up included: {:.0?}", clock.elapsed());
    let start = |mut watch: ResMut<Stopwatch>| watch.started = Some(Instant::now());
    let stop = |mut watch: ResMut<Stopwatch>| {
        let lap = watch.started.take().map(|it| it.elapsed());
        watch.frame += lap.unwrap_or_default();
    };
    app.init_resource::<Stopwatch>()
        .insert_resource(Stage::Starting(Instant::now()))
        .add_systems(Update, (start.before(Phase::Listen), stop.after(Phase::Animate)))
        .add_systems(
            EguiPrimaryContextPass,
            (start.before(Drawing::Begin), stop.after(Drawing::End)),
        )
        .add_systems(Last, advance);
    app.run();
    Ok(())
}

fn time_tiles() {
    let time = |tile: TileKind| {
        let clock = Instant::now();
        std::hint::black_box(paint_tile(tile, Rotation::None, 288));
        clock.elapsed()
    };
    report("painting a tile of 288 pixels", TileKind::all().map(time).collect());
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "{what}: median {:.2?}, longest {:.2?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

fn advance(world: &mut World) {
    let frame = std::mem::take(&mut world.resource_mut::<Stopwatch>().frame);
    let is_at_rest =
        !world.resource::<Gallery>().is_painting() && world.resource::<View>().is_still();
    let next = match *world.resource::<Stage>() {
        Stage::Starting(clock) if !world.resource::<Frame>().widgets.is_empty() => {
            let own: Duration =
                std::mem::take(&mut world.resource_mut::<Stopwatch>().frames).iter().sum();
            println!(
                "from then to the title's buttons: {:.2?}, of which {own:.0?} in the game's systems",
                clock.elapsed()
            );
            world.resource_mut::<Settings>().tips = false;
            Stage::Playing(0)
        }
        Stage::Starting(_) => return world.resource_mut::<Stopwatch>().frames.push(frame),
        Stage::Playing(shown) if is_at_rest => {
            println!("memory after {shown} boards: {}", memory());
            if shown < GAMES {
                start_game(world, last_turn_of_a_game(shown));
            }
            if shown < GAMES { Stage::Playing(shown + 1) } else { Stage::TimingAlone }
        }
        Stage::TimingAlone => {
            world.query::<&mut Camera>().iter_mut(world).for_each(|mut it| it.is_active = false);
            if !time_frame(world, frame, "with nothing drawn") {
                return;
            }
            Stage::Timing(None)
        }
        Stage::Timing(ref master) => {
            let master = master.clone();
            if !time_frame(
                world,
                frame,
                if master.is_some() { "while the master thinks" } else { "at rest" },
            ) {
                return;
            }
            match master {
                None => Stage::Timing(Some(set_master_thinking(
                    world.resource::<Table>().game().clone(),
                ))),
                Some(stop) => {
                    stop.store(true, Ordering::Relaxed);
                    Stage::Settling(Instant::now())
                }
            }
        }
        Stage::Settling(clock) if clock.elapsed() > SETTLING => {
            Stage::Idling(Instant::now(), processor_seconds())
        }
        Stage::Idling(clock, used) if clock.elapsed() > IDLING => {
            let share = (processor_seconds() - used) / clock.elapsed().as_secs_f64();
            println!("idle: {:.1}% of a core", 100.0 * share);
            world.write_message(AppExit::Success);
            Stage::Settling(Instant::now())
        }
        _ => return,
    };
    world.insert_resource(next);
}

/// Notes one frame, and reports once there are enough.
fn time_frame(world: &mut World, own: Duration, when: &str) -> bool {
    world.resource_mut::<Awake>().keep();
    let whole = world.resource::<Time<Real>>().delta();
    let Stopwatch { frames, intervals, .. } = &mut *world.resource_mut::<Stopwatch>();
    frames.push(own);
    intervals.push(whole);
    let is_done = frames.len() == TIMED_FRAMES;
    if is_done {
        report(&format!("the game's own systems {when}"), std::mem::take(frames));
        report(&format!("a whole frame {when}"), std::mem::take(intervals));
    }
    is_done
}

fn set_master_thinking(game: Game) -> Arc<AtomicBool> {
    let stop = Arc::new(AtomicBool::new(false));
    let own = stop.clone();
    std::thread::spawn(move || {
        while !own.load(Ordering::Relaxed) {
            Bot::Master.choose(&game, 0, &own);
        }
    });
    stop
}

/// Six players with every rule, up to the last tile.
fn last_turn_of_a_game(seed: u64) -> Record {
    let rules = Rule::ALL.iter().fold(RuleSet::default(), |set, &rule| set.switched(rule, true));
    let setup = Setup::new(6, rules, seed);
    let mut record = Record::new(Player::seated([Controller::Human; 6]), setup);
    let mut position = record.position(0);
    while position.game.tiles_left() > 0 || position.game.decision() != Some(Decision::Tile) {
        let turn = seed + record.moves.len() as u64;
        let Some(choice) = Bot::Random.choose(&position.game, turn, &AtomicBool::new(false)) else {
            break;
        };
        position.play(choice).expect("a computer's move is legal");
        record.moves.push(choice);
    }
    record
}

fn memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let megabytes = |field: &str| {
        let value = status.lines().find_map(|line| {
            line.strip_prefix(field)?.split_whitespace().next()?.parse::<u64>().ok()
        });
        value.unwrap_or_default() / 1024
    };
    format!(
        "{} MB resident, of which {} MB is not program code",
        megabytes("VmRSS:"),
        megabytes("RssAnon:")
    )
}

/// The time that all of this process's threads have run.
fn processor_seconds() -> f64 {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let nanoseconds = |thread: fs::DirEntry| -> Option<f64> {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()
    };
    threads.filter_map(nanoseconds).sum::<f64>() / 1e9
}
