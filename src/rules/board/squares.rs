//! What lies on each square.
//!
//! A grid that grows whenever a tile nears its rim, so that the board has no edge and is still small
//! to copy.

use super::{TileId, frontier::Slot};
use crate::rules::{Side, Square};

/// Few games of one box outgrow this.
const FIRST_WIDTH: usize = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Nothing,
    Open(Slot),
    Tile(TileId),
}

/// A [`Content`] in two bytes. The top bit marks a tile with a building, or an empty square near one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Packed(u16);

impl Packed {
    const TILE: u16 = 1 << 14;
    const BUILDING: u16 = 1 << 15;

    fn content(self) -> Content {
        match self.0 & !Self::BUILDING {
            0 => Content::Nothing,
            open @ ..Self::TILE => Content::Open(open - 1),
            tile => Content::Tile(tile - Self::TILE),
        }
    }
}

/// A square's place in the grid, until the grid next grows.
#[derive(Clone, Copy)]
pub struct Cell {
    index: usize,
    width: usize,
}

impl Cell {
    pub fn beside(self, side: Side) -> Self {
        let index = match side {
            Side::North => self.index - self.width,
            Side::East => self.index + 1,
            Side::South => self.index + self.width,
            Side::West => self.index - 1,
        };
        Self { index, ..self }
    }

    /// The eight cells round this one.
    pub fn ring(self) -> [Self; 8] {
        use Side::{East, North, South, West};
        let (north, south) = (self.beside(North), self.beside(South));
        let [west, east] = [West, East].map(|side| [north, self, south].map(|it| it.beside(side)));
        [north, south, west[0], west[1], west[2], east[0], east[1], east[2]]
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Squares {
    cells: Vec<Packed>,
    /// Odd, with the start tile in the middle.
    width: usize,
}

clone_in_place!(Squares { cells, width });

impl Squares {
    pub fn new() -> Self {
        Self { cells: vec![Packed::default(); FIRST_WIDTH * FIRST_WIDTH], width: FIRST_WIDTH }
    }

    /// The cell of a square, if it is near enough to the tiles to have any content.
    #[inline(always)]
    pub fn find(&self, square: Square) -> Option<Cell> {
        self.cell(square, 0)
    }

    /// Makes sure that a tile's neighbours have neighbours of their own.
    #[inline(always)]
    pub fn make_room_round(&mut self, square: Square) {
        if self.cell(square, 2).is_none() {
            self.grow();
        }
    }

    pub fn get(&self, cell: Cell) -> Content {
        self.cells[cell.index].content()
    }

    /// The cell must have had no content.
    pub fn open(&mut self, cell: Cell, slot: Slot) {
        self.cells[cell.index].0 |= slot + 1;
    }

    /// Puts a tile on a cell, and says whether one of the eight round it has a building.
    pub fn fill(&mut self, cell: Cell, tile: TileId) -> bool {
        let before = std::mem::replace(&mut self.cells[cell.index].0, Packed::TILE + tile);
        before >= Packed::BUILDING
    }

    /// The tile on a cell, if it has a building.
    pub fn building(&self, cell: Cell) -> Option<TileId> {
        self.cells[cell.index].0.checked_sub(Packed::BUILDING + Packed::TILE)
    }

    /// Notes that the tile on a cell has a building or, if the cell is empty, one beside it.
    pub fn note_building(&mut self, cell: Cell) {
        self.cells[cell.index].0 |= Packed::BUILDING;
    }

    /// The cell of a square that is at least `margin` from the rim.
    fn cell(&self, square: Square, margin: usize) -> Option<Cell> {
        let width = self.width;
        let [x, y] = [square.x, square.y].map(|it| (width / 2).wrapping_add_signed(it.into()));
        let is_inside = |it: usize| it.wrapping_sub(margin) < width - 2 * margin;
        (is_inside(x) && is_inside(y)).then(|| Cell { index: y * width + x, width })
    }

    #[cold]
    fn grow(&mut self) {
        let border = self.width / 4;
        let width = self.width + 2 * border;
        let mut cells = vec![Packed::default(); width * width];
        for (new, old) in cells.chunks_mut(width).skip(border).zip(self.cells.chunks(self.width)) {
            new[border..][..old.len()].copy_from_slice(old);
        }
        *self = Self { cells, width };
    }
}
