//! Drawing and placing tiles.

use super::{
    Draw, Event, Game, Move, MoveError, NotDue, PlacedTile, Rotation, Rule, Sink, Square, TileKind,
    Waiting, tiles::Mark, turn::Stage,
};

impl Game {
    /// Takes this tile from the pile. One that fits nowhere is discarded.
    ///
    /// # Errors
    /// If the game is not waiting for a tile, or the pile does not hold this one.
    #[inline(always)]
    pub fn draw_tile(&mut self, tile: TileKind, events: &mut impl Sink) -> Result<(), NotDue> {
        if self.waiting() != Waiting::Draw(Draw::Tile) || !self.pile.take(tile) {
            return Err(NotDue);
        }
        if self.fits_somewhere(tile) {
            self.half.drawn = Some(tile);
            events.emit(|| Event::TileDrawn(tile));
            self.go_on_after(Stage::DrawTile);
        } else {
            events.emit(|| Event::TileDiscarded(tile));
            self.draw_or_finish(events);
        }
        Ok(())
    }

    /// Whether a tile could be laid like this on the board as it is.
    ///
    /// # Errors
    /// The reason why not.
    pub fn check_fit(
        &self,
        tile: TileKind,
        square: Square,
        rotation: Rotation,
    ) -> Result<(), MoveError> {
        if tile.is_walled() {
            return self.board.check_hole(square).map(|_| ());
        }
        self.board.check_fit(square, tile.face(rotation))?;
        self.river.check(tile, square, rotation)
    }

    pub(super) fn list_tile_moves(&self, moves: &mut Vec<Move>) {
        let Some(tile) = self.half.drawn else { return };
        for &rotation in self.rotations_of(tile) {
            let placing = |square| Move::Tile(square, rotation);
            match tile.has_river() {
                true => moves.extend(self.river_square(tile, rotation).map(placing)),
                false => (self.board.squares_for(tile.face(rotation)))
                    .for_each(|it| moves.push(placing(it))),
            }
        }
    }

    /// A short cut for [`Game::random_move`], for all tiles but the river's.
    pub(super) fn random_tile_move(&self, below: impl FnMut(u32) -> u32) -> Option<Move> {
        let tile = self.half.drawn.filter(|tile| !tile.has_river())?;
        let faces = tile.distinct_faces(self.rules.has(Rule::Abbot));
        let (square, rotation) = self.board.random_placement(faces, below)?;
        Some(Move::Tile(square, rotation))
    }

    #[inline(always)]
    pub(super) fn place_tile(
        &mut self,
        square: Square,
        rotation: Rotation,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let kind = self.half.drawn.ok_or(MoveError::NotAsked)?;
        let site = self.board.check_fit(square, kind.face(rotation))?;
        self.river.check(kind, square, rotation)?;
        let tile = PlacedTile { square, kind, rotation };
        self.half.drawn = None;
        self.board.lay(tile, site);
        self.river.extend(tile);
        events.emit(|| Event::TilePlaced(tile));
        self.go_on_after(Stage::PlaceTile);
        Ok(())
    }

    #[inline(always)]
    fn fits_somewhere(&self, tile: TileKind) -> bool {
        if tile.has_river() {
            return Rotation::ALL.into_iter().any(|it| self.river_square(tile, it).is_some());
        }
        self.board.has_square_for(tile.faces())
    }

    fn rotations_of(&self, tile: TileKind) -> &'static [Rotation] {
        tile.distinct_rotations(self.rules.has(Rule::Abbot))
    }

    /// A river tile has one square at most.
    fn river_square(&self, tile: TileKind, rotation: Rotation) -> Option<Square> {
        self.river.next_square().filter(|&square| self.check_fit(tile, square, rotation).is_ok())
    }
}
