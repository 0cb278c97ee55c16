//! Boards on which an edge may hold more than the usual: two cities, two fields, a wall or a span.

use arrayvec::ArrayVec;

use super::{Board, Laid, NO_TILE, PartId, PlacedTile, TileId, laying::Site, squares::Content};
use crate::rules::{
    MoveError, Port, Side, Square,
    tiles::{Axis, Face, Terrain},
};

impl Laid {
    /// The part that holds a port, and any that shares it.
    pub(super) fn reaching(&self, port: Port) -> impl Iterator<Item = PartId> + use<> {
        let parts = (self.first_part..).zip(self.face.parts);
        parts.filter(move |(_, part)| part.reaches(port)).map(|(id, _)| id)
    }
}

impl Board {
    #[inline(never)]
    pub(super) fn lay_port_by_port(&mut self, tile: PlacedTile, face: &'static Face, site: Site) {
        let id = self.tiles.len() as TileId;
        let first_part = self.features.add(id, face);
        if self.traits.has_spans && face == tile.face() {
            self.features.keep_place(id);
        }
        let mut laid = Laid { tile, face, first_part, neighbours: [NO_TILE; 4] };
        self.completed.clear();
        self.frontier.close(site.slot);
        for side in Side::ALL {
            if let Some(neighbour) = self.face_side(&laid, site.cell, side) {
                self.join_port_by_port(&mut laid, side, neighbour);
            }
        }
        self.put_down(laid, site.cell);
    }

    fn join_port_by_port(&mut self, new: &mut Laid, side: Side, neighbour: TileId) {
        let id = self.tiles.len() as TileId;
        let old = &mut self.tiles[usize::from(neighbour)];
        new.neighbours[side as usize] = neighbour;
        old.neighbours[side.opposite() as usize] = id;
        for port in side.ports() {
            let meeting: ArrayVec<_, 4> =
                new.reaching(port).chain(old.reaching(port.facing())).collect();
            let [first, others @ ..] = &meeting[..] else { continue };
            others.iter().for_each(|&other| _ = self.features.merge(*first, other));
            if port.is_middle() {
                let feature = self.features.of_mut(*first);
                feature.open_ends -= meeting.len() as u16;
                if feature.open_ends == 0 {
                    self.completed.push(*first);
                }
            }
        }
    }

    /// What a tile on this square must show on each side that has a neighbour.
    pub fn demands(&self, square: Square) -> Option<[Option<Terrain>; 4]> {
        match self.squares.get(self.squares.find(square)?) {
            Content::Open(slot) => Some(self.frontier.edges(slot)),
            Content::Tile(_) | Content::Nothing => None,
        }
    }

    pub fn is_spanned(&self, tile: TileId) -> bool {
        let laid = &self.tiles[usize::from(tile)];
        laid.face.parts.len() > laid.tile.face().parts.len()
    }

    /// Whether a span along this axis would lead from a plain field edge to an empty square, at both ends.
    pub fn has_room_for_span(&self, tile: TileId, axis: Axis) -> bool {
        let laid = &self.tiles[usize::from(tile)];
        !self.is_spanned(tile)
            && laid.face.can_be_spanned(axis)
            && axis.sides().iter().all(|&side| laid.neighbours[side as usize] == NO_TILE)
    }

    /// Builds a span for which [there is room](Self::has_room_for_span).
    pub fn add_span(&mut self, tile: TileId, axis: Axis) -> PartId {
        let laid = &mut self.tiles[usize::from(tile)];
        laid.face = laid.tile.kind.spanned_face(laid.tile.rotation, axis);
        for side in axis.sides() {
            let beyond = self.squares.find(laid.tile.square.beside(side));
            if let Some(Content::Open(slot)) = beyond.map(|cell| self.squares.get(cell)) {
                self.frontier.require(slot, side.opposite(), Terrain::Road);
            }
        }
        self.features.add_to(laid.first_part, laid.face)
    }

    /// Lays a tile that has a span from the start, and returns that part.
    pub fn lay_spanned(&mut self, tile: PlacedTile, axis: Axis) -> Result<PartId, MoveError> {
        let face = tile.kind.spanned_face(tile.rotation, axis);
        let site = self.check_fit(tile.square, face)?;
        self.lay_port_by_port(tile, face, site);
        Ok(self.features.len() - 1)
    }
}
