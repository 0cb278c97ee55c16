//! What must hold of every game after every move.

use super::{FigureKind, Game, MAX_PLAYERS, expansion::ensure};

impl Game {
    /// Names the first invariant that does not hold. Debug builds ask after every move.
    #[doc(hidden)]
    pub fn check_invariants(&self) -> Result<(), &'static str> {
        self.check_figure_invariants()?;
        each!(self.rules, |E| E::check_invariants(self)?);
        let is_solvent = self.scores.iter().all(|&score| score >= 0);
        ensure(is_solvent || any!(self.rules, |E| E::ALLOWS_DEBT), "no score is negative")
    }

    fn check_figure_invariants(&self) -> Result<(), &'static str> {
        let standing = &self.figures.standing;
        let mut placed = [[0; MAX_PLAYERS]; FigureKind::ALL.len()];
        standing.iter().for_each(|figure| placed[figure.kind as usize][figure.owner()] += 1);
        for &kind in FigureKind::ALL {
            let supply = kind.supply(self.rules);
            for (seat, &own) in placed[kind as usize][..self.players].iter().enumerate() {
                let all = own + self.in_hand(seat, kind) + self.dead(seat, kind);
                let recruits = first!(self.rules, |E| E::recruits(self, seat, kind));
                ensure(all == supply + recruits.unwrap_or(0), "figures are conserved")?;
                let is_held = self.figures.kinds_in_hand(seat).contains(kind);
                ensure(is_held == (self.in_hand(seat, kind) > 0), "a hand knows its kinds")?;
            }
        }
        ensure(standing.is_sorted_by_key(|it| it.id), "figures keep the order of placing")?;
        let features = &self.board.features;
        let mut followers = vec![0; features.len().into()];
        for figure in standing.iter().filter(|it| it.kind.is_follower()) {
            followers[usize::from(features.of(figure.part).first)] += 1;
        }
        for figure in standing {
            let feature = features.of(figure.part);
            let is_counted = followers[usize::from(feature.first)] == feature.followers;
            ensure(is_counted, "a feature knows its followers")?;
            let is_kept = || self.has_follower_in(figure.owner(), figure.part);
            ensure(!figure.kind.is_helper() || is_kept(), "no helper is stranded")?;
            let is_overdue = self.is_between_tiles() && features.is_complete(figure.part);
            ensure(!is_overdue, "no figure stays in a completed feature")?;
        }
        Ok(())
    }
}
