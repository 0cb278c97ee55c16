//! The River: tiles that are laid first, in one line from the spring to the lake.

use crate::rules::{
    expansion::prelude::*,
    tiles::{Face, Terrain},
};

/// The open end of the river. Without one, no river tile can be laid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct River(Option<Mouth>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mouth {
    /// The empty square into which the river flows.
    square: Square,
    heading: Side,
    /// Where it was heading before its last tile.
    previous: Side,
}

impl Expansion for River {
    fn set_up(game: &mut Game) {
        let spring = game.board.tile(0);
        let mouth =
            |heading| Mouth { square: spring.square.beside(heading), heading, previous: heading };
        game.states.river.0 = outflow(spring.face(), None).map(mouth);
    }

    /// The river comes first, and ends with the lake.
    fn lead(_: &Game, tiles: &mut [TileKind]) -> usize {
        tiles.sort_by_key(|tile| (!tile.has_river(), tile.has_sign(Sign::Lake)));
        tiles.partition_point(|tile| tile.has_river())
    }

    fn is_particular_about(_: &Game, tile: TileKind) -> bool {
        tile.has_river()
    }

    fn check_tile(game: &Game, tile: PlacedTile) -> Verdict {
        if !tile.kind.has_river() {
            return Ok(());
        }
        let mouth = game.states.river.0.filter(|it| it.square == tile.square);
        let mouth = mouth.ok_or(MoveError::RiverNotContinued)?;
        // Only two bends the same way, one straight after the other, reverse the heading.
        let heading = outflow(tile.face(), Some(mouth.heading));
        require(heading != Some(mouth.previous.opposite()), MoveError::RiverTurnsBack)
    }

    fn tile_laid(game: &mut Game, tile: PlacedTile) {
        if tile.kind.has_river() {
            game.states.river.0 = game.states.river.0.and_then(|mouth| {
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
