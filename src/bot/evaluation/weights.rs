//! What each term is worth. `lazaret fit` writes the tables.

use std::{collections::BTreeMap, fmt, str::FromStr, sync::LazyLock};

use super::terms::{TERMS, Term};
use crate::rules::{Game, RuleSet};

/// A term has a weight for each phase: the game with so many turns left for each player. Between
/// them the weights blend, and after the last they fade to nothing.
const TURNS_LEFT: [f32; PHASES] = [4.0, 14.0, 32.0];
pub const PHASES: usize = 3;

static JOURNEYMAN: LazyLock<Weights> =
    LazyLock::new(|| Weights::built_in(include_str!("journeyman.ron")));
static MASTER: LazyLock<Weights> = LazyLock::new(|| Weights::built_in(include_str!("master.ron")));

/// By term, and then by phase.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub(in crate::bot) [[f32; PHASES]; TERMS]);

impl Weights {
    /// With these, a position is worth its projected score.
    pub const ZERO: Self = Self([[0.0; PHASES]; TERMS]);

    /// A few terms only: a follower in hand, and a city that will be finished.
    pub fn journeyman() -> &'static Self {
        &JOURNEYMAN
    }

    pub fn master(rules: RuleSet) -> &'static Self {
        first!(rules, |S| S::weights()).unwrap_or(&MASTER)
    }

    pub(in crate::bot) fn built_in(table: &str) -> Self {
        table.parse().expect("a built-in table is valid")
    }

    pub(super) fn blended_for(&self, game: &Game) -> [f32; TERMS] {
        let [late, middle, early] = phase_shares(game);
        self.0.map(|by_phase| late * by_phase[0] + middle * by_phase[1] + early * by_phase[2])
    }
}

/// How much each phase's weights count in this position.
pub fn phase_shares(game: &Game) -> [f32; PHASES] {
    let turns = game.tiles_left() as f32 / game.players() as f32;
    let risen = |from: f32, to: f32| ((turns - from) / (to - from)).clamp(0.0, 1.0);
    let [late, middle, early] = TURNS_LEFT;
    let [first, second, third] = [risen(0.0, late), risen(late, middle), risen(middle, early)];
    [first - second, second - third, third]
}

/// Reads a RON map from terms to weights. A term that it lacks has none.
impl FromStr for Weights {
    type Err = ron::error::SpannedError;

    fn from_str(table: &str) -> Result<Self, Self::Err> {
        let mut weights = Self::ZERO;
        for (term, by_phase) in ron::from_str::<BTreeMap<Term, [f32; PHASES]>>(table)? {
            weights.0[term as usize] = by_phase;
        }
        Ok(weights)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "// Written by `lazaret fit`: points with {TURNS_LEFT:?} turns left.\n{{")?;
        let weighted = Term::ALL.iter().zip(self.0).filter(|(_, it)| *it != [0.0; PHASES]);
        for (term, [late, middle, early]) in weighted {
            let name = format!("{term:?}:");
            writeln!(f, "    {name:<25}({late:7.3}, {middle:7.3}, {early:7.3}),")?;
        }
        writeln!(f, "}}")
    }
}
