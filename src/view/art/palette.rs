//! The colours that the painter and the screens share.

pub use crate::record::PlayerColour;

/// A colour in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub(in crate::view) const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self(red, green, blue)
    }

    /// The colour `amount` of the way, from 0 to 1, toward `other`.
    #[inline]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        // In 256ths, since this runs for every pixel.
        let share = ((amount * 256.0) as u32).min(256);
        let channel = |from: u8, to: u8| {
            ((u32::from(from) * (256 - share) + u32::from(to) * share + 128) >> 8) as u8
        };
        Self(channel(self.0, other.0), channel(self.1, other.1), channel(self.2, other.2))
    }

    /// Mixes toward sunlight. White would make the colour chalky.
    pub fn lighten(self, amount: f32) -> Self {
        self.mix(Self::hex(0xfff3cf), amount)
    }

    /// Mixes toward a plum shade. Black would make the colour muddy.
    pub fn darken(self, amount: f32) -> Self {
        self.mix(Self::hex(0x43262e), amount)
    }

    /// Lighter for positive `light`, darker for negative.
    pub(in crate::view) fn lit(self, light: f32) -> Self {
        if light > 0.0 { self.lighten(light) } else { self.darken(-light) }
    }
}

/// The line round everything on a tile.
pub const INK: Rgb = Rgb::hex(0x3a2718);
/// The wood that the tiles lie on.
pub const TABLE: Rgb = Rgb::hex(0x34241b);
/// A panel's background.
pub const PANEL: Rgb = Rgb::hex(0x261d19);
/// A card on a panel.
pub const CARD: Rgb = Rgb::hex(0x352923);
/// A card's border.
pub const FRAME: Rgb = Rgb::hex(0x584535);
/// Words.
pub const TEXT: Rgb = Rgb::hex(0xf6ead0);
/// Words that matter less.
pub const DIM: Rgb = Rgb::hex(0xb9a88c);
/// Means "act here".
pub const GOLD: Rgb = Rgb::hex(0xf2c45a);
/// A danger that is alive.
pub const EMBER: Rgb = Rgb::hex(0xff9a2e);
/// A danger that lies still.
pub const ASHEN: Rgb = Rgb::hex(0xdcd7ca);
/// Welcome news.
pub const HEALTHY: Rgb = Rgb::hex(0x2b8565);
/// Bad news, such as a death.
pub const BLOOD: Rgb = Rgb::hex(0xa82a26);

pub(in crate::view) const WHITE: Rgb = Rgb::hex(0xffffff);
pub(in crate::view) const IVORY: Rgb = Rgb::hex(0xfffaf0);
pub(in crate::view) const GILT: Rgb = Rgb::hex(0xffd964);
pub(in crate::view) const SKIN: Rgb = Rgb::hex(0xf7d4a8);
pub(in crate::view) const COPPER: Rgb = Rgb::hex(0x3f8f8c);
pub(in crate::view) const WOOD: Rgb = Rgb::hex(0x7b4a27);
/// The line round a piece, darker than [`INK`] so that pieces stand off the tiles.
pub(in crate::view) const SOOT: Rgb = Rgb::hex(0x20140e);
pub(in crate::view) const GRASS_SHADOW: Rgb = Rgb::hex(0x23301c);
pub(in crate::view) const STONE_TOP: Rgb = Rgb::hex(0xf6ebcd);
pub(in crate::view) const STONE_FACE: Rgb = Rgb::hex(0xd2bd92);
pub(in crate::view) const WATER: Rgb = Rgb::hex(0x5cb0c8);

impl PlayerColour {
    /// The paint on the player's figures.
    pub fn rgb(self) -> Rgb {
        Rgb::hex(match self {
            Self::Red => 0xe23b32,
            Self::Blue => 0x2f7fe6,
            Self::Yellow => 0xffcb2e,
            Self::Black => 0x45424f,
            Self::Green => 0x0fa583,
            Self::Pink => 0xff9cc6,
        })
    }

    /// Like [`rgb`](Self::rgb), but light enough to read on a dark panel.
    pub fn on_panel(self) -> Rgb {
        if self == Self::Black { Rgb::hex(0x9490a8) } else { self.rgb() }
    }
}
