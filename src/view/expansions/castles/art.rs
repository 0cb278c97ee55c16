//! Its pictures, and where a castle stands.

use super::keep;
use crate::{
    rules::tiles::{Anchor, Axis},
    view::room::prelude::*,
};

/// How far south of a castle's middle its knight stands, so that the keep shows above him.
pub const BAILEY: f32 = 0.06;

/// The middle of the edge at which a half meets the other, and the axis along which they lie.
pub fn site(half: Spot) -> Option<(Axis, Point)> {
    let Anchor::Port(port) = half.part.anchor else { return None };
    let [[x, y], [other_x, other_y]] = [half.square, half.square.beside(port.side())].map(centre);
    Some((Axis::of(port.side()), [x.midpoint(other_x), y.midpoint(other_y)]))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// It lies over the edge between two tiles, which follow each other along this axis.
    Castle(Axis),
    /// One in a player's hand.
    Icon,
    /// Marks a square of a fief.
    Fief,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        Axis::ALL.map(Self::Castle).into_iter().chain([Self::Icon, Self::Fief]).collect()
    }

    fn name(&self) -> String {
        match self {
            Self::Castle(axis) => id_of("castle", axis),
            Self::Icon => "icon-castle".into(),
            Self::Fief => id_of("piece", self),
        }
    }

    fn span(&self) -> f32 {
        match self {
            Self::Castle(_) => 116.0,
            Self::Icon => 38.0,
            Self::Fief => 100.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match *self {
            Self::Castle(axis) => keep::castle(canvas, axis),
            Self::Icon => keep::icon(canvas),
            Self::Fief => keep::fief(canvas),
        }
    }
}
