//! The tiles on the table, and the features that they form.

mod features;
mod frontier;
mod squares;

use arrayvec::ArrayVec;
pub use features::{Features, PartId};
use frontier::Frontier;
use squares::{Content, Squares};

use super::{
    MoveError, Rotation, Side, Spot, Square, TileKind,
    bits::ones,
    tiles::{Face, MAX_PARTS, Part},
};

/// A tile's place in the order of laying.
pub type TileId = u16;

/// A tile on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PlacedTile {
    /// Where it lies.
    pub square: Square,
    /// Its design.
    pub kind: TileKind,
    /// How it is turned.
    pub rotation: Rotation,
}

impl PlacedTile {
    #[doc(hidden)]
    pub fn face(&self) -> &'static Face {
        self.kind.face(self.rotation)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Laid {
    tile: PlacedTile,
    face: &'static Face,
    first_part: PartId,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    tiles: Vec<Laid>,
    squares: Squares,
    frontier: Frontier,
    pub features: Features,
    /// A part of each feature that the last tile completed: its own, or the buildings round it.
    completed: ArrayVec<PartId, { MAX_PARTS + 2 * 8 }>,
}

clone_in_place!(Board { tiles, squares, frontier, features, completed });

impl Board {
    /// An empty table with room for so many tiles.
    pub fn new(tiles: usize) -> Self {
        Self {
            tiles: Vec::with_capacity(tiles),
            squares: Squares::new(tiles),
            frontier: Frontier::default(),
            features: Features::new(tiles),
            completed: ArrayVec::new(),
        }
    }

    pub fn tiles(&self) -> impl ExactSizeIterator<Item = PlacedTile> + DoubleEndedIterator {
        self.tiles.iter().map(|laid| laid.tile)
    }

    pub fn tile(&self, id: TileId) -> PlacedTile {
        self.tiles[usize::from(id)].tile
    }

    pub fn last_id(&self) -> TileId {
        (self.tiles.len() - 1) as TileId
    }

    pub fn last(&self) -> PlacedTile {
        self.tile(self.last_id())
    }

    pub fn tile_at(&self, square: Square) -> Option<TileId> {
        match self.squares.get(square) {
            Content::Tile(id) => Some(id),
            Content::Open(_) | Content::Nothing => None,
        }
    }

    pub fn completed(&self) -> &[PartId] {
        &self.completed
    }

    pub fn parts_on(&self, tile: TileId) -> std::ops::Range<PartId> {
        let laid = &self.tiles[usize::from(tile)];
        laid.first_part..laid.first_part + laid.face.parts.len() as PartId
    }

    pub fn part(&self, id: PartId) -> &'static Part {
        self.features.part(id)
    }

    pub fn square_of(&self, part: PartId) -> Square {
        self.tile(self.features.tile_of(part)).square
    }

    pub fn spot(&self, part: PartId) -> Spot {
        Spot { square: self.square_of(part), part: self.part(part).name }
    }

    /// The spot that names the whole feature of this part.
    pub fn feature_spot(&self, part: PartId) -> Spot {
        self.spot(self.features.of(part).first)
    }

    pub fn find(&self, spot: Spot) -> Result<PartId, MoveError> {
        let tile = self.tile_at(spot.square).ok_or(MoveError::NoTile)?;
        let laid = &self.tiles[usize::from(tile)];
        let index = laid.face.part_named(spot.part).ok_or(MoveError::NoSuchPart)?;
        Ok(laid.first_part + index as PartId)
    }

    /// The parts beside this one on its own tile.
    pub fn touching(&self, part: PartId) -> impl Iterator<Item = PartId> + use<> {
        let first = self.parts_on(self.features.tile_of(part)).start;
        self.part(part).touches().map(move |index| first + index as PartId)
    }

    /// The cities beside this part on its own tile.
    pub fn cities_beside(&self, part: PartId) -> impl Iterator<Item = PartId> + use<> {
        let laid = &self.tiles[usize::from(self.features.tile_of(part))];
        let first = laid.first_part;
        ones(self.part(part).touches & laid.face.cities).map(move |index| first + index as PartId)
    }

    /// The parts that continue this one on the neighbouring tiles.
    pub fn continuations(&self, part: PartId) -> impl Iterator<Item = PartId> {
        let square = self.square_of(part);
        self.part(part).ports().filter_map(move |port| {
            let laid = &self.tiles[usize::from(self.tile_at(square.beside(port.side()))?)];
            Some(laid.first_part + laid.face.part_at(port.facing())? as PartId)
        })
    }

    /// The empty squares beside a tile.
    pub fn open_squares(&self) -> impl Iterator<Item = Square> {
        self.frontier.squares()
    }

    /// The squares on which this face matches every neighbour.
    pub fn squares_for(&self, face: &Face) -> impl Iterator<Item = Square> {
        self.frontier.squares_for(face)
    }

    pub fn check_fit(&self, square: Square, face: &Face) -> Result<(), MoveError> {
        match self.squares.get(square) {
            Content::Open(slot) if self.frontier.fits(slot, face) => Ok(()),
            Content::Open(_) => Err(MoveError::EdgesClash),
            Content::Tile(_) => Err(MoveError::SquareTaken),
            Content::Nothing => Err(MoveError::NoNeighbour),
        }
    }

    /// Lays a tile that fits, and joins its parts to their neighbours.
    pub fn lay(&mut self, tile: PlacedTile) {
        let id = self.tiles.len() as TileId;
        let face = tile.face();
        let laid = Laid { tile, face, first_part: self.features.add(id, face) };
        self.tiles.push(laid);
        self.completed.clear();
        let own = std::mem::replace(self.squares.entry(tile.square), Content::Tile(id));
        if let Content::Open(slot) = own {
            self.frontier.close(slot);
        }
        for side in Side::ALL {
            let square = tile.square.beside(side);
            let content = self.squares.entry(square);
            let slot = match *content {
                Content::Tile(neighbour) => {
                    self.join(laid, side, self.tiles[usize::from(neighbour)]);
                    continue;
                }
                Content::Open(slot) => slot,
                Content::Nothing => self.frontier.open(square),
            };
            *content = Content::Open(slot);
            self.frontier.require(slot, side.opposite(), face.edge(side));
        }
        for corner in tile.square.corners() {
            if let Some(neighbour) = self.tile_at(corner) {
                self.surround(laid, self.tiles[usize::from(neighbour)]);
            }
        }
    }

    fn join(&mut self, new: Laid, side: Side, old: Laid) {
        for port in side.ports() {
            let pair = new.face.part_at(port).zip(old.face.part_at(port.facing()));
            let Some((own, other)) = pair else { continue };
            let own = new.first_part + own as PartId;
            self.features.join(own, old.first_part + other as PartId);
            if port.is_middle() && self.features.close_ends(own, 2) {
                self.completed.push(own);
            }
        }
        self.surround(new, old);
    }

    /// Counts each of two tiles that meet, at an edge or a corner, for the other's buildings.
    fn surround(&mut self, new: Laid, old: Laid) {
        for laid in [new, old] {
            for index in ones(laid.face.buildings) {
                let building = laid.first_part + index as PartId;
                if self.features.close_ends(building, 1) {
                    self.completed.push(building);
                }
            }
        }
    }
}
