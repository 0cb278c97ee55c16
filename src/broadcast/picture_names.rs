//! The names of pictures in the feed, and in the addresses of the art.

use std::{collections::HashMap, sync::LazyLock};

use serde::{Serialize, Serializer};

use crate::{
    rules::{Rotation, TileKind, tiles::Axis},
    view::{
        art::{Motif, Overlay, Picture},
        room::rooms,
        text::id_of,
    },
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
            Self::Whole(kind, rotation) => format!("tile-whole-{}-{rotation}", kind.piece_id()),
            Self::Overlay(kind, rotation, part, overlay) => {
                format!("{}-{}-{rotation}-{part}", overlay.name, kind.id())
            }
            Self::SpanOverlay(axis, overlay) => id_of(&format!("{}-span", overlay.name), axis),
            Self::Motif(motif) => motif.name(),
            Self::Wood => "wood".into(),
            Self::Veil => "veil".into(),
        }
    }
}

fn every_picture() -> Vec<Picture> {
    let mut pictures = vec![Picture::Wood];
    pictures.extend(Motif::all().into_iter().map(Picture::Motif));
    let overlays = || rooms().flat_map(|room| room.overlays()).chain([&Overlay::HIGHLIGHT]);
    pictures
        .extend(overlays().flat_map(|&it| Axis::ALL.map(|axis| Picture::SpanOverlay(axis, it))));
    for kind in TileKind::all() {
        for rotation in Rotation::ALL {
            for &overlay in overlays() {
                let parts = 0..kind.face(rotation).parts.len();
                pictures.extend(parts.map(|part| Picture::Overlay(kind, rotation, part, overlay)));
            }
            pictures.push(Picture::Tile(kind, rotation));
            if kind.place_in_piece().is_some() && kind.squares().next() == Some(kind) {
                pictures.push(Picture::Whole(kind, rotation));
            }
        }
    }
    pictures
}
