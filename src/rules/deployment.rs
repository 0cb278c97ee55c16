//! Placing a figure on the new tile.

use super::{
    FeatureKind, FigureKind, Game, Move, MoveError, Rule, Sink, Spot, board::PartId, moves::require,
};

impl Game {
    pub(super) fn figure_moves(&self) -> impl Iterator<Item = Move> {
        FigureKind::ALL.iter().flat_map(|&kind| self.placements_of(kind)).chain(self.recall_move())
    }

    pub(super) fn has_figure_move(&self) -> bool {
        match self.figures.has_empty_hand(self.turn.seat) {
            true => self.recall_move().is_some(),
            false => self.figure_moves().next().is_some(),
        }
    }

    pub(super) fn placements_of(&self, kind: FigureKind) -> impl Iterator<Item = Move> {
        let in_hand = self.in_hand(self.turn.seat, kind) > 0;
        let parts = if in_hand { self.board.parts_on(self.board.last_id()) } else { 0..0 };
        let legal = parts.filter(move |&part| self.check_standing(kind, part).is_ok());
        legal.map(move |part| Move::Figure(kind, self.board.spot(part)))
    }

    pub(super) fn place_figure(
        &mut self,
        kind: FigureKind,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let part = self.board.find(spot)?;
        require(
            self.board.features.tile_of(part) == self.board.last_id(),
            MoveError::NotOnNewTile,
        )?;
        require(self.in_hand(self.turn.seat, kind) > 0, MoveError::NotInHand)?;
        self.check_standing(kind, part)?;
        self.stand(kind, part, events);
        self.half.phantom_may_follow = kind != FigureKind::Phantom;
        self.next_stage();
        Ok(())
    }

    /// Whether the active player's figure of this kind may be put on this part.
    fn check_standing(&self, kind: FigureKind, part: PartId) -> Result<(), MoveError> {
        require(!self.plague.blocks(self.board.square_of(part)), MoveError::Plagued)?;
        let ground = self.board.part(part).kind();
        let suits = match kind {
            FigureKind::Meeple | FigureKind::Large | FigureKind::Phantom => match ground {
                FeatureKind::City | FeatureKind::Road | FeatureKind::Monastery => true,
                FeatureKind::Field => self.rules.has(Rule::Farmers),
                FeatureKind::River | FeatureKind::Garden => false,
            },
            FigureKind::Abbot => ground.is_building(),
            FigureKind::Builder => return self.check_builder(part),
            FigureKind::Pig => return self.check_pig(part),
        };
        require(suits, MoveError::WrongGround)?;
        require(self.board.features.of(part).followers == 0, MoveError::Occupied)
    }
}
