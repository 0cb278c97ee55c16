//! What must hold of every game after every move.

use super::{FigureKind, Game};

pub(super) fn ensure(holds: bool, invariant: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(invariant) }
}

impl Game {
    /// Names the first invariant that does not hold. Debug builds ask after every move.
    #[doc(hidden)]
    pub fn check_invariants(&self) -> Result<(), &'static str> {
        self.check_figure_invariants()?;
        self.check_covid_invariants()?;
        self.check_plague_invariants()?;
        self.check_dragon_invariants()?;
        self.check_abbey_invariants()?;
        ensure(self.scores.iter().all(|&score| score >= 0), "no score is negative")
    }

    fn check_figure_invariants(&self) -> Result<(), &'static str> {
        let standing = &self.figures.standing;
        for seat in 0..self.players {
            for &kind in FigureKind::ALL {
                let own = standing.iter().filter(|it| it.owner() == seat && it.kind == kind);
                let all = own.count() as u8 + self.in_hand(seat, kind) + self.dead(seat, kind);
                ensure(all == kind.supply(self.rules), "figures are conserved")?;
            }
        }
        ensure(standing.is_sorted_by_key(|it| it.id), "figures keep the order of placing")?;
        for figure in standing {
            let followers = self.figures_in(figure.part).filter(|it| it.kind.is_follower()).count();
            let counted = self.board.features.of(figure.part).followers;
            ensure(followers == usize::from(counted), "a feature knows its followers")?;
            let is_kept = self.has_follower_in(figure.owner(), figure.part);
            ensure(is_kept, "no builder or pig is stranded")?;
            let is_overdue =
                self.is_between_tiles() && self.board.features.is_complete(figure.part);
            ensure(!is_overdue, "no figure stays in a completed feature")?;
        }
        Ok(())
    }
}
