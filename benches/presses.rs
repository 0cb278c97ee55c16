//! The fewest pad presses that make uniformly random moves, confirmation included.
//!
//! `cargo bench --no-default-features --bench presses`

use std::{
    collections::{HashSet, VecDeque},
    process::ExitCode,
};

use lazaret::{
    assist::{Cursor, Direction, Offer, Routine, routine},
    rules::{Decision, Game, MAX_PLAYERS, MIN_PLAYERS, Move, Setup},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const RULES: &str = "farmers,covid-early,courier,plague";
const GAMES: u64 = 200;
const TILE_TARGET: usize = 6;
const TURN_TARGET: usize = 14;

/// The d-pad, the shoulders and the tool button.
const BUTTONS: [fn(&mut Cursor); 7] = [
    |cursor| cursor.step(Direction::Up),
    |cursor| cursor.step(Direction::Right),
    |cursor| cursor.step(Direction::Down),
    |cursor| cursor.step(Direction::Left),
    |cursor| cursor.cycle_variant(true),
    |cursor| cursor.cycle_variant(false),
    Cursor::cycle_tool,
];

/// Searches breadth first from where the cursor starts.
fn fewest_presses(game: &Game, goal: Move) -> usize {
    const CONFIRM_OR_PASS: usize = 1;
    if goal == Move::Pass {
        return CONFIRM_OR_PASS;
    }
    let mut start = Cursor::new(Offer::new(game, &game.moves()));
    start.start(game);
    // The rotation or figure last asked for is remembered, and shows once the pointer is lifted.
    let state = |cursor: &Cursor| {
        let mut lifted = cursor.clone();
        lifted.point_at(game, None, 0.0);
        (cursor.chosen(), lifted.rotation(), lifted.figure())
    };
    let mut seen = HashSet::from([state(&start)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cursor, presses)) = queue.pop_front() {
        if cursor.chosen() == Some(goal) {
            return presses + CONFIRM_OR_PASS;
        }
        for press in BUTTONS {
            let mut next = cursor.clone();
            press(&mut next);
            if seen.insert(state(&next)) {
                queue.push_back((next, presses + 1));
            }
        }
    }
    panic!("`{goal}` cannot be reached");
}

#[derive(Default)]
struct Presses {
    tiles: Vec<usize>,
    turns: Vec<usize>,
}

impl Presses {
    /// Plays one game. A routine decision takes its routine answer, and no press.
    fn add_game(&mut self, seed: u64) {
        let players = MIN_PLAYERS + seed as usize % (MAX_PLAYERS - MIN_PLAYERS + 1);
        let setup = Setup::new(players, RULES.parse().expect("the rules exist"), seed);
        let (mut game, mut dealer) = setup.deal().expect("the set-up is valid");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        game.settle(&mut dealer, &mut ());
        let mut this_turn = 0;
        while let Some(&random) = game.moves().choose(&mut rng) {
            let (choice, presses) = match routine(&game) {
                Some(Routine::Take(choice)) => (choice, 0),
                Some(Routine::PassAtOnce | Routine::EndTurn) => (Move::Pass, 0),
                None => (random, fewest_presses(&game, random)),
            };
            if game.decision() == Some(Decision::Tile) {
                self.tiles.push(presses);
            }
            this_turn += presses;
            let turn = game.turn_number();
            game.play(choice, &mut dealer, &mut ()).expect("the move was listed");
            if game.is_over() || game.turn_number() != turn {
                self.turns.push(std::mem::take(&mut this_turn));
            }
        }
    }
}

/// Prints one row, and says whether its median meets the target.
fn report(what: &str, mut presses: Vec<usize>, target: usize) -> bool {
    presses.sort_unstable();
    let count = presses.len();
    let [median, ninetieth] = [50, 90].map(|percent| presses[count * percent / 100]);
    println!("{what}: median {median} (target {target}), 90th percentile {ninetieth}, of {count}");
    median <= target
}

fn main() -> ExitCode {
    let mut presses = Presses::default();
    (0..GAMES).for_each(|seed| presses.add_game(seed));
    println!("{GAMES} games of {MIN_PLAYERS} to {MAX_PLAYERS} players with {RULES}");
    let tiles_meet = report("tile", presses.tiles, TILE_TARGET);
    let turns_meet = report("turn", presses.turns, TURN_TARGET);
    if tiles_meet && turns_meet { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
