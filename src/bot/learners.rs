//! The weaker players. They look one turn ahead, and err as people do.

use std::collections::HashMap;

use rand::{Rng, RngExt};

use super::{
    Weights,
    budget::Alarm,
    judge::Mind,
    planner::{Planner, decider},
};
use crate::rules::{Game, Move, Square};

/// At most so many answers are looked at, each with so much effort.
const ANSWERS: usize = 24;
const EFFORT: f32 = 4.0;

pub struct Learner {
    mind: Mind<'static>,
    /// The chance of noticing a place one step further from its own figures and the last tile.
    attention: f64,
}

impl Learner {
    /// It knows no dangers, and minds its own points more than the others'.
    pub fn novice() -> Self {
        let mind = Mind {
            table: Some(Weights::built_in()),
            foresight: 0.5,
            rivalry: 0.5,
            ..Mind::master()
        };
        Self { mind, attention: 0.87 }
    }

    /// It prefers a sure point to a likely two, and building to blocking.
    pub fn journeyman() -> Self {
        Self { mind: Mind { foresight: 0.55, rivalry: 0.65, ..Mind::master() }, attention: 0.87 }
    }

    pub fn veteran() -> Self {
        Self { mind: Mind { foresight: 0.72, rivalry: 0.82, ..Mind::master() }, attention: 0.92 }
    }

    /// It judges as the master does, but never asks what the next tile may bring.
    pub fn expert() -> Self {
        Self { mind: Mind::master(), attention: 1.0 }
    }

    pub fn choose(&self, game: &Game, rng: &mut dyn Rng, alarm: Alarm) -> Option<Move> {
        let (seat, mut planner) = (decider(game), Planner::new(self.mind, game, alarm));
        let answers: Vec<_> = planner.ranked(game).into_iter().map(|it| it.0).collect();
        let noticed = self.noticed(game, &answers, rng);
        let mut best = (*noticed.first()?, f32::MIN);
        for &answer in noticed.iter().take(ANSWERS).filter(|_| noticed.len() > 1) {
            let line = planner.line_after(game, answer, EFFORT);
            let merit = planner.merit(&line, seat, game.players());
            if alarm.has_rung() {
                break;
            } else if merit > best.1 {
                best = (answer, merit);
            }
        }
        Some(best.0)
    }

    /// All of them, if it would notice no place at all.
    fn noticed(&self, game: &Game, answers: &[Move], rng: &mut dyn Rng) -> Vec<Move> {
        let own =
            game.figures().filter(|it| Some(it.owner) == game.decider()).map(|it| it.spot.square);
        let watched: Vec<_> = own.chain(game.tiles().next_back().map(|it| it.square)).collect();
        let mut is_seen = HashMap::new();
        let mut sees = |square: Square| {
            let steps = watched.iter().map(|it| it.steps_to(square)).min().unwrap_or(0);
            *is_seen
                .entry(square)
                .or_insert_with(|| rng.random_bool(self.attention.powi(steps as i32)))
        };
        let mut noticed = answers.to_vec();
        noticed.retain(|it| it.target().is_none_or(|target| sees(target.square())));
        if noticed.iter().any(|it| it.target().is_some()) { noticed } else { answers.into() }
    }
}
