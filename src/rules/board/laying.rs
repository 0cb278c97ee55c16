//! Laying a tile: the hottest path of a game, and so inlined into one function.

use super::{
    Board, Laid, NO_TILE, PartId, PlacedTile, TileId,
    frontier::Slot,
    squares::{Cell, Content},
};
use crate::rules::{
    MoveError, Port, Side, Square,
    bits::ones,
    tiles::{Face, Terrain},
};

/// An open square that has been found to fit, until a tile is laid.
pub struct Site {
    pub(super) cell: Cell,
    pub(super) slot: Slot,
}

impl Board {
    /// Whether a face would match every neighbour of this square.
    #[inline(always)]
    pub fn check_fit(&self, square: Square, face: &Face) -> Result<Site, MoveError> {
        let cell = self.squares.find(square).ok_or(MoveError::NoNeighbour)?;
        match self.squares.get(cell) {
            Content::Open(slot) if self.frontier.fits(slot, face) => Ok(Site { cell, slot }),
            Content::Open(_) => Err(MoveError::EdgesClash),
            Content::Tile(_) => Err(MoveError::SquareTaken),
            Content::Nothing => Err(MoveError::NoNeighbour),
        }
    }

    /// Lays a tile that starts the game, which need neither have a neighbour nor match one.
    pub fn start_with(&mut self, tile: PlacedTile) {
        let cell = self.squares.find(tile.square).expect("the grid is centred on the start");
        let slot = match self.squares.get(cell) {
            Content::Open(slot) => slot,
            _ => self.frontier.open(tile.square, Side::North, tile.face().edge(Side::North)),
        };
        self.lay(tile, Site { cell, slot });
    }

    /// Lays a tile, and joins its parts to their neighbours.
    #[inline(never)]
    pub fn lay(&mut self, tile: PlacedTile, Site { cell, slot }: Site) {
        let (id, face) = (self.tiles.len() as TileId, tile.face());
        if self.traits.has_odd_edges {
            return self.lay_port_by_port(tile, face, Site { cell, slot });
        }
        let first_part = self.features.add(id, face);
        let mut laid = Laid { tile, face, first_part, neighbours: [NO_TILE; 4] };
        self.completed.clear();
        self.frontier.close(slot);
        // Written out, each side compiles to its own few instructions.
        self.meet(&mut laid, cell, Side::North);
        self.meet(&mut laid, cell, Side::East);
        self.meet(&mut laid, cell, Side::South);
        self.meet(&mut laid, cell, Side::West);
        self.put_down(laid, cell);
    }

    /// Adds a tile that has met its neighbours.
    #[inline(always)]
    pub(super) fn put_down(&mut self, laid: Laid, cell: Cell) {
        let (id, Laid { tile, face, .. }) = (self.tiles.len() as TileId, laid);
        self.tiles.push(laid);
        if self.squares.fill(cell, id) {
            self.surround_buildings(cell);
        }
        if face.buildings(self.traits.has_gardens) != 0 {
            self.found_building(id, cell);
        }
        self.squares.make_room_round(tile.square);
    }

    #[inline(always)]
    fn meet(&mut self, new: &mut Laid, cell: Cell, side: Side) {
        if let Some(neighbour) = self.face_side(new, cell, side) {
            self.join(new, side, neighbour);
        }
    }

    /// The tile beside a side. If there is none, this notes what the square there has to match.
    #[inline(always)]
    pub(super) fn face_side(&mut self, new: &Laid, cell: Cell, side: Side) -> Option<TileId> {
        let (cell, edge) = (cell.beside(side), new.face.edge(side));
        match self.squares.get(cell) {
            Content::Tile(neighbour) => return Some(neighbour),
            Content::Open(slot) => self.frontier.require(slot, side.opposite(), edge),
            Content::Nothing => {
                let slot = self.frontier.open(new.tile.square.beside(side), side.opposite(), edge);
                self.squares.open(cell, slot);
            }
        }
        None
    }

    #[inline(always)]
    fn join(&mut self, new: &mut Laid, side: Side, neighbour: TileId) {
        let id = self.tiles.len() as TileId;
        let old = &mut self.tiles[usize::from(neighbour)];
        new.neighbours[side as usize] = neighbour;
        old.neighbours[side.opposite() as usize] = id;
        let [left, middle, right] = side.ports();
        let pair = |port: Port| (new.part_at(port), old.part_at(port.facing()));
        let edge = new.face.edge(side);
        if edge != Terrain::City {
            self.features.join(pair(left));
        }
        if edge == Terrain::Road || edge == Terrain::River {
            self.features.join(pair(right));
        }
        if edge != Terrain::Field {
            let feature = self.features.join(pair(middle));
            feature.open_ends -= 2;
            if feature.open_ends == 0 {
                self.completed.push(new.part_at(middle));
            }
        }
    }

    /// Counts the tile on a cell for the buildings round it.
    #[inline(never)]
    fn surround_buildings(&mut self, cell: Cell) {
        for neighbour in cell.ring() {
            if let Some(tile) = self.squares.building(neighbour) {
                self.add_neighbours(tile, 1);
            }
        }
    }

    /// Counts the tiles round a new building, and has those that come later count themselves.
    #[inline(never)]
    fn found_building(&mut self, tile: TileId, cell: Cell) {
        let mut neighbours = 0;
        for neighbour in cell.ring() {
            match self.squares.get(neighbour) {
                Content::Tile(_) => neighbours += 1,
                Content::Open(_) | Content::Nothing => self.squares.note_building(neighbour),
            }
        }
        self.squares.note_building(cell);
        self.add_neighbours(tile, neighbours);
    }

    fn add_neighbours(&mut self, tile: TileId, neighbours: u16) {
        let Laid { face, first_part, .. } = self.tiles[usize::from(tile)];
        for index in ones(face.buildings(self.traits.has_gardens)) {
            let building = first_part + index as PartId;
            let feature = self.features.of_mut(building);
            feature.open_ends -= neighbours;
            if feature.open_ends == 0 {
                self.completed.push(building);
            }
        }
    }
}
