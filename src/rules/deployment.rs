//! Placing a figure on the new tile, and where one may stand.

use super::{
    FeatureKind, FigureKind, Game, Move, MoveError, PartName, Rule, Sink, Spot,
    board::{PartId, TileId},
    moves::require,
    turn::Stage,
};

impl Game {
    #[inline(always)]
    pub(super) fn has_figure_move(&self) -> bool {
        !self.figures.has_empty_hand(self.turn.seat) && self.has_room_for_any()
            || self.recall_move().is_some()
            || self.rules.has(Rule::PrincessDragon) && self.has_princess_dragon_move()
            || self.rules.has(Rule::AbbeyMayor) && self.barn_moves().next().is_some()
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
        if self.rules.has(Rule::PrincessDragon) {
            self.list_princess_dragon_moves(moves);
        }
        if self.rules.has(Rule::AbbeyMayor) {
            moves.extend(self.barn_moves());
        }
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
        let is_possible = self.in_hand(self.turn.seat, kind) > 0
            && self.check_tile_is_safe(self.board.last_id()).is_ok();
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
        if self.board.features.tile_of(part) != self.board.last_id() {
            return self.deploy_through_portal(kind, part, events);
        }
        require(self.in_hand(self.turn.seat, kind) > 0, MoveError::NotInHand)?;
        self.check_ground(kind, part)?;
        self.stand(self.turn.seat, kind, part, events);
        Ok(())
    }

    #[inline(always)]
    fn check_ground(&self, kind: FigureKind, part: PartId) -> Result<(), MoveError> {
        self.check_tile_is_safe(self.board.features.tile_of(part))?;
        let suits = self.grounds_for(kind) & ground(self.board.part(part).kind()) != 0;
        require(suits, MoveError::WrongGround)?;
        self.check_company(kind, part)
    }

    /// A follower who comes by portal or by wagon needs an unfinished feature too.
    pub(super) fn check_distant_ground(
        &self,
        kind: FigureKind,
        part: PartId,
    ) -> Result<(), MoveError> {
        self.check_ground(kind, part)?;
        require(!self.board.features.is_complete(part), MoveError::AlreadyComplete)
    }

    #[inline(always)]
    pub(super) fn check_tile_is_safe(&self, tile: TileId) -> Result<(), MoveError> {
        require(!self.plague.blocks(tile), MoveError::Plagued)?;
        require(!self.dragon.is_on(tile), MoveError::DragonThere)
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
        if !kind.is_follower() {
            return self.check_helper(part);
        }
        require(self.board.features.of(part).followers == 0, MoveError::Occupied)?;
        require(!self.has_barn_in(part), MoveError::BarnInField)
    }
}

fn ground(kind: FeatureKind) -> u8 {
    1 << kind as u8
}
