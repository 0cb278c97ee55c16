//! Looking back over a game for the turns that cost most.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    budget::Alarm,
    evaluation::Weights,
    planner::{Care, Planner, decider},
    search::{Contender, Trial},
};
use crate::{
    record::Record,
    rules::{Game, MAX_PLAYERS, Move, Seat},
};

const MISTAKES_A_PLAYER: usize = 3;

/// So many of a player's turns, those that look worst at first sight, are checked by playouts.
const SUSPECTS_A_PLAYER: usize = 5;

/// The samples of the hidden order for checking one turn of each player: more players, fewer each.
const SAMPLES: u32 = 32;

/// A smaller difference, in points, says more about the evaluation than about the player.
const SLIGHTEST_MISTAKE: f32 = 0.5;

/// A turn that could have been played better.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub seat: Seat,
    /// As [`Game::turn_number`] counts.
    pub turn: usize,
    /// Where the seat's first decision of that turn is among the record's moves. The turn is another's
    /// if the seat only answered in another's turn.
    pub at: usize,
    /// What it cost of the lead that the player could expect, in points. Luck is no part of it.
    pub cost: f32,
    /// The moves of the better turn from `at` on, if its tests are as mild as the cards allow.
    pub better: Vec<Move>,
}

/// A decision that had a better answer.
struct Slip {
    /// Where it and its seat's first decision of the turn are among the record's moves.
    index: usize,
    turn_start: usize,
    game: Game,
    /// The better answer, and the one given.
    answers: [Contender; 2],
    /// What the turn's later decisions lost on top of it.
    later: f64,
}

impl Slip {
    fn cost(&self) -> f64 {
        self.answers[0].lead() - self.answers[1].lead() + self.later
    }
}

/// Each player's costliest turns, in the order of play. Once `stop` is set, it returns none.
pub fn review(record: &Record, stop: &AtomicBool) -> Vec<Mistake> {
    let weights = Weights::master(record.setup.rules);
    let mut slips = worst_slip_of_each_turn(record, weights, stop);
    keep_costliest(&mut slips, SUSPECTS_A_PLAYER);
    for slip in &mut slips {
        let (alarm, seed) = (Alarm::only_on(stop), slip.index as u64);
        let trial = Trial {
            game: &slip.game,
            weights,
            seed,
            samples: SAMPLES / record.setup.players as u32,
            alarm,
        };
        trial.run(&mut slip.answers, super::spare_cores());
    }
    keep_costliest(&mut slips, MISTAKES_A_PLAYER);
    slips.retain(|slip| slip.cost() as f32 >= SLIGHTEST_MISTAKE && !stop.load(Ordering::Relaxed));
    slips.sort_by_key(|slip| slip.index);
    let describe = |slip: Slip| Mistake {
        seat: decider(&slip.game),
        turn: slip.game.turn_number(),
        at: slip.turn_start,
        cost: slip.cost() as f32,
        better: [&record.moves[slip.turn_start..slip.index], &better_line(slip, weights)].concat(),
    };
    slips.into_iter().map(describe).collect()
}

fn worst_slip_of_each_turn(record: &Record, weights: &Weights, stop: &AtomicBool) -> Vec<Slip> {
    let Ok(mut position) = record.opening() else { return Vec::new() };
    let mut planner = Planner::new(weights, &position.game, Care::Hasty);
    let (mut slips, mut turn, mut starts) = (Vec::<Slip>::new(), 0, [None; MAX_PLAYERS]);
    for (index, &played) in record.moves.iter().enumerate() {
        let game = position.game.clone();
        if stop.load(Ordering::Relaxed) || position.play(played).is_err() {
            break;
        }
        if game.turn_number() != turn {
            (turn, starts) = (game.turn_number(), [None; MAX_PLAYERS]);
        }
        let turn_start = *starts[decider(&game)].get_or_insert(index);
        if super::candidates::rule_of_thumb(&game).is_some() {
            continue;
        }
        let Some(best) = planner.best_move(&game).filter(|&best| best != played) else { continue };
        let answers = [best, played].map(|it| Contender::new(it, planner.value_of(&game, it)));
        let slip = Slip { index, turn_start, game, answers, later: 0.0 };
        match slips.iter_mut().rfind(|last| last.turn_start == turn_start) {
            Some(last) if slip.cost() > last.cost() => *last = slip,
            Some(last) => last.later += slip.cost(),
            None => slips.push(slip),
        }
    }
    slips
}

fn keep_costliest(slips: &mut Vec<Slip>, each: usize) {
    slips.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    let mut kept = [0; MAX_PLAYERS];
    slips.retain(|slip| {
        let count = &mut kept[decider(&slip.game)];
        *count += 1;
        *count <= each
    });
}

/// The better answer and the best that follow it, up to the next tile or another seat's decision.
fn better_line(Slip { mut game, answers, .. }: Slip, weights: &Weights) -> Vec<Move> {
    let mut planner = Planner::new(weights, &game, Care::Hasty);
    let seat = game.decider();
    let follow = |&answer: &Move| {
        game.apply(answer, &mut ()).ok()?;
        game.run_on(&mut ());
        let goes_on = game.decider() == seat && !game.is_between_tiles();
        goes_on.then(|| planner.best_move(&game))?
    };
    std::iter::successors(Some(answers[0].answer), follow).collect()
}
