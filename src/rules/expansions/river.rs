//! The River: tiles that are laid first, from the spring to the lake. It may fork once.

use crate::rules::{
    expansion::prelude::*,
    tiles::{Face, Terrain},
};

/// The open ends of the river. Without one, no river tile can be laid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct River(ArrayVec<Mouth, 4>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mouth {
    /// The empty square into which the river flows.
    square: Square,
    heading: Side,
    /// Where it was heading before its last tile.
    previous: Side,
}

impl Mouth {
    /// Where the river goes on from a tile that is laid here.
    fn beyond(self, face: &Face) -> impl Iterator<Item = Self> {
        let onward = river_sides(face).filter(move |&side| side != self.heading.opposite());
        onward.map(move |heading| Self {
            square: self.square.beside(heading),
            heading,
            previous: self.heading,
        })
    }
}

impl Expansion for River {
    fn set_up(game: &mut Game) {
        for tile in 0..=game.board.last_id() {
            Self::tile_laid(game, game.board.tile(tile));
        }
    }

    /// The river comes first. It begins with the fork, and ends with the lake.
    fn lead(_: &Game, tiles: &mut [TileKind]) -> usize {
        let is_fork = |tile: &TileKind| river_sides(tile.face(Rotation::None)).count() > 2;
        tiles.sort_by_key(|tile| (!tile.has_river(), !is_fork(tile), tile.has_sign(Sign::Lake)));
        tiles.partition_point(|tile| tile.has_river())
    }

    fn is_particular_about(_: &Game, tile: TileKind) -> bool {
        tile.has_river()
    }

    fn check_tile(game: &Game, tile: PlacedTile) -> Verdict {
        if !tile.kind.has_river() || tile.kind.is_laid_whole() {
            return Ok(());
        }
        let mouths = &game.states.river.0;
        let mouth = mouths.iter().find(|it| it.square == tile.square);
        let mouth = mouth.ok_or(MoveError::RiverNotContinued)?;
        mouth.beyond(tile.face()).try_for_each(|next| {
            // Only two bends the same way, one straight after the other, reverse the heading.
            require(next.heading != mouth.previous.opposite(), MoveError::RiverTurnsBack)?;
            require(mouths.iter().all(|it| it.square != next.square), MoveError::BranchesMeet)
        })
    }

    fn tile_laid(game: &mut Game, tile: PlacedTile) {
        let mouths = &mut game.states.river.0;
        if tile.kind.has_sign(Sign::Spring) {
            let mouth =
                |heading| Mouth { square: tile.square.beside(heading), heading, previous: heading };
            mouths.extend(river_sides(tile.face()).map(mouth));
        } else if let Some(index) = mouths.iter().position(|mouth| mouth.square == tile.square) {
            let mouth = mouths.remove(index);
            mouths.extend(mouth.beyond(tile.face()));
        }
    }
}

fn river_sides(face: &Face) -> impl Iterator<Item = Side> {
    Side::ALL.into_iter().filter(|&side| face.edge(side) == Terrain::River)
}
