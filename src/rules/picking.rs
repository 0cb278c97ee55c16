//! How a move names one of the followers on a spot.
//!
//! The spot alone means the one placed first. Where different ones share it, each is named with
//! its seat and kind.

use super::{FigureKind, Game, MoveError, Seat, Spot, board::PartId, figures::Standing};

/// Whose follower is meant, and which.
pub type Pick = Option<(Seat, FigureKind)>;

impl Game {
    /// In the order of placing.
    pub(super) fn followers_on(&self, part: PartId) -> impl Iterator<Item = &Standing> {
        self.figures.standing.iter().filter(move |it| it.part == part && it.kind.is_follower())
    }

    pub(super) fn picked(&self, part: PartId, pick: Pick) -> Option<&Standing> {
        self.followers_on(part).find(|it| pick.is_none_or(|pick| pick == (it.owner(), it.kind)))
    }

    /// Whether a move that names seat, kind and spot means this follower, and not an earlier one like him.
    pub(super) fn is_first_of_his_like(&self, follower: &Standing) -> bool {
        self.picked(follower.part, Some((follower.owner(), follower.kind))) == Some(follower)
    }

    /// The follower whom such a move means.
    pub(super) fn named(
        &self,
        seat: Seat,
        kind: FigureKind,
        spot: Spot,
    ) -> Result<Standing, MoveError> {
        let part = self.board.find(self.meant_by(spot))?;
        self.picked(part, Some((seat, kind))).copied().ok_or(MoveError::NoSuchFigure)
    }

    /// The spot by which the rules know the one that a move names.
    #[inline(always)]
    pub(super) fn meant_by(&self, spot: Spot) -> Spot {
        first!(self.rules, |E| E::meant_by(self, spot)).unwrap_or(spot)
    }

    /// How a listed move names this follower. One that is like an earlier one has no move.
    pub(super) fn pick_of(&self, follower: &Standing) -> Option<Pick> {
        let own = (follower.owner(), follower.kind);
        let has_company = self.followers_on(follower.part).any(|it| (it.owner(), it.kind) != own);
        (self.picked(follower.part, Some(own)) == Some(follower))
            .then_some(has_company.then_some(own))
    }
}
