//! The board as lists of pictures, each with its place and size.

use serde::{Serialize, Serializer};

use super::Scene;
use crate::{
    rules::{Figure, PlacedTile, Square, Target},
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

#[derive(Serialize)]
pub struct TileFacts {
    #[serde(flatten)]
    sprite: Sprite,
    about: &'static [String],
    features: Vec<&'static str>,
}

#[derive(Serialize)]
pub struct PieceFacts {
    #[serde(flatten)]
    sprite: Sprite,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<[String; 1]>,
    #[serde(flatten)]
    figure: Option<FigureFacts>,
}

#[derive(Serialize)]
struct FigureFacts {
    title: String,
    text: Option<String>,
}

impl Scene<'_> {
    pub(super) fn open_squares(&self) -> Vec<[i16; 2]> {
        let targets = self.game.moves().into_iter().filter_map(|it| it.target());
        let open = targets.filter(|it| matches!(it, Target::OpenSquare(_))).map(Target::square);
        let mut open: Vec<_> = open.map(coordinates).collect();
        open.sort_unstable();
        open.dedup();
        open
    }

    pub(super) fn tile(&self, tile: PlacedTile) -> TileFacts {
        let (about, features) = (sign_ids(tile.kind), feature_ids(self.game, tile));
        TileFacts { sprite: Sprite::tile(tile), about, features }
    }

    pub(super) fn piece(&self, &Arranged { picture, at, subject }: &Arranged) -> PieceFacts {
        let bare =
            PieceFacts { sprite: Sprite::new(picture, at), id: None, about: None, figure: None };
        match subject {
            Subject::Haze => bare,
            Subject::Tint(overlay) => PieceFacts { about: Some([overlay.name.into()]), ..bare },
            Subject::Piece(piece) => {
                let (kind, owner) = (kind_id(piece.kind), piece.owner.unwrap_or_default());
                PieceFacts {
                    id: Some(format!("{kind}-{owner}-{}", piece.number)),
                    about: Some([piece_id(piece)]),
                    figure: piece.figure().map(|figure| self.figure(figure)),
                    ..bare
                }
            }
        }
    }

    fn figure(&self, figure: Figure) -> FigureFacts {
        let text = figure.kind.is_follower().then(|| {
            let items = self.game.worth_at(figure.spot, figure.owner);
            let points: i32 = items.iter().map(|item| item.points()).sum();
            t!(self.texts, "note-worth", points = points, items = self.texts.items(&items))
        });
        FigureFacts { title: self.texts.figure(figure, self.players()), text }
    }
}

pub fn coordinates(square: Square) -> [i16; 2] {
    [square.x, square.y]
}
