//! The board as lists of pictures, each with its place and size.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Scene, with};
use crate::{
    rules::{PlacedTile, Square, Target},
    view::{
        art::{
            Arranged, Picture, Subject,
            places::{Point, centre},
        },
        legend::{feature_ids, kind_id, piece_id, sign_ids},
        text::t,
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

    pub fn all(pictures: Vec<(Picture, Point)>) -> Vec<Self> {
        pictures.into_iter().map(|(picture, at)| Self::new(picture, at)).collect()
    }

    pub fn new(picture: impl Into<Picture>, [x, y]: Point) -> Self {
        let picture = picture.into();
        Self { picture, x: Length(x), y: Length(y), size: Length(picture.side()) }
    }
}

impl Scene<'_> {
    pub(super) fn board(&self, pieces: &[Arranged]) -> Value {
        let targets = self.game.moves().into_iter().filter_map(|it| it.target());
        let open = targets.filter(|it| matches!(it, Target::OpenSquare(_))).map(Target::square);
        let mut open: Vec<_> = open.map(coordinates).collect();
        open.sort_unstable();
        open.dedup();
        let tile = |tile| {
            let about =
                json!({ "about": sign_ids(tile), "features": feature_ids(self.game, tile) });
            with(Sprite::tile(tile), about)
        };
        let tiles: Vec<_> = self.game.tiles().map(tile).collect();
        let pieces: Vec<_> = pieces.iter().map(|it| self.piece(it)).collect();
        Value::from_iter([
            ("tiles", tiles.into()),
            ("pieces", pieces.into()),
            ("open", json!(open)),
        ])
    }

    fn piece(&self, &Arranged { picture, at, subject }: &Arranged) -> Value {
        let mut sprite = json!(Sprite::new(picture, at));
        match subject {
            Subject::Haze => {}
            Subject::Tint(overlay) => sprite["about"] = json!([overlay.name]),
            Subject::Piece(piece) => {
                let (kind, owner) = (kind_id(piece.kind), piece.owner.unwrap_or_default());
                sprite["id"] = format!("{kind}-{owner}-{}", piece.number).into();
                sprite["about"] = json!([piece_id(piece)]);
                if let Some(figure) = piece.figure() {
                    sprite["title"] = self.texts.figure(figure, self.players()).into();
                    sprite["text"] = json!(figure.kind.is_follower().then(|| {
                        let items = self.game.worth_at(figure.spot, figure.owner);
                        let points: i32 = items.iter().map(|item| item.points()).sum();
                        t!(
                            self.texts,
                            "note-worth",
                            points = points,
                            items = self.texts.items(&items)
                        )
                    }));
                }
            }
        }
        sprite
    }
}

pub fn coordinates(square: Square) -> [i16; 2] {
    [square.x, square.y]
}
