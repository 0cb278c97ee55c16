//! What must hold of every game after every move.

use super::{FigureKind, Game, expansion::ensure};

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
        for seat in 0..self.players {
            for &kind in FigureKind::ALL {
                let own = standing.iter().filter(|it| it.owner() == seat && it.kind == kind);
                let all = own.count() as u8 + self.in_hand(seat, kind) + self.dead(seat, kind);
                ensure(all == kind.supply(self.rules), "figures are conserved")?;
                let is_held = self.figures.kinds_in_hand(seat).contains(kind);
                ensure(is_held == (self.in_hand(seat, kind) > 0), "a hand knows its kinds")?;
            }
        }
        ensure(standing.is_sorted_by_key(|it| it.id), "figures keep the order of placing")?;
        for figure in standing {
            let followers = self.figures_in(figure.part).filter(|it| it.kind.is_follower()).count();
            let counted = self.board.features.of(figure.part).followers;
            ensure(followers == usize::from(counted), "a feature knows its followers")?;
            let is_kept = self.has_follower_in(figure.owner(), figure.part);
            ensure(is_kept || !figure.kind.is_helper(), "no helper is stranded")?;
            let is_overdue =
                self.is_between_tiles() && self.board.features.is_complete(figure.part);
            ensure(!is_overdue, "no figure stays in a completed feature")?;
        }
        Ok(())
    }
}
