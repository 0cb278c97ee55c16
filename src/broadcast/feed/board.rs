//! The board as lists of pictures, each with its place and size.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::{
    record::Player,
    rules::{Game, PlacedTile, Square, Target},
    view::art::{
        Picture, arrange_pieces,
        places::{Point, centre},
    },
};

/// A square picture with its middle on a point.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Sprite {
    picture: Picture,
    x: Length,
    y: Length,
    size: Length,
}

/// In tile sides. It is written short: whole, or to a hundredth.
#[derive(Clone, Copy, PartialEq)]
pub struct Length(pub f32);

impl Serialize for Length {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.0 * 100.0).round() as i32 {
            hundredths if hundredths % 100 == 0 => serializer.serialize_i32(hundredths / 100),
            hundredths => serializer.serialize_f64(f64::from(hundredths) / 100.0),
        }
    }
}

impl Sprite {
    pub fn tile(tile: PlacedTile) -> Self {
        Self::new(Picture::Tile(tile.kind, tile.rotation), centre(tile.square))
    }

    pub fn new(picture: impl Into<Picture>, [x, y]: Point) -> Self {
        let picture = picture.into();
        Self { picture, x: Length(x), y: Length(y), size: Length(picture.side()) }
    }
}

pub fn describe(game: &Game, players: &[Player]) -> Value {
    let targets = game.moves().into_iter().filter_map(|it| it.target());
    let open = targets.filter(|it| matches!(it, Target::OpenSquare(_))).map(Target::square);
    let mut open: Vec<_> = open.map(coordinates).collect();
    open.sort_unstable();
    open.dedup();
    let tiles: Vec<_> = game.tiles().map(Sprite::tile).collect();
    let colours: Vec<_> = players.iter().map(|player| player.colour).collect();
    let pieces = arrange_pieces(game, &colours).into_iter();
    let pieces: Vec<_> = pieces.map(|(picture, at)| Sprite::new(picture, at)).collect();
    json!({ "tiles": tiles, "pieces": pieces, "open": open })
}

pub fn coordinates(square: Square) -> [i16; 2] {
    [square.x, square.y]
}
