//! Fleeing along a road, a city or a field.

use arrayvec::ArrayVec;

use crate::rules::{
    Decision, Event, Figure, FigureKind, Game, Move, MoveError, Sink, Spot,
    board::{MAX_BOARD_PARTS, PartId, PartSet},
    figures::Standing,
    moves::require,
};

impl Game {
    /// The figure that has been named to flee, while its refuge is asked.
    pub fn fugitive(&self) -> Option<Figure> {
        self.fugitive_index().map(|index| self.describe(&self.figures.standing[index]))
    }

    fn fugitive_index(&self) -> Option<usize> {
        self.figures.position(self.turn.plague.fugitive?)
    }

    /// The parts to which a figure can take one step from this one.
    fn ways_from(&self, part: PartId) -> impl Iterator<Item = PartId> {
        self.board.continuations(part, |tile| !self.plague.blocks(tile))
    }

    /// Offers the parts on other tiles that a figure can get to, nearest first, until one is taken.
    /// It may run past the dragon, but not stop beside it.
    #[inline(never)] // Its callers would pay for its large stack frame.
    fn find_refuge(&self, start: PartId, mut takes: impl FnMut(PartId) -> bool) -> bool {
        let home = self.board.parts_on(self.board.features.tile_of(start));
        let mut seen = PartSet::new();
        let mut reached = ArrayVec::<PartId, MAX_BOARD_PARTS>::new();
        seen.insert(start);
        reached.push(start);
        let mut visited = 0;
        while let Some(&part) = reached.get(visited) {
            visited += 1;
            for next in self.ways_from(part).filter(|&next| seen.insert(next)) {
                if !home.contains(&next) && !self.is_dragons(next) && takes(next) {
                    return true;
                }
                reached.push(next);
            }
        }
        false
    }

    fn is_dragons(&self, part: PartId) -> bool {
        self.dragon.is_on(self.board.features.tile_of(part))
    }

    /// The first step nearly always decides it.
    fn has_refuge(&self, start: PartId) -> bool {
        let leads_to_one = |first| !self.is_dragons(first) || self.find_refuge(start, |_| true);
        self.ways_from(start).next().is_some_and(leads_to_one)
    }

    /// Of the active player's figures of this kind on this part, the one placed earliest.
    fn own_figure(&self, kind: FigureKind, part: PartId) -> Option<&Standing> {
        let wanted = (self.turn.seat, kind, part);
        self.figures.standing.iter().find(|it| (it.owner(), it.kind, it.part) == wanted)
    }

    fn figures_able_to_flee(&self) -> impl Iterator<Item = &Standing> {
        let figures = if self.turn.plague.has_fled { &[][..] } else { &self.figures.standing };
        let own = figures.iter().filter(|figure| figure.owner() == self.turn.seat);
        own.filter(|figure| self.has_refuge(figure.part))
    }

    pub(super) fn can_flee(&self) -> bool {
        self.figures_able_to_flee().next().is_some()
    }

    pub(super) fn list_flee_moves(&self, moves: &mut Vec<Move>) {
        for figure in self.figures_able_to_flee() {
            let is_alone = self.board.features.of(figure.part).followers == 1;
            if is_alone || self.own_figure(figure.kind, figure.part) == Some(figure) {
                moves.push(Move::Flee(figure.kind, self.board.spot(figure.part)));
            }
        }
    }

    pub(in crate::rules) fn flee(&mut self, kind: FigureKind, spot: Spot) -> Result<(), MoveError> {
        require(self.plague.has_begun(), MoveError::NoOutbreak)?;
        require(!self.turn.plague.has_fled, MoveError::AlreadyFled)?;
        let part = self.board.find(spot)?;
        let figure = self.own_figure(kind, part).ok_or(MoveError::NoSuchFigure)?.id;
        require(self.has_refuge(part), MoveError::NoEscape)?;
        self.turn.plague.fugitive = Some(figure);
        self.ask(Decision::Refuge);
        Ok(())
    }

    pub(in crate::rules) fn list_refuge_moves(&self, moves: &mut Vec<Move>) {
        let Some(index) = self.fugitive_index() else { return };
        self.find_refuge(self.figures.standing[index].part, |part| {
            moves.push(Move::Refuge(self.board.spot(part)));
            false
        });
    }

    pub(in crate::rules) fn take_refuge(
        &mut self,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let index = self.fugitive_index().ok_or(MoveError::NotAsked)?;
        let (from, to) = (self.figures.standing[index].part, self.board.find(spot)?);
        self.check_tile_is_safe(self.board.features.tile_of(to))?;
        require(self.find_refuge(from, |part| part == to), MoveError::OutOfReach)?;
        self.figures.standing[index].part = to;
        let figure = self.figures.standing[index];
        self.turn.plague.has_fled = true;
        self.turn.plague.fugitive = None;
        self.fairy.let_go(figure.id);
        // Whoever has fled gets no letter this turn.
        self.half.arrivals.retain(|id| *id != figure.id);
        events.emit(|| Event::FigureFled(self.describe(&figure), self.board.spot(from)));
        self.ask_again();
        Ok(())
    }
}
