//! The River: tiles that are laid first, in one line from the spring to the lake.

use crate::rules::{
    Game, MoveError, PlacedTile, Rotation, Rule, Side, Square, TileKind,
    moves::require,
    tiles::{Face, Sign, Terrain},
};

/// The open end of the river. Without one, no river tile can be laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct River(Option<Mouth>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mouth {
    /// The empty square into which the river flows.
    square: Square,
    heading: Side,
    /// Where it was heading before its last tile.
    previous: Side,
}

impl River {
    pub fn rising_on(start: PlacedTile) -> Self {
        let heading = outflow(start.face(), None);
        Self(heading.map(|heading| Mouth {
            square: start.square.beside(heading),
            heading,
            previous: heading,
        }))
    }

    pub fn next_square(&self) -> Option<Square> {
        self.0.map(|mouth| mouth.square)
    }

    /// What the river asks of a tile, beyond matching edges.
    pub fn check(
        &self,
        tile: TileKind,
        square: Square,
        rotation: Rotation,
    ) -> Result<(), MoveError> {
        if !tile.has_river() {
            return Ok(());
        }
        let mouth = self.0.filter(|it| it.square == square).ok_or(MoveError::RiverNotContinued)?;
        // Only two bends the same way, one straight after the other, reverse the heading.
        let heading = outflow(tile.face(rotation), Some(mouth.heading));
        require(heading != Some(mouth.previous.opposite()), MoveError::RiverTurnsBack)
    }

    #[inline(always)]
    pub fn extend(&mut self, tile: PlacedTile) {
        if tile.kind.has_river() {
            self.0 = self.0.and_then(|mouth| {
                let heading = outflow(tile.face(), Some(mouth.heading))?;
                Some(Mouth {
                    square: tile.square.beside(heading),
                    heading,
                    previous: mouth.heading,
                })
            });
        }
    }
}

/// The side by which a river leaves a tile that it entered with this heading.
fn outflow(face: &Face, heading: Option<Side>) -> Option<Side> {
    let inflow = heading.map(Side::opposite);
    Side::ALL.into_iter().find(|&side| face.edge(side) == Terrain::River && Some(side) != inflow)
}

/// Brings the river to the top of a shuffled pile, the lake last, and returns the tiles below it.
pub fn stack<'a>(game: &Game, tiles: &'a mut [TileKind]) -> &'a mut [TileKind] {
    if !game.rules.has(Rule::River) {
        return tiles;
    }
    tiles.sort_by_key(|tile| (!tile.has_river(), tile.has_sign(Sign::Lake)));
    let land = tiles.partition_point(|tile| tile.has_river());
    &mut tiles[land..]
}
