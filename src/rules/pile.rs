//! What is left to draw, without its order.

use super::TileKind;

#[derive(Debug, PartialEq, Eq)]
pub struct Pile {
    /// Copies left, by [`TileKind::index`].
    copies: Vec<u16>,
    left: usize,
    drawn: usize,
    /// Tiles drawn that were no river tiles.
    land_drawn: usize,
    /// Of those drawn, the ones that nobody has seen.
    buried: usize,
}

clone_in_place!(Pile { copies, left, drawn, land_drawn, buried });

impl Pile {
    pub fn new(tiles: &[TileKind]) -> Self {
        let mut copies = vec![0; tiles.iter().map(|tile| tile.index() + 1).max().unwrap_or(0)];
        for tile in tiles {
            copies[tile.index()] += 1;
        }
        Self { copies, left: tiles.len(), drawn: 0, land_drawn: 0, buried: 0 }
    }

    pub fn left(&self) -> usize {
        self.left
    }

    pub fn drawn(&self) -> usize {
        self.drawn
    }

    pub fn land_drawn(&self) -> usize {
        self.land_drawn
    }

    /// Each design that is left, with its number of copies.
    pub fn contents(&self) -> impl Iterator<Item = (TileKind, usize)> {
        let counted = TileKind::all().zip(self.copies.iter().map(|&copies| copies.into()));
        counted.filter(|&(_, copies)| copies > 0)
    }

    pub fn buried(&self) -> usize {
        self.buried
    }

    /// Takes the next tile out unseen. There must be one.
    pub fn bury(&mut self) {
        self.left -= 1;
        self.drawn += 1;
        self.land_drawn += 1;
        self.buried += 1;
    }

    /// Takes one copy out, if there is one.
    pub fn take(&mut self, tile: TileKind) -> bool {
        let Some(copies @ 1..) = self.copies.get_mut(tile.index()) else { return false };
        *copies -= 1;
        self.left -= 1;
        self.drawn += 1;
        self.land_drawn += usize::from(!tile.has_river());
        true
    }
}
