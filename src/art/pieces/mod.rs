//! Everything that lies on or beside the tiles: figures, tokens, markers and icons.

mod figures;
mod icons;
mod markers;
mod neutrals;
mod tokens;
mod wood;

use tiny_skia::Pixmap;

use super::{
    canvas::Canvas,
    geometry::{ORIGIN, SIDE},
    legends, motifs,
    palette::PlayerColour,
};
use crate::rules::{FeatureKind, FigureKind, Good, Spot};

/// A picture that is neither a tile nor a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the fields' names say it")]
pub enum Piece {
    /// A figure on the board. A farmer lies; a figure that cannot farm never does.
    Figure { kind: FigureKind, colour: PlayerColour, lying: bool },
    /// A flat figure for a panel. Without a colour it is hollow: away on the board.
    FigureIcon { kind: FigureKind, colour: Option<PlayerColour> },
    /// A barn, which stands on the corner where four tiles meet.
    Barn(PlayerColour),
    /// A flat barn for a panel. Without a colour it is hollow: away on the board.
    BarnIcon(Option<PlayerColour>),
    /// An abbey in a player's hand.
    Abbey,
    /// A dead figure's place on a panel.
    Gravestone,
    /// A player's round badge.
    Emblem(PlayerColour),
    /// The courier.
    Courier,
    /// The dragon.
    Dragon,
    /// The fairy.
    Fairy,
    /// The princess, as on her tiles.
    Princess,
    /// The magic portal, as on its tiles.
    Portal,
    /// A letter of thanks.
    Letter,
    /// A COVID-19 token.
    InfectionToken,
    /// A flea: on an orange warning sign while active, and on a small grey plate while latent.
    Flea { active: bool },
    /// An outbreak, numbered from 1 to 6. It has spikes while active.
    Outbreak { number: u8, active: bool },
    /// A trade good.
    Good(Good),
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
    /// Marks a tile in the courier's reach.
    Reach,
    /// The rim of a plagued tile.
    Miasma { active: bool },
    /// The button that turns the tile in hand.
    RotateBadge,
    /// The winner's crown.
    Crown,
    /// The window's icon.
    AppIcon,
}

impl Piece {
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
            Self::Figure { kind: FigureKind::Large, .. } | Self::Halo => 64.0,
            Self::Dragon => 78.0,
            Self::Figure { .. } | Self::Barn(_) => 56.0,
            Self::Courier => 66.0,
            Self::FigureIcon { .. } | Self::BarnIcon(_) | Self::Abbey | Self::Gravestone => 38.0,
            Self::Fairy => 36.0,
            Self::Portal => 28.0,
            Self::Outbreak { .. } => 44.0,
            Self::Flea { .. } => 38.0,
            Self::InfectionToken | Self::Crown => 32.0,
            Self::TargetRing | Self::Pointer | Self::Princess => 25.0,
            Self::Emblem(_) | Self::Letter | Self::Good(_) | Self::RotateBadge => 24.0,
            Self::GhostFrame | Self::LastMove => 120.0,
            Self::TileShadow => 140.0,
            Self::TileBack
            | Self::OpenSquare
            | Self::TargetSquare
            | Self::Reach
            | Self::Miasma { .. }
            | Self::AppIcon => SIDE,
        }
    }
}

/// Paints a piece, with its shadow, in the middle of a square of `size` pixels.
pub fn paint_piece(piece: Piece, size: u32) -> Pixmap {
    let mut sheet = Canvas::centred(size, size, piece.span());
    let canvas = &mut sheet;
    match piece {
        Piece::Figure { kind, colour, lying } => figures::figure(canvas, kind, colour, lying),
        Piece::FigureIcon { kind, colour } => figures::icon(canvas, kind, colour),
        Piece::Barn(colour) => figures::barn(canvas, colour),
        Piece::BarnIcon(colour) => figures::barn_icon(canvas, colour),
        // Taller than any follower, so that he is found at once.
        Piece::Courier => canvas.at(ORIGIN, 1.25, neutrals::courier),
        Piece::Dragon => neutrals::dragon(canvas),
        Piece::Fairy => neutrals::fairy(canvas),
        Piece::Princess => legends::princess(canvas),
        Piece::Portal => legends::portal(canvas),
        Piece::Abbey => icons::abbey(canvas),
        Piece::Gravestone => icons::gravestone(canvas),
        Piece::Emblem(colour) => icons::badge(canvas, colour),
        Piece::RotateBadge => icons::rotate_badge(canvas),
        Piece::Crown => icons::crown(canvas),
        Piece::TileBack => icons::tile_back(canvas),
        Piece::AppIcon => icons::app_icon(canvas),
        Piece::Good(good) => motifs::good(canvas, good),
        Piece::Letter => tokens::letter(canvas),
        Piece::InfectionToken => tokens::infection(canvas),
        Piece::Flea { active } => tokens::flea(canvas, active),
        Piece::Outbreak { number, active } => tokens::outbreak(canvas, number, active),
        Piece::OpenSquare => markers::open_square(canvas),
        Piece::GhostFrame => markers::ghost_frame(canvas),
        Piece::TileShadow => markers::tile_shadow(canvas),
        Piece::TargetRing => markers::target_ring(canvas),
        Piece::TargetSquare => markers::target_square(canvas),
        Piece::Pointer => markers::pointer(canvas),
        Piece::LastMove => markers::last_move(canvas),
        Piece::Halo => markers::halo(canvas),
        Piece::Reach => markers::reach(canvas),
        Piece::Miasma { active } => markers::miasma(canvas, active),
    }
    sheet.finish()
}
