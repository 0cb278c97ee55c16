//! Everything that lies on or beside the tiles: figures, tokens, markers and icons.

pub(in crate::view) mod figures;
pub(in crate::view) mod icons;
pub(in crate::view) mod markers;
pub(in crate::view) mod tokens;
pub(in crate::view) mod wood;

use tiny_skia::Pixmap;

use super::{canvas::Canvas, geometry::SIDE, palette::PlayerColour};
use crate::{
    rules::{FeatureKind, FigureKind, Spot},
    view::{expansions::OwnMotif, text::id_of},
};

/// A picture that is no tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the fields' names say it")]
pub enum Motif {
    /// A figure on the board. A farmer lies; a figure that cannot farm never does.
    Figure {
        kind: FigureKind,
        colour: PlayerColour,
        lying: bool,
    },
    /// A flat figure for a panel. Without a colour it is hollow: away on the board.
    FigureIcon {
        kind: FigureKind,
        colour: Option<PlayerColour>,
    },
    Own(OwnMotif),
    /// A dead figure's place on a panel.
    Gravestone,
    /// A player's round badge.
    Emblem(PlayerColour),
    /// A tile face down.
    TileBack,
    /// A square that the drawn tile fits.
    OpenSquare,
    /// The frame round the tile in hand.
    GhostFrame,
    /// The shadow and cardboard edge under one tile.
    TileShadow,
    /// Marks a spot to act on.
    TargetRing,
    /// Marks a placed tile to act on.
    TargetSquare,
    /// Points at one of many choices.
    Pointer,
    /// The frame round the tile that was laid last.
    LastMove,
    /// A ring that picks a piece out.
    Halo,
    /// The button that turns the tile in hand.
    RotateBadge,
    /// The winner's crown.
    Crown,
    /// The window's icon.
    AppIcon,
}

impl Motif {
    /// A figure as it looks on this spot.
    pub fn figure(kind: FigureKind, colour: PlayerColour, spot: Spot) -> Self {
        let lying = spot.part.kind == FeatureKind::Field && kind.is_follower();
        Self::Figure { kind, colour, lying }
    }

    /// How many tile sides the piece's picture covers on the board.
    pub fn side(self) -> f32 {
        self.span() / SIDE
    }

    fn span(self) -> f32 {
        match self {
            Self::Own(own) => own.drawing().span(),
            Self::Figure { kind, .. } if figures::Carving::of(kind).scale > 1.0 => 64.0,
            Self::Halo => 64.0,
            Self::Figure { .. } => 56.0,
            Self::FigureIcon { .. } | Self::Gravestone => 38.0,
            Self::Crown => 32.0,
            Self::TargetRing | Self::Pointer => 25.0,
            Self::Emblem(_) | Self::RotateBadge => 24.0,
            Self::GhostFrame | Self::LastMove => 120.0,
            Self::TileShadow => 140.0,
            Self::TileBack | Self::OpenSquare | Self::TargetSquare | Self::AppIcon => SIDE,
        }
    }

    /// Those that a broadcast may show.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::AppIcon, Self::Crown, Self::Gravestone, Self::TileBack];
        all.extend([Self::OpenSquare, Self::LastMove]);
        all.extend(PlayerColour::ALL.map(Self::Emblem));
        for &kind in FigureKind::ALL {
            all.push(Self::FigureIcon { kind, colour: None });
            for colour in PlayerColour::ALL {
                all.push(Self::FigureIcon { kind, colour: Some(colour) });
                all.extend([false, true].map(|lying| Self::Figure { kind, colour, lying }));
            }
        }
        all.extend(OwnMotif::all());
        all
    }

    /// Its name in the feed, and in the addresses of the art.
    pub fn name(self) -> String {
        match self {
            Self::Figure { kind, colour, lying: false } => id_of(kind.name(), colour),
            Self::Figure { kind, colour, lying: true } => id_of(&format!("lying-{kind}"), colour),
            Self::FigureIcon { kind, colour: Some(it) } => id_of(&format!("icon-{kind}"), it),
            Self::FigureIcon { kind, colour: None } => format!("icon-{kind}-away"),
            Self::Emblem(colour) => id_of("emblem", colour),
            Self::Own(own) => own.drawing().name(),
            plain => id_of("piece", plain),
        }
    }
}

/// Paints a piece, with its shadow, in the middle of a square of `size` pixels.
pub fn paint_motif(piece: Motif, size: u32) -> Pixmap {
    let mut sheet = match piece {
        Motif::Own(own) => own.drawing().sheet(size),
        _ => Canvas::centred(size, size, piece.span()),
    };
    let canvas = &mut sheet;
    match piece {
        Motif::Figure { kind, colour, lying } => figures::figure(canvas, kind, colour, lying),
        Motif::FigureIcon { kind, colour } => figures::icon(canvas, kind, colour),
        Motif::Own(own) => own.drawing().draw(canvas),
        Motif::Gravestone => icons::gravestone(canvas),
        Motif::Emblem(colour) => icons::badge(canvas, colour),
        Motif::RotateBadge => icons::rotate_badge(canvas),
        Motif::Crown => icons::crown(canvas),
        Motif::TileBack => icons::tile_back(canvas),
        Motif::AppIcon => icons::app_icon(canvas),
        Motif::OpenSquare => markers::open_square(canvas),
        Motif::GhostFrame => markers::ghost_frame(canvas),
        Motif::TileShadow => markers::tile_shadow(canvas),
        Motif::TargetRing => markers::target_ring(canvas),
        Motif::TargetSquare => markers::target_square(canvas),
        Motif::Pointer => markers::pointer(canvas),
        Motif::LastMove => markers::last_move(canvas),
        Motif::Halo => markers::halo(canvas),
    }
    sheet.finish()
}
