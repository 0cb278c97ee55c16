//! How well the master keeps to its time in a game of six with every large expansion.
//!
//! `cargo bench --no-default-features --bench turns`

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use lazaret::{
    bot::{Bot, Budget, Limits},
    rules::{MAX_PLAYERS, Rule, RuleSet, Setup},
};

const TURN: Duration = Duration::from_millis(100);

fn main() {
    let large = Rule::ALL.iter().filter(|&&rule| rule < Rule::GermanMonasteries);
    let rules = large.fold(RuleSet::default(), |set, &rule| set.switched(rule, true));
    let (mut game, mut dealer) = Setup::new(MAX_PLAYERS, rules, 1).deal().expect("it is valid");
    game.settle(&mut dealer, &mut ());
    // By tile laid: what the active seat has thought since the one before.
    let (mut turns, mut overruns) = (Vec::<Duration>::new(), Vec::new());
    while let Some(seat) = game.decider() {
        let budget = Budget::Time(TURN).share_for(&game);
        let limits = Limits { budget, threads: 1, stop: &AtomicBool::new(false) };
        let start = Instant::now();
        let answer =
            Bot::Master.think(&game, overruns.len() as u64, &limits).expect("one is asked");
        let took = start.elapsed();
        if let Budget::Time(share) = budget {
            overruns.push(took.saturating_sub(share));
        }
        if game.drawn_tile().is_some() {
            turns.push(Duration::ZERO);
        }
        if let Some(turn) = turns.last_mut().filter(|_| seat == game.active_seat()) {
            *turn += took;
        }
        game.play(answer, &mut dealer, &mut ()).expect("the master's move is legal");
    }
    report(&format!("A tile's thought, of {TURN:?}"), turns);
    report("A decision's overrun", overruns);
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high, longest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{what}: median {median:.1?}, 99th percentile {high:.1?}, longest {longest:.1?}, of {}",
        times.len()
    );
}
