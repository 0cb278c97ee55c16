//! The search: the moves that look best are played out against samples of the hidden order.
//!
//! Every move meets the same samples, so that luck cancels out between them. After each round the
//! worse half is dropped, and the budget goes to telling the better ones apart.

use std::{
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{
    budget::{Alarm, Budget, Limits},
    candidates,
    evaluation::Weights,
    planner::{Care, Planner},
};
use crate::rules::{Dealer, Game, Move, RuleSet};

/// The most moves that are played out.
const SHORTLIST: usize = 8;

/// A move that looks so many points worse than the best is not.
const HOPELESS: f64 = 5.0;

/// The tiles of a playout: with two players, the rival's answer and one's own next turn.
const PLAYOUT_TILES: usize = 2;

/// The first impression of a move counts as so many playouts, which steadies a small budget.
const FIRST_IMPRESSION: f64 = 4.0;

/// A move, and the leads that it has led to.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    pub answer: Move,
    sum: f64,
    weight: f64,
}

impl Contender {
    pub fn new(answer: Move, first_impression: f64) -> Self {
        Self { answer, sum: first_impression * FIRST_IMPRESSION, weight: FIRST_IMPRESSION }
    }

    pub fn lead(&self) -> f64 {
        self.sum / self.weight
    }
}

/// What sets the searching players apart.
#[derive(Clone, Copy)]
pub struct Level {
    weights: &'static Weights,
    /// It stops at so many for one decision, whatever its budget.
    most_playouts: u32,
}

impl Level {
    pub fn journeyman() -> Self {
        Self { weights: Weights::journeyman(), most_playouts: 48 }
    }

    pub fn master(rules: RuleSet) -> Self {
        Self { weights: Weights::master(rules), most_playouts: u32::MAX }
    }
}

pub fn choose(game: &Game, level: Level, rng: &mut impl Rng, limits: &Limits) -> Option<Move> {
    if let Some(valued) = candidates::by_rule_of_thumb(game) {
        return Some(valued[0].0);
    }
    let (alarm, weights) = (Alarm::set(limits), level.weights);
    let playouts = match limits.budget {
        Budget::Iterations(playouts) => playouts.min(level.most_playouts),
        Budget::Time(_) => level.most_playouts,
    };
    let mut contenders = shortlist(game, weights, rng, alarm);
    let rounds = contenders.len().next_power_of_two().ilog2();
    for round in 0..rounds {
        let samples = playouts / rounds / contenders.len() as u32;
        let alarm = alarm.first_part_of(rounds - round);
        let trial = Trial { game, weights, seed: rng.random(), samples, alarm };
        trial.run(&mut contenders, limits.threads);
        rank(&mut contenders);
        contenders.truncate(contenders.len().div_ceil(2));
    }
    contenders.first().map(|best| best.answer)
}

/// The moves that look best after one turn, the best first.
fn shortlist(game: &Game, weights: &Weights, rng: &mut impl Rng, alarm: Alarm) -> Vec<Contender> {
    let mut moves = Vec::new();
    candidates::list(game, &mut moves);
    moves.shuffle(rng);
    let mut planner = Planner::new(weights, game, Care::Thorough).until(alarm);
    let mut contenders = Vec::new();
    for &answer in &moves {
        let value = if moves.len() > 1 { planner.value_of(game, answer) } else { 0.0 };
        if alarm.has_rung() && !contenders.is_empty() {
            break;
        }
        contenders.push(Contender::new(answer, value));
    }
    rank(&mut contenders);
    // Moves of exactly one value differ in nothing that the evaluation sees.
    contenders.dedup_by_key(|it| it.lead());
    contenders.truncate(SHORTLIST);
    let floor = contenders.first().map_or(0.0, |best| best.lead() - HOPELESS);
    contenders.retain(|it| it.lead() > floor);
    contenders
}

fn rank(contenders: &mut [Contender]) {
    contenders.sort_by(|one, other| other.lead().total_cmp(&one.lead()));
}

/// One round of playouts.
pub struct Trial<'a> {
    pub game: &'a Game,
    pub weights: &'a Weights,
    pub seed: u64,
    pub samples: u32,
    pub alarm: Alarm<'a>,
}

impl Trial<'_> {
    /// Plays every contender out against each sample. The number of threads changes no result.
    pub fn run(&self, contenders: &mut [Contender], threads: usize) {
        let next_sample = AtomicU32::new(0);
        let work = || self.work(contenders, &next_sample);
        let mut results = thread::scope(|scope| {
            let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
            let mut results = work();
            results
                .extend(helpers.into_iter().flat_map(|it| it.join().expect("it does not panic")));
            results
        });
        results.sort_by_key(|&(sample, _)| sample);
        for (_, leads) in results {
            for (contender, lead) in contenders.iter_mut().zip(leads) {
                contender.sum += lead;
                contender.weight += 1.0;
            }
        }
    }

    /// Takes samples until none is left. One that the alarm cuts short is dropped.
    fn work(&self, contenders: &[Contender], next_sample: &AtomicU32) -> Vec<(u32, Vec<f64>)> {
        let mut planner = Planner::new(self.weights, self.game, Care::Hasty).until(self.alarm);
        let mut copy = self.game.clone();
        let samples = std::iter::repeat_with(|| next_sample.fetch_add(1, Ordering::Relaxed));
        let play_all = |sample: u32| {
            let mut dealer = Dealer::shuffled(self.game, self.seed.wrapping_add(sample.into()));
            let play = |contender: &Contender| {
                copy.clone_from(self.game);
                (!self.alarm.has_rung()).then_some(())?;
                let lead = planner.playout(&mut copy, contender.answer, &mut dealer, PLAYOUT_TILES);
                (!self.alarm.has_rung()).then_some(lead)
            };
            Some((sample, contenders.iter().map(play).collect::<Option<_>>()?))
        };
        samples.take_while(|&sample| sample < self.samples).map_while(play_all).collect()
    }
}
