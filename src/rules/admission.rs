//! What the expansions let onto a tile that is on the board.

use super::{Game, board::TileId, expansion::Verdict};

impl Game {
    pub(super) fn check_span(&self, tile: TileId) -> Verdict {
        each!(self.rules, |E| E::check_span(self, tile)?);
        Ok(())
    }

    pub(super) fn check_beast(&self, tile: TileId) -> Verdict {
        each!(self.rules, |E| E::check_beast(self, tile)?);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn check_marker(&self, tile: TileId) -> Verdict {
        each!(self.rules, |E| E::check_marker(self, tile)?);
        Ok(())
    }

    /// Whether a figure may be put on this tile.
    #[inline(always)]
    pub(super) fn check_tile_is_safe(&self, tile: TileId) -> Verdict {
        self.check_passage(tile)?;
        self.check_standing(tile)
    }

    #[inline(always)]
    pub(super) fn check_passage(&self, tile: TileId) -> Verdict {
        each!(self.rules, |E| E::check_passage(self, tile)?);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn check_standing(&self, tile: TileId) -> Verdict {
        each!(self.rules, |E| E::check_standing(self, tile)?);
        Ok(())
    }
}
