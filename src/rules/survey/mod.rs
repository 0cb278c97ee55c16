//! The board as a computer player reads it. Nothing here is a rule, and nothing is hidden.

mod holding;

pub use holding::{Holder, Holding};

use super::{FeatureKind, Figure, Game, Points, Sink, Spot, Square, Step, Waiting, board::PartSet};
pub use super::{board::Gap, scoring::Strengths};

impl Game {
    /// Runs to the next decision or to the end of the half turn, drawing the mildest cards that are left.
    pub(crate) fn run_on(&mut self, events: &mut impl Sink) {
        while match self.waiting() {
            Waiting::Step(step) if step != Step::EndTurn => self.run_step(step, events).is_ok(),
            Waiting::Draw(draw) => any!(self.rules, |E| E::draw_mildest(self, draw, events)),
            _ => false,
        } {}
    }

    /// The figures in the feature at `spot`.
    pub(crate) fn figures_at(&self, spot: Spot) -> impl Iterator<Item = Figure> {
        let held =
            self.board.find(spot).ok().filter(|&it| self.board.features.of(it).followers > 0);
        let figures = held.into_iter().flat_map(|part| self.figures_in(part));
        figures.map(|figure| self.describe(figure))
    }

    /// The figures on a tile.
    pub(crate) fn figures_on(&self, square: Square) -> impl Iterator<Item = Figure> {
        let parts = self.board.tile_at(square).map_or(0..0, |tile| self.board.parts_on(tile));
        let figures = self.figures.standing.iter().filter(move |it| parts.contains(&it.part));
        figures.map(|figure| self.describe(figure))
    }

    /// What a figure's feature would pay its owner now, given the majority.
    pub(crate) fn points_of(&self, figure: Figure) -> Points {
        self.board.find(figure.spot).map_or(0, |part| self.worth(part, figure.owner))
    }

    /// What the feature at `spot` would pay if it were complete with no more tiles than it has, or
    /// for a building, with those round it. A field is never complete.
    pub(crate) fn worth_once_complete(&self, spot: Spot) -> Option<Points> {
        let is_completable = !matches!(spot.part.kind, FeatureKind::Field | FeatureKind::River);
        let part = self.board.find(spot).ok().filter(|_| is_completable)?;
        Some(Holding { game: self, part }.worth().1)
    }

    /// Of some spots, the one with most merit in each feature, and what that feature would pay now.
    pub(crate) fn best_spot_of_each_feature(
        &self,
        spots: impl Iterator<Item = Spot>,
        merit: impl Fn(Square) -> i32,
    ) -> Vec<(Spot, Points)> {
        let (board, mut seen) = (&self.board, PartSet::new());
        let found = spots.filter_map(|spot| board.find(spot).ok());
        let mut parts: Vec<_> = found.filter(|&part| seen.insert(part)).collect();
        let feature = |part| board.features.of(part).first;
        parts.sort_by_cached_key(|&part| (feature(part), -merit(board.square_of(part))));
        parts.dedup_by_key(|part| feature(*part));
        parts.into_iter().map(|part| (board.spot(part), self.worth(part, self.turn.seat))).collect()
    }

    /// Whether the feature at `spot` has a part on the tile laid last.
    pub(crate) fn reaches_last_tile(&self, spot: Spot) -> bool {
        let mut parts = self.board.parts_on(self.board.last_id());
        let is_joined = |part| parts.any(|own| self.board.features.are_joined(own, part));
        self.board.find(spot).is_ok_and(is_joined)
    }
}
