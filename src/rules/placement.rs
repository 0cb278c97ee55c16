//! Drawing and placing tiles.

use super::{
    Draw, Event, Game, Move, MoveError, NotDue, PlacedTile, Rotation, Rule, Sink, Square, TileKind,
    Waiting, turn::Stage,
};

impl Game {
    /// Takes this tile from the pile. One that fits nowhere is discarded.
    ///
    /// # Errors
    /// If the game is not waiting for a tile, or the pile does not hold this one.
    pub fn draw_tile(&mut self, tile: TileKind, events: &mut impl Sink) -> Result<(), NotDue> {
        if self.waiting() != Waiting::Draw(Draw::Tile) || !self.pile.take(tile) {
            return Err(NotDue);
        }
        let fits = |&rotation: &Rotation| self.squares_for(tile, rotation).next().is_some();
        if self.rotations_of(tile).iter().any(fits) {
            self.half.drawn = Some(tile);
            events.emit(|| Event::TileDrawn(tile));
            self.next_stage();
        } else {
            events.emit(|| Event::TileDiscarded(tile));
            self.play_on_from(Stage::DrawTile);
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
        self.board.check_fit(square, tile.face(rotation))?;
        self.river.check(tile, square, rotation)
    }

    pub(super) fn list_tile_moves(&self, mut add: impl FnMut(Move)) {
        let Some(tile) = self.half.drawn else { return };
        for &rotation in self.rotations_of(tile) {
            self.squares_for(tile, rotation).for_each(|square| add(Move::Tile(square, rotation)));
        }
    }

    pub(super) fn place_tile(
        &mut self,
        square: Square,
        rotation: Rotation,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let kind = self.half.drawn.ok_or(MoveError::NotAsked)?;
        self.check_fit(kind, square, rotation)?;
        let tile = PlacedTile { square, kind, rotation };
        self.half.drawn = None;
        self.board.lay(tile);
        self.river.extend(tile);
        events.emit(|| Event::TilePlaced(tile));
        self.next_stage();
        Ok(())
    }

    fn rotations_of(&self, tile: TileKind) -> &'static [Rotation] {
        tile.distinct_rotations(self.rules.has(Rule::Abbot))
    }

    fn squares_for(&self, tile: TileKind, rotation: Rotation) -> impl Iterator<Item = Square> {
        let matching = self.board.squares_for(tile.face(rotation));
        matching.filter(move |&square| self.river.check(tile, square, rotation).is_ok())
    }
}
