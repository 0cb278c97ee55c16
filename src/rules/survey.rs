//! The board as a computer player reads it. Nothing here is a rule, and nothing is hidden.

use super::{Figure, Game, Spot};

impl Game {
    /// The figures in the feature at `spot`.
    pub(crate) fn figures_at(&self, spot: Spot) -> impl Iterator<Item = Figure> {
        let figures = self.board.find(spot).into_iter().flat_map(|part| self.figures_in(part));
        figures.map(|figure| self.describe(figure))
    }

    /// Whether the feature at `spot` has a part on the tile laid last.
    pub(crate) fn reaches_last_tile(&self, spot: Spot) -> bool {
        let mut parts = self.board.parts_on(self.board.last_id());
        let is_joined = |part| parts.any(|own| self.board.features.are_joined(own, part));
        self.board.find(spot).is_ok_and(is_joined)
    }

    /// Whether the feature at `spot` has a part on a tile that the next flea could be spread to.
    pub(crate) fn meets_plague(&self, spot: Spot) -> bool {
        let features = &self.board.features;
        let mut parts = self.board.find(spot).into_iter().flat_map(|part| features.parts(part));
        parts.any(|part| self.check_flea_target(features.tile_of(part)).is_ok())
    }

    /// The figures outside all infection whose features touch the one at `spot`.
    pub(crate) fn figures_exposed_by(&self, spot: Spot) -> impl Iterator<Item = Figure> {
        let features = &self.board.features;
        let parts = self.board.find(spot).into_iter().flat_map(|part| features.parts(part));
        let mut exposed = 0_u128;
        for beside in parts.flat_map(|part| self.board.touching(part)) {
            if features.of(beside).followers > 0 {
                for (index, figure) in self.figures.standing.iter().enumerate() {
                    exposed |= u128::from(features.are_joined(figure.part, beside)) << index;
                }
            }
        }
        let figures = self.figures.standing.iter().enumerate();
        figures
            .filter(move |(index, figure)| exposed >> index & 1 == 1 && !figure.tested)
            .map(|(_, figure)| self.describe(figure))
    }
}
