//! COVID-19: infection tokens that spread from feature to feature, and tests for whoever is caught.

mod infection;
mod testing;

use arrayvec::ArrayVec;
pub use testing::{Cards, TestCard};

use crate::rules::{Game, board::PartId, invariants::ensure};

const TOKENS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Covid {
    /// The part on which each token lies.
    tokens: ArrayVec<PartId, TOKENS>,
    /// The part named by `infect`, while `cure` is asked.
    target: Option<PartId>,
    pub cards: Cards,
}

impl Game {
    pub(in crate::rules) fn check_covid_invariants(&self) -> Result<(), &'static str> {
        for figure in &self.figures.standing {
            // Tests are drawn at once, so none is outstanding when a decision is asked.
            let is_current = figure.tested == self.infects(figure.part) || self.is_ending();
            ensure(is_current, "exactly the figures in infected features have been tested")?;
        }
        let features = &self.board.features;
        for &token in &self.covid.tokens {
            let beside = self.covid.tokens.iter().filter(|&&it| features.are_joined(it, token));
            ensure(
                beside.count() == usize::from(features.of(token).tokens),
                "a feature knows its tokens",
            )?;
        }
        ensure(self.covid.cards.add_up(), "test cards are conserved")
    }
}
