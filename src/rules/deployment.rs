//! Placing a figure on the new tile, and where one may stand.

use enumset::EnumSet;

use super::{
    Decision, FeatureKind, FigureKind, Game, Move, MoveError, Rule, Seat, Sink, Spot,
    board::PartId,
    expansion::{Verdict, require},
    progress::Deed,
    species::Species,
    tiles::Part,
    turn::Stage,
};

/// Who would put a follower in a feature, and how.
#[derive(Clone, Copy)]
pub enum Claimant {
    /// The active player, from the hand.
    Placing,
    /// This seat, whose follower moves on from where he was scored.
    MovingOn(Seat),
    /// This seat, whose follower takes another's place.
    Replacing(Seat),
}

impl Claimant {
    pub fn seat(self, game: &Game) -> Seat {
        match self {
            Self::Placing => game.turn.seat,
            Self::MovingOn(seat) | Self::Replacing(seat) => seat,
        }
    }
}

impl Decision {
    #[inline(always)]
    fn offer(self) -> Option<EnumSet<FigureKind>> {
        if self == Self::Figure {
            Some(EnumSet::all())
        } else {
            first!(|E| E::figures_offered(self))
        }
    }

    /// An open decision may be passed, and expansions offer moves beside it.
    #[inline(always)]
    pub(crate) fn is_open(self) -> bool {
        self.offer().is_some()
    }

    /// The figures that it lets a player place from the hand.
    #[inline(always)]
    pub(crate) fn figures_offered(self) -> EnumSet<FigureKind> {
        self.offer().unwrap_or_default()
    }
}

impl Game {
    #[inline(always)]
    pub(super) fn figure_is_offered(&self) -> bool {
        self.has_choice(Decision::Figure)
    }

    /// The kinds in the active player's hand that a decision offers.
    #[inline(always)]
    pub(super) fn kinds_offered(&self, decision: Decision) -> EnumSet<FigureKind> {
        self.figures.kinds_in_hand(self.turn.seat) & decision.figures_offered()
    }

    #[inline(always)]
    pub(super) fn has_placement(&self, decision: Decision) -> bool {
        let kinds = self.kinds_offered(decision);
        !kinds.is_empty() && self.has_room_for_any(kinds)
    }

    #[inline(never)]
    fn has_room_for_any(&self, kinds: EnumSet<FigureKind>) -> bool {
        let has_room = |kind| {
            let grounds = self.grounds_for(kind);
            self.board.last_parts().any(|(id, part)| self.has_room_on(id, part, kind, grounds))
        };
        self.check_tile_is_safe(self.board.last_id()).is_ok() && kinds.iter().any(has_room)
    }

    #[inline(always)]
    pub(super) fn list_placements(&self, decision: Decision, moves: &mut Vec<Move>) {
        let kinds = self.kinds_offered(decision);
        if kinds.is_empty() || self.check_tile_is_safe(self.board.last_id()).is_err() {
            return;
        }
        let square = self.board.last().square;
        for kind in kinds {
            let grounds = self.grounds_for(kind);
            for (id, part) in self.board.last_parts() {
                if self.has_room_on(id, part, kind, grounds) {
                    moves.push(Move::Figure(kind, Spot { square, part: part.name }));
                }
            }
        }
    }

    #[inline(always)]
    fn has_room_on(
        &self,
        id: PartId,
        part: &Part,
        kind: FigureKind,
        grounds: EnumSet<FeatureKind>,
    ) -> bool {
        grounds.contains(part.kind()) && self.check_company(kind, id, Claimant::Placing).is_ok()
    }

    pub(super) fn place_figure(
        &mut self,
        kind: FigureKind,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Verdict {
        self.deploy(kind, spot, events)?;
        self.go_on_after(Stage::PlaceFigure);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn deploy(
        &mut self,
        kind: FigureKind,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Verdict {
        let part = self.board.find(self.meant_by(spot))?;
        if self.board.features.tile_of(part) == self.board.last_id() && !spot.part.kind.is_site() {
            self.stand_on_new_tile(kind, part, events)?;
        } else {
            let way = first!(self.rules, |E| E::deploy_afar(self, kind, part, events));
            let is_site = spot.part.kind.is_site();
            way.unwrap_or(Err(if is_site {
                MoveError::WrongGround
            } else {
                MoveError::NotOnNewTile
            }))?;
        }
        self.half.deed = Deed::Placed(kind);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn stand_on_new_tile(
        &mut self,
        kind: FigureKind,
        part: PartId,
        events: &mut impl Sink,
    ) -> Verdict {
        require(self.in_hand(self.turn.seat, kind) > 0, MoveError::NotInHand)?;
        self.check_ground(kind, part, Claimant::Placing)?;
        self.stand(self.turn.seat, kind, part, events);
        Ok(())
    }

    /// Goes on after a move that was made in place of a figure, and counts as one.
    pub(super) fn go_on_after_deed(&mut self) {
        self.half.deed = Deed::Other;
        self.next_stage();
    }

    #[inline(always)]
    pub(super) fn check_ground(&self, kind: FigureKind, part: PartId, by: Claimant) -> Verdict {
        self.check_tile_is_safe(self.board.features.tile_of(part))?;
        let suits = self.grounds_for(kind).contains(self.board.part(part).kind());
        require(suits, MoveError::WrongGround)?;
        self.check_company(kind, part, by)
    }

    /// A follower who goes to any tile but the new one needs an unfinished feature too.
    pub(super) fn check_distant_ground(
        &self,
        kind: FigureKind,
        part: PartId,
        by: Claimant,
    ) -> Verdict {
        self.check_ground(kind, part, by)?;
        require(!self.board.features.is_complete(part), MoveError::AlreadyComplete)
    }

    #[inline(always)]
    pub(super) fn grounds_for(&self, kind: FigureKind) -> EnumSet<FeatureKind> {
        let Species { grounds, is_loner, .. } = *kind.species();
        if self.rules.has(Rule::Farmers) || is_loner {
            grounds
        } else {
            grounds - FeatureKind::Field
        }
    }

    /// A follower needs a feature to himself, and a helper needs a follower.
    #[inline(always)]
    fn check_company(&self, kind: FigureKind, part: PartId, by: Claimant) -> Verdict {
        if !kind.is_follower() {
            return self.check_helper(kind, part);
        }
        let is_free = self.board.features.of(part).followers == 0;
        require(
            is_free || any!(self.rules, |E| E::admits_another(self, part, by)),
            MoveError::Occupied,
        )?;
        self.check_claim(part, by)
    }

    #[inline(always)]
    pub(super) fn check_claim(&self, part: PartId, by: Claimant) -> Verdict {
        each!(self.rules, |E| E::check_claim(self, part, by)?);
        Ok(())
    }

    #[inline(never)]
    fn check_helper(&self, kind: FigureKind, part: PartId) -> Verdict {
        if kind.species().is_loner {
            return require(self.figures_in(part).all(|it| it.kind != kind), MoveError::HasItsLike);
        }
        require(self.has_follower_in(self.turn.seat, part), MoveError::NoOwnFollower)?;
        require(!self.board.features.is_complete(part), MoveError::AlreadyComplete)
    }
}
