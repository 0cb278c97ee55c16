//! The contents of the rule book, and the lessons.

use super::{
    art::{Motif, Picture, PlayerColour},
    room::rooms,
};
use crate::rules::{FigureKind, Rotation, TileKind};

/// Its title is the message `chapter-NAME`.
pub struct Chapter(pub &'static str, pub Vec<Section>);

/// It has the messages `book-NAME-title` and `book-NAME`. A scene of its name opens from it.
pub struct Section(pub &'static str, pub Vec<Plate>);

/// A picture beside a section.
#[derive(Clone, Copy)]
pub enum Plate {
    /// A tile by its id, after so many quarter turns. A piece's first square shows all of it.
    Tile(&'static str, usize),
    Motif(Motif),
    /// A picture five wide to seven high.
    Card(Motif),
}

impl Plate {
    pub const FARMER: Self = Self::Motif(Motif::Figure {
        kind: FigureKind::Meeple,
        colour: PlayerColour::Yellow,
        lying: true,
    });

    pub fn of(motif: impl Into<Motif>) -> Self {
        Self::Motif(motif.into())
    }

    pub fn figure(kind: FigureKind, colour: PlayerColour) -> Self {
        Self::Motif(Motif::Figure { kind, colour, lying: false })
    }

    pub fn meeple(colour: PlayerColour) -> Self {
        Self::figure(FigureKind::Meeple, colour)
    }

    pub fn picture(self) -> Picture {
        match self {
            Self::Tile(id, quarters) => {
                let tile = TileKind::from_id(id).expect("the tests look at every plate");
                let rotation = Rotation::ALL[quarters];
                let is_first = tile.squares().next() == Some(tile);
                if is_first {
                    Picture::in_hand(tile, rotation)
                } else {
                    Picture::Tile(tile, rotation)
                }
            }
            Self::Motif(motif) | Self::Card(motif) => motif.into(),
        }
    }
}

pub fn chapters() -> Vec<Chapter> {
    use Plate::Tile;
    let base = vec![
        Section("turn", vec![Tile("base-D", 0), Tile("base-U", 0)]),
        Section(
            "followers",
            vec![Plate::meeple(PlayerColour::Red), Plate::meeple(PlayerColour::Blue)],
        ),
        Section("roads", vec![Tile("base-A", 3), Tile("base-W", 0)]),
        Section("cities", vec![Tile("base-E", 1), Tile("base-M", 0)]),
        Section("monasteries", vec![Tile("base-B", 0)]),
        Section("end", vec![Plate::of(Motif::Crown)]),
    ];
    let farmers = vec![
        Section("farmers", vec![Plate::FARMER, Tile("base-H", 0)]),
        Section("field-scoring", vec![Tile("base-E", 1), Tile("base-E", 3)]),
    ];
    let mut shared: Vec<Chapter> = Vec::new();
    for room in rooms() {
        match shared.iter_mut().find(|it| it.0 == room.shelf()) {
            Some(chapter) => chapter.1.extend(room.sections()),
            None => shared.push(Chapter(room.shelf(), room.sections())),
        }
    }
    let first = [Chapter("base", base), Chapter("farmers", farmers)];
    first.into_iter().chain(rooms().filter_map(|room| room.chapter())).chain(shared).collect()
}

/// The scene `lessons/NAME`, with the picture that stands for it.
#[derive(Clone, Copy)]
pub struct Lesson(pub &'static str, pub Motif);

pub fn lessons() -> Vec<Lesson> {
    let meeple = |colour, lying| Motif::Figure { kind: FigureKind::Meeple, colour, lying };
    let first = [
        Lesson("base", meeple(PlayerColour::Red, false)),
        Lesson("farmers", meeple(PlayerColour::Yellow, true)),
    ];
    first.into_iter().chain(rooms().filter_map(|room| room.lesson())).collect()
}
