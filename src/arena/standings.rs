//! What the games of a match add up to.

use std::time::Duration;

use crate::rules::Points;

/// One game. Each pair of values is by entrant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The first entrant's points less the second's.
    pub margin: Points,
    /// The tiles that each laid, and the time that each took in all.
    pub turns: [u32; 2],
    pub thought: [Duration; 2],
}

/// The games so far, as the first entrant sees them. Its figures need at least one.
#[derive(Clone, Debug, Default)]
pub struct Standings(pub Vec<Outcome>);

impl Standings {
    /// Wins, draws and losses.
    pub fn record(&self) -> [usize; 3] {
        [1, 0, -1].map(|sign| self.0.iter().filter(|it| it.margin.signum() == sign).count())
    }

    /// A draw is half a win.
    pub fn win_rate(&self) -> f64 {
        self.mean(|outcome| f64::from(outcome.margin.signum() + 1) / 2.0)
    }

    /// Wilson's 95% interval for the win rate. It takes the games as independent, and so errs on
    /// the wide side where swapping seats cancels luck.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (games, rate) = (self.0.len() as f64, self.win_rate());
        let spread = Z * (games * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
        let bound = |spread| (games * rate + Z * Z / 2.0 + spread) / (games + Z * Z);
        [-spread, spread].map(|it| f64::clamp(bound(it), 0.0, 1.0))
    }

    pub fn mean_margin(&self) -> f64 {
        self.mean(|outcome| outcome.margin.into())
    }

    pub fn millis_a_turn(&self) -> [f64; 2] {
        [0, 1].map(|entrant| {
            let seconds = self.mean(|outcome| outcome.thought[entrant].as_secs_f64());
            1000.0 * seconds / self.mean(|outcome| outcome.turns[entrant].into())
        })
    }

    fn mean(&self, of: impl Fn(&Outcome) -> f64) -> f64 {
        self.0.iter().map(of).sum::<f64>() / self.0.len() as f64
    }
}
