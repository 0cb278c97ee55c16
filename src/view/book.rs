//! The contents of the rule book, and the lessons.

use super::{
    art::{Motif, Picture, PlayerColour},
    room::rooms,
};
use crate::rules::{FigureKind, Rotation, TileKind};

/// Its title is the message `chapter-NAME`.
pub struct Chapter(pub &'static str, pub Vec<Section>);

/// It has the messages `book-NAME-title` and `book-NAME`.
pub struct Section(pub &'static str, pub Vec<Plate>);

/// A picture beside a section.
#[derive(Clone, Copy)]
pub enum Plate {
    /// A tile by its id, after so many quarter turns.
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
                Picture::Tile(tile, Rotation::ALL[quarters])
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
    let more = Chapter("more", rooms().flat_map(|room| room.sections()).collect());
    let first = [Chapter("base", base), Chapter("farmers", farmers)];
    first.into_iter().chain(rooms().filter_map(|room| room.chapter())).chain([more]).collect()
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
