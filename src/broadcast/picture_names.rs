//! The names of pictures in the feed, and in the addresses of the art.

use std::{collections::HashMap, sync::LazyLock};

use serde::{Serialize, Serializer};

use crate::{
    art::{Overlay, Picture, Piece, PlayerColour},
    rules::{FigureKind, Rotation, TestCard, TileKind},
    text::id_of,
};

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}

impl Picture {
    /// Knows every picture of every game, so that its answer tells nothing about this one.
    pub(super) fn named(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<String, Picture>> =
            LazyLock::new(|| every_picture().into_iter().map(|it| (it.name(), it)).collect());
        BY_NAME.get(name).copied()
    }

    fn name(self) -> String {
        match self {
            Self::Tile(kind, rotation) => format!("tile-{}-{rotation}", kind.id()),
            Self::Overlay(kind, rotation, part, _) => {
                format!("tint-{}-{rotation}-{part}", kind.id())
            }
            Self::Piece(piece) => piece_name(piece),
            Self::Card(card) => format!("card-{}", card.map_or("back", TestCard::name)),
            Self::Wood => "wood".into(),
            Self::Veil => "veil".into(),
        }
    }
}

fn piece_name(piece: Piece) -> String {
    let state = |active| if active { "active" } else { "latent" };
    match piece {
        Piece::Figure { kind, colour, lying: false } => id_of(kind.name(), colour),
        Piece::Figure { kind, colour, lying: true } => id_of(&format!("lying-{kind}"), colour),
        Piece::FigureIcon { kind, colour: Some(it) } => id_of(&format!("icon-{kind}"), it),
        Piece::FigureIcon { kind, colour: None } => format!("icon-{kind}-away"),
        Piece::Barn(colour) => id_of("barn", colour),
        Piece::BarnIcon(Some(colour)) => id_of("icon-barn", colour),
        Piece::BarnIcon(None) => "icon-barn-away".into(),
        Piece::Emblem(colour) => id_of("emblem", colour),
        Piece::Flea { active } => format!("flea-{}", state(active)),
        Piece::Miasma { active } => format!("miasma-{}", state(active)),
        Piece::Outbreak { number, active } => format!("outbreak-{number}-{}", state(active)),
        Piece::Good(good) => format!("good-{}", good.name()),
        plain => id_of("piece", plain),
    }
}

fn every_picture() -> Vec<Picture> {
    let mut pictures = vec![Picture::Wood, Picture::Card(None)];
    pictures.extend(TestCard::ALL.iter().map(|&card| Picture::Card(Some(card))));
    pictures.extend(every_piece().into_iter().map(Picture::Piece));
    for kind in TileKind::all() {
        for rotation in Rotation::ALL {
            let parts = 0..kind.face(rotation).parts.len();
            pictures.extend(
                parts.map(|part| Picture::Overlay(kind, rotation, part, Overlay::Infection)),
            );
            pictures.push(Picture::Tile(kind, rotation));
        }
    }
    pictures
}

fn every_piece() -> Vec<Piece> {
    use Piece::*;
    let mut pieces = vec![AppIcon, Courier, Crown, Gravestone, InfectionToken, TileBack];
    pieces.extend([Abbey, BarnIcon(None), Dragon, Fairy, Princess]);
    for colour in PlayerColour::ALL {
        pieces.extend([Emblem(colour), Barn(colour), BarnIcon(Some(colour))]);
    }
    pieces.extend(crate::rules::Good::ALL.iter().copied().map(Good));
    for active in [false, true] {
        pieces.extend([Flea { active }, Miasma { active }]);
        pieces.extend((1..=6).map(|number| Outbreak { number, active }));
    }
    for &kind in FigureKind::ALL {
        pieces.push(FigureIcon { kind, colour: None });
        for colour in PlayerColour::ALL {
            pieces.push(FigureIcon { kind, colour: Some(colour) });
            pieces.extend([false, true].map(|lying| Figure { kind, colour, lying }));
        }
    }
    pieces
}
