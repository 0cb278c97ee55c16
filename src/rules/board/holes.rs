//! Where four tiles meet or leave a hole, and the walled tile that fills one.

use super::{Board, Laid, NO_TILE, PartId, PlacedTile, TileId, laying::Site, squares::Content};
use crate::rules::{MoveError, Port, Side, Square};

impl Board {
    /// The empty squares with a tile on all four sides.
    pub fn holes(&self) -> impl Iterator<Item = Square> {
        self.frontier.holes()
    }

    pub fn check_hole(&self, square: Square) -> Result<Site, MoveError> {
        let cell = self.squares.find(square).ok_or(MoveError::NoHole)?;
        match self.squares.get(cell) {
            Content::Open(slot) if !self.frontier.edges(slot).contains(&None) => {
                Ok(Site { cell, slot })
            }
            Content::Tile(_) => Err(MoveError::SquareTaken),
            Content::Open(_) | Content::Nothing => Err(MoveError::NoHole),
        }
    }

    /// Fills a hole with a tile that joins nothing, and ends whatever runs into it.
    pub fn lay_walled(&mut self, tile: PlacedTile, Site { cell, slot }: Site) {
        let (id, face) = (self.tiles.len() as TileId, tile.face());
        let walled = self.features.add(id, face);
        let mut laid = Laid { tile, face, first_part: walled, neighbours: [NO_TILE; 4] };
        self.completed.clear();
        self.frontier.close(slot);
        for side in Side::ALL {
            let Content::Tile(neighbour) = self.squares.get(cell.beside(side)) else { continue };
            laid.neighbours[side as usize] = neighbour;
            self.tiles[usize::from(neighbour)].neighbours[side.opposite() as usize] = id;
            for port in side.opposite().ports() {
                self.wall_off(neighbour, port, walled);
            }
        }
        self.put_down(laid, cell);
    }

    fn wall_off(&mut self, tile: TileId, port: Port, walled: PartId) {
        for part in self.tiles[usize::from(tile)].reaching(port) {
            self.walls.push((walled, part));
            if port.is_middle() {
                let feature = self.features.of_mut(part);
                feature.open_ends -= 1;
                if feature.open_ends == 0 {
                    self.completed.push(part);
                }
            }
        }
    }

    /// The walled parts at which a part ends or, for such a one, the parts that end at it.
    pub(super) fn across_walls(&self, part: PartId) -> impl Iterator<Item = PartId> {
        self.walls.iter().filter_map(move |&(walled, other)| match part {
            _ if part == walled => Some(other),
            _ => (part == other).then_some(walled),
        })
    }

    /// The part of this square's tile at its north-west corner, if all four tiles there show one field.
    pub fn field_at_corner(&self, square: Square) -> Option<PartId> {
        let field = |square, [one, other]: [Port; 2]| {
            let laid = &self.tiles[usize::from(self.tile_at(square)?)];
            laid.holder_of(one).filter(|&part| laid.holder_of(other) == Some(part))
        };
        let (north, west) = (square.beside(Side::North), square.beside(Side::West));
        field(north, [Port::SSW, Port::WSW])?;
        field(west, [Port::NNE, Port::ENE])?;
        field(north.beside(Side::West), [Port::ESE, Port::SSE])?;
        field(square, [Port::WNW, Port::NNW])
    }
}
