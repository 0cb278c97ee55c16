//! What is left to draw, without its order.

use super::TileKind;

#[derive(Debug, PartialEq, Eq)]
pub struct Pile {
    /// Copies left, by [`TileKind::index`].
    copies: Vec<u16>,
    left: usize,
    drawn: usize,
    /// Tiles drawn that were no river tiles, less those that may come back or have.
    land_drawn: usize,
    /// Of those drawn, the ones that nobody has seen.
    buried: usize,
    /// Tiles have been shown to choose from, so that some may come back.
    is_stirred: bool,
    /// Those that did, in order.
    returned: Vec<TileKind>,
}

clone_in_place!(Pile { copies, left, drawn, land_drawn, buried, is_stirred, returned });

impl Pile {
    pub fn new(tiles: &[TileKind]) -> Self {
        let mut copies = vec![0; tiles.iter().map(|tile| tile.index() + 1).max().unwrap_or(0)];
        for tile in tiles {
            copies[tile.index()] += 1;
        }
        let (left, returned) = (tiles.len(), Vec::new());
        Self { copies, left, drawn: 0, land_drawn: 0, buried: 0, is_stirred: false, returned }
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

    pub fn is_stirred(&self) -> bool {
        self.is_stirred
    }

    pub fn returned(&self) -> &[TileKind] {
        &self.returned
    }

    /// Takes a copy out that does not count as drawn until it is [kept](Self::keep).
    pub fn show(&mut self, tile: TileKind) -> bool {
        let before = self.land_drawn;
        let is_there = self.take(tile);
        (self.land_drawn, self.is_stirred) = (before, self.is_stirred | is_there);
        is_there
    }

    pub fn keep(&mut self) {
        self.land_drawn += 1;
    }

    /// Takes back a tile that was [shown](Self::show).
    pub fn put_back(&mut self, tile: TileKind) {
        self.copies[tile.index()] += 1;
        self.left += 1;
        self.returned.push(tile);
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
