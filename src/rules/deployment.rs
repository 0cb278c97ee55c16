//! Placing a figure on the new tile.

use super::{
    FeatureKind, FigureKind, Game, Move, MoveError, PartName, Rule, Sink, Spot, board::PartId,
    moves::require, turn::Stage,
};

impl Game {
    #[inline(always)]
    pub(super) fn has_figure_move(&self) -> bool {
        !self.figures.has_empty_hand(self.turn.seat) && self.has_room_for_any()
            || self.recall_move().is_some()
    }

    #[inline(never)]
    fn has_room_for_any(&self) -> bool {
        self.figures.kinds_in_hand(self.turn.seat).any(|kind| self.has_room_for(kind))
    }

    #[inline(always)]
    pub(super) fn has_room_for(&self, kind: FigureKind) -> bool {
        self.standing_room(kind).next().is_some()
    }

    pub(super) fn list_figure_moves(&self, moves: &mut Vec<Move>) {
        for kind in self.figures.kinds_in_hand(self.turn.seat) {
            self.list_placements(kind, moves);
        }
        moves.extend(self.recall_move());
    }

    pub(super) fn list_placements(&self, kind: FigureKind, moves: &mut Vec<Move>) {
        let square = self.board.last().square;
        for part in self.standing_room(kind) {
            moves.push(Move::Figure(kind, Spot { square, part }));
        }
    }

    /// The parts of the new tile on which the active player can put a figure of this kind.
    #[inline(always)]
    fn standing_room(&self, kind: FigureKind) -> impl Iterator<Item = PartName> {
        let is_possible =
            self.in_hand(self.turn.seat, kind) > 0 && !self.plague.blocks(self.board.last_id());
        let grounds = if is_possible { self.grounds_for(kind) } else { 0 };
        self.board.last_parts().filter_map(move |(id, part)| {
            let suits = grounds & ground(part.kind()) != 0;
            (suits && self.check_company(kind, id).is_ok()).then_some(part.name)
        })
    }

    pub(super) fn place_figure(
        &mut self,
        kind: FigureKind,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        self.deploy(kind, spot, events)?;
        self.half.phantom_may_follow = kind != FigureKind::Phantom;
        self.go_on_after(Stage::PlaceFigure);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn deploy(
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
        require(!self.plague.blocks(self.board.last_id()), MoveError::Plagued)?;
        require(self.grounds_for(kind) & ground(spot.part.kind) != 0, MoveError::WrongGround)?;
        self.check_company(kind, part)?;
        self.stand(kind, part, events);
        Ok(())
    }

    /// The kinds of feature that a figure can stand on, as a bit set.
    fn grounds_for(&self, kind: FigureKind) -> u8 {
        use FeatureKind::{City, Field, Garden, Monastery, Road};
        match kind {
            FigureKind::Meeple | FigureKind::Large | FigureKind::Phantom => {
                let fields = if self.rules.has(Rule::Farmers) { ground(Field) } else { 0 };
                ground(City) | ground(Road) | ground(Monastery) | fields
            }
            FigureKind::Abbot => ground(Monastery) | ground(Garden),
            FigureKind::Builder => ground(City) | ground(Road),
            FigureKind::Pig => ground(Field),
            FigureKind::Mayor => ground(City),
            FigureKind::Wagon => ground(City) | ground(Road) | ground(Monastery),
        }
    }

    /// A follower needs a feature to himself, and a builder or pig needs a follower.
    #[inline(always)]
    fn check_company(&self, kind: FigureKind, part: PartId) -> Result<(), MoveError> {
        match kind.is_follower() {
            true => require(self.board.features.of(part).followers == 0, MoveError::Occupied),
            false => self.check_helper(part),
        }
    }
}

fn ground(kind: FeatureKind) -> u8 {
    1 << kind as u8
}
