//! The wagon: once scored, it may move on to a feature nearby.

use arrayvec::ArrayVec;

use crate::rules::{
    Decision, Event, FigureKind, Game, MAX_PLAYERS, Move, MoveError, Seat, Sink, Spot,
    board::PartId, moves::require, turn::Stage,
};

/// A wagon that this half turn has scored, and whose owner has yet to be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredWagon {
    owner: u8,
    part: PartId,
}

pub type ScoredWagons = ArrayVec<ScoredWagon, MAX_PLAYERS>;

impl Game {
    /// Where the wagon was scored whose move is asked.
    pub fn wagon_origin(&self) -> Option<Spot> {
        let wagon = (self.decision() == Some(Decision::Wagon)).then(|| self.next_wagon())??;
        Some(self.board.spot(wagon.part))
    }

    /// Remembers the wagons in a feature that is about to send them home.
    #[inline(never)]
    pub(in crate::rules) fn note_wagons_in(&mut self, scored: PartId) {
        let wagons = self.figures_in(scored).filter(|figure| figure.kind == FigureKind::Wagon);
        let wagons = wagons.map(|it| ScoredWagon { owner: it.owner() as u8, part: it.part });
        self.half.wagons.extend(wagons.collect::<ScoredWagons>());
    }

    /// Of those that have somewhere to go, the first from the active player onward.
    fn next_wagon(&self) -> Option<ScoredWagon> {
        let able = self.half.wagons.iter().filter(|&&it| self.stops_for(it).next().is_some());
        able.min_by_key(|wagon| self.seats_after_active(wagon.owner.into())).copied()
    }

    pub(in crate::rules) fn wagon_driver(&self) -> Option<Seat> {
        self.next_wagon().map(|wagon| wagon.owner.into())
    }

    /// The parts within the wagon's reach: on its own square and the eight round it.
    fn parts_near(&self, wagon: ScoredWagon) -> impl Iterator<Item = PartId> {
        let squares = self.board.square_of(wagon.part).with_ring();
        let tiles = squares.filter_map(|square| self.board.tile_at(square));
        tiles.flat_map(|tile| self.board.parts_on(tile))
    }

    fn stops_for(&self, wagon: ScoredWagon) -> impl Iterator<Item = PartId> {
        self.parts_near(wagon)
            .filter(|&it| self.check_distant_ground(FigureKind::Wagon, it).is_ok())
    }

    pub(in crate::rules) fn wagon_moves(&self) -> impl Iterator<Item = Move> {
        let stops = self.next_wagon().into_iter().flat_map(|wagon| self.stops_for(wagon));
        stops.map(|part| Move::Figure(FigureKind::Wagon, self.board.spot(part)))
    }

    pub(in crate::rules) fn move_wagon(
        &mut self,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let wagon = self.next_wagon().ok_or(MoveError::NotAsked)?;
        let part = self.board.find(spot)?;
        require(self.parts_near(wagon).any(|near| near == part), MoveError::FarFromWagon)?;
        self.check_distant_ground(FigureKind::Wagon, part)?;
        let (from, to) = (self.board.spot(wagon.part), self.board.spot(part));
        events.emit(|| Event::WagonMoved { from, to });
        self.stand(wagon.owner.into(), FigureKind::Wagon, part, events);
        self.go_on_after_wagon(wagon);
        Ok(())
    }

    pub(in crate::rules) fn keep_wagon_home(&mut self) -> Result<(), MoveError> {
        self.next_wagon().map(|wagon| self.go_on_after_wagon(wagon)).ok_or(MoveError::NotAsked)
    }

    /// A wagon is tested before the next one moves.
    fn go_on_after_wagon(&mut self, wagon: ScoredWagon) {
        self.half.wagons.retain(|other| *other != wagon);
        self.go_on_from(Stage::TestWagon);
    }
}
