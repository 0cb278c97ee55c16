//! Squares, sides and rotations.

use super::tiles::Port;

/// A place on the board. The start tile lies at `0,0`; `x` grows east and `y` south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, align(4))]
pub struct Square {
    /// Squares east of the start tile.
    pub x: i16,
    /// Squares south of the start tile.
    pub y: i16,
}

impl Square {
    /// The square at these coordinates.
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub(crate) fn beside(self, side: Side) -> Self {
        let (x, y) = [(0, -1), (1, 0), (0, 1), (-1, 0)][side as usize];
        self.moved(x, y)
    }

    /// The number of steps to `other`, without diagonals.
    pub(crate) fn steps_to(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// Whether `other` is this square or one of the eight round it.
    pub(crate) fn is_near(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }

    /// This square and the eight round it.
    pub(crate) fn with_ring(self) -> impl Iterator<Item = Self> {
        (0..9).map(move |place| self.moved(place % 3 - 1, place / 3 - 1))
    }

    /// Its four corners, each named by the square whose north-west corner it is.
    pub(crate) fn corners(self) -> [Self; 4] {
        [self, self.moved(1, 0), self.moved(0, 1), self.moved(1, 1)]
    }

    /// The square that lies so far from this one, once the offset has been turned.
    pub(crate) fn offset_by(self, Self { x, y }: Self, rotation: Rotation) -> Self {
        let (x, y) = [(x, y), (-y, x), (-x, -y), (y, -x)][rotation as usize];
        self.moved(x, y)
    }

    fn moved(self, x: i16, y: i16) -> Self {
        Self::new(self.x.wrapping_add(x), self.y.wrapping_add(y))
    }
}

/// An edge of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
#[allow(missing_docs, reason = "compass points")]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    /// The four sides, clockwise.
    pub const ALL: [Self; 4] = *<Self as strum::VariantArray>::VARIANTS.as_array().unwrap();

    pub(crate) fn turned(self, rotation: Rotation) -> Self {
        Self::ALL[(self as usize + rotation as usize) % 4]
    }

    pub(crate) fn opposite(self) -> Self {
        self.turned(Rotation::Half)
    }

    /// The side's three ports, clockwise.
    pub(crate) fn ports(self) -> [Port; 3] {
        [0, 1, 2].map(|offset| Port::ALL[self as usize * 3 + offset])
    }
}

/// How far a tile is turned, clockwise.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray,
)]
pub enum Rotation {
    /// 0°.
    #[default]
    None,
    /// 90°.
    Quarter,
    /// 180°.
    Half,
    /// 270°.
    ThreeQuarters,
}

impl Rotation {
    /// The four rotations, in growing order.
    pub const ALL: [Self; 4] = *<Self as strum::VariantArray>::VARIANTS.as_array().unwrap();

    /// The angle, as the notation writes it.
    pub fn degrees(self) -> u16 {
        self as u16 * 90
    }
}

impl Port {
    pub(crate) fn side(self) -> Side {
        use Side::{East as E, North as N, South as S, West as W};
        // A bare array would be copied to the stack for each look-up.
        const SIDES: &[Side; 12] = &[N, N, N, E, E, E, S, S, S, W, W, W];
        SIDES[self as usize]
    }

    /// The port of the neighbouring tile that this one meets.
    pub(crate) fn facing(self) -> Self {
        use Port::*;
        const FACING: &[Port; 12] = &[SSW, S, SSE, WNW, W, WSW, NNE, N, NNW, ESE, E, ENE];
        FACING[self as usize]
    }
}
