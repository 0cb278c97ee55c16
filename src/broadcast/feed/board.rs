//! The board as lists of pictures, each with its place and size.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::{
    art::Piece,
    assist::{self, Point},
    broadcast::picture::Picture,
    record::Player,
    rules::{FeatureKind, Game, Spot, Square, Target},
};

/// How far apart pieces on one spot stand, in tile sides.
const ELBOW_ROOM: f32 = 0.13;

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
    fn new(picture: impl Into<Picture>, [x, y]: Point) -> Self {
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
    json!({ "tiles": tiles(game), "pieces": pieces(game, players), "open": open })
}

pub fn coordinates(square: Square) -> [i16; 2] {
    [square.x, square.y]
}

/// In the order of laying.
pub fn tiles(game: &Game) -> Vec<Sprite> {
    let tiles = game.tiles().map(|it| (Picture::Tile(it.kind, it.rotation), it.square));
    tiles.map(|(picture, square)| Sprite::new(picture, assist::centre(square))).collect()
}

/// All that lies on the tiles, from the bottom up.
pub fn pieces(game: &Game, players: &[Player]) -> Vec<Sprite> {
    let mut sprites = tints(game);
    sprites.extend(plague(game));
    let tokens = game.infection_tokens();
    sprites
        .extend(in_rows(tokens.map(|it| (Piece::InfectionToken, assist::token_point(game, it)))));
    sprites.extend(game.barns().map(|barn| {
        Sprite::new(Piece::Barn(players[barn.owner].colour), assist::barn_point(barn.spot.square))
    }));
    sprites.extend(in_rows(game.figures().map(|figure| {
        let (kind, colour) = (figure.kind, players[figure.owner].colour);
        let lying = figure.spot.part.kind == FeatureKind::Field;
        (Piece::Figure { kind, colour, lying }, assist::standing_point(game, figure.spot))
    })));
    let neutrals = [
        (Piece::Dragon, game.dragon().map(assist::centre)),
        (Piece::Courier, game.courier().map(|square| assist::courier_point(game, square))),
        (Piece::Fairy, assist::fairy_point(game)),
    ];
    sprites.extend(neutrals.into_iter().filter_map(|(piece, at)| Some(Sprite::new(piece, at?))));
    sprites
}

fn tints(game: &Game) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    for tile in game.tiles() {
        for (index, part) in tile.face().parts.iter().enumerate() {
            if game.is_infected(Spot { square: tile.square, part: part.name }) {
                let tint = Picture::Infection(tile.kind, tile.rotation, index);
                sprites.push(Sprite::new(tint, assist::centre(tile.square)));
            }
        }
    }
    sprites
}

fn plague(game: &Game) -> Vec<Sprite> {
    let fleas = game.fleas().iter();
    let fleas = fleas.map(|it| (Piece::Flea { active: it.active }, it.square, Some(it.active)));
    let outbreaks = game.outbreaks().iter().map(|it| {
        let piece = Piece::Outbreak { number: it.number, active: it.active };
        (piece, it.square, it.active.then_some(true))
    });
    let mut sprites = Vec::new();
    for (piece, square, haze) in fleas.chain(outbreaks) {
        sprites.extend(
            haze.map(|active| Sprite::new(Piece::Miasma { active }, assist::centre(square))),
        );
        sprites.push(Sprite::new(piece, assist::flea_point(game, square)));
    }
    sprites
}

/// Pieces that share a point stand side by side.
fn in_rows(pieces: impl Iterator<Item = (Piece, Point)>) -> Vec<Sprite> {
    let pieces: Vec<_> = pieces.collect();
    let sprite = |(index, &(piece, point @ [x, y])): (usize, &(Piece, Point))| {
        let here = |some: &[(Piece, Point)]| some.iter().filter(|it| it.1 == point).count() as f32;
        let shift = (here(&pieces[..index]) - here(&pieces[index + 1..])) / 2.0 * ELBOW_ROOM;
        Sprite::new(piece, [x + shift, y])
    };
    pieces.iter().enumerate().map(sprite).collect()
}
