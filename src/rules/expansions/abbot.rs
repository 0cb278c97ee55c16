//! The Abbot: a follower for monasteries and gardens, who can be taken back early.

use crate::rules::{
    FeatureKind, FigureKind, Game, Homecoming, Move, MoveError, Occasion, Rule, Sink, Spot,
    board::PartId, figures::Standing, moves::require, scoring::Strengths,
};

impl Game {
    /// Without the Abbot, a garden is only scenery.
    pub(in crate::rules) fn is_scenery(&self, part: PartId) -> bool {
        self.board.part(part).kind() == FeatureKind::Garden && !self.rules.has(Rule::Abbot)
    }

    #[inline(always)]
    pub(in crate::rules) fn recall_move(&self) -> Option<Move> {
        let abbot = self.rules.has(Rule::Abbot).then(|| self.recallable_abbot())?.ok()?;
        Some(Move::Recall(self.board.spot(abbot.part)))
    }

    pub(in crate::rules) fn recall_abbot(
        &mut self,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let part = self.board.find(spot)?;
        let abbot = self.recallable_abbot()?;
        require(abbot.part == part, MoveError::NoSuchFigure)?;
        self.award(part, Strengths::only(abbot.owner()), Occasion::Recall, events);
        self.remove_figures(|_, figure| figure.id == abbot.id, Homecoming::Recalled, events);
        self.half.phantom_may_follow = true;
        self.next_stage();
        Ok(())
    }

    fn recallable_abbot(&self) -> Result<Standing, MoveError> {
        let mut own = self.figures.standing.iter().filter(|it| it.owner() == self.turn.seat);
        let abbot = own.find(|it| it.kind == FigureKind::Abbot).ok_or(MoveError::NoSuchFigure)?;
        require(!self.board.features.is_complete(abbot.part), MoveError::AlreadyComplete)?;
        Ok(*abbot)
    }
}
