//! Fleeing along a road, a city or a field.

use crate::rules::{
    Decision, Event, Figure, FigureKind, Game, Move, MoveError, Sink, Spot, board::PartId,
    figures::Standing, moves::require,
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
        self.board
            .continuations(part)
            .filter(|&next| !self.plague.blocks(self.board.square_of(next)))
    }

    /// The parts on other tiles that a figure can get to, nearest first.
    fn refuges(&self, start: PartId) -> Vec<PartId> {
        let mut reached = vec![start];
        let mut visited = 0;
        while let Some(&part) = reached.get(visited) {
            visited += 1;
            for next in self.ways_from(part) {
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        let features = &self.board.features;
        reached.retain(|&part| features.tile_of(part) != features.tile_of(start));
        reached
    }

    /// Of the active player's figures of this kind on this part, the one placed earliest.
    fn own_figure(&self, kind: FigureKind, part: PartId) -> Option<&Standing> {
        let wanted = (self.turn.seat, kind, part);
        self.figures.standing.iter().find(|it| (it.owner(), it.kind, it.part) == wanted)
    }

    pub(super) fn flee_moves(&self) -> impl Iterator<Item = Move> {
        let figures = if self.turn.plague.has_fled { &[][..] } else { &self.figures.standing };
        let can_flee = |figure: &&Standing| {
            figure.owner() == self.turn.seat
                && self.own_figure(figure.kind, figure.part) == Some(figure)
                && self.ways_from(figure.part).next().is_some()
        };
        figures.iter().filter(can_flee).map(|it| Move::Flee(it.kind, self.board.spot(it.part)))
    }

    pub(in crate::rules) fn flee(&mut self, kind: FigureKind, spot: Spot) -> Result<(), MoveError> {
        require(self.plague.has_begun(), MoveError::NoOutbreak)?;
        require(!self.turn.plague.has_fled, MoveError::AlreadyFled)?;
        let part = self.board.find(spot)?;
        let figure = self.own_figure(kind, part).ok_or(MoveError::NoSuchFigure)?.id;
        require(self.ways_from(part).next().is_some(), MoveError::NoEscape)?;
        self.turn.plague.fugitive = Some(figure);
        self.ask(Decision::Refuge);
        Ok(())
    }

    pub(in crate::rules) fn refuge_moves(&self) -> impl Iterator<Item = Move> {
        let refuges = self.fugitive_index().map(|it| self.refuges(self.figures.standing[it].part));
        refuges.into_iter().flatten().map(|part| Move::Refuge(self.board.spot(part)))
    }

    pub(in crate::rules) fn take_refuge(
        &mut self,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let index = self.fugitive_index().ok_or(MoveError::NotAsked)?;
        let (from, to) = (self.figures.standing[index].part, self.board.find(spot)?);
        require(!self.plague.blocks(spot.square), MoveError::Plagued)?;
        require(self.refuges(from).contains(&to), MoveError::OutOfReach)?;
        self.figures.standing[index].part = to;
        let figure = self.figures.standing[index];
        self.turn.plague.has_fled = true;
        self.turn.plague.fugitive = None;
        // Whoever has fled gets no letter this turn.
        self.half.arrivals.retain(|id| *id != figure.id);
        events.emit(|| Event::FigureFled(self.describe(&figure), self.board.spot(from)));
        self.ask_again();
        Ok(())
    }
}
