//! What an expansion paints with.

pub use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

pub use tiny_skia::Transform;

pub use super::{
    canvas::Canvas,
    dice::Dice,
    panorama::Panorama,
    pieces::figures::Carving,
    symbols::{Ornament, Siting, Symbol},
};
pub(in crate::view) use super::{
    canvas::{Brush, Wash, coverage, gradient},
    geometry::{
        CENTRE, ORIGIN, Point, SIDE, box_depth, ellipse_depth, fractions, pt, ramp, spokes,
        stripe_distance,
    },
    layout::{COURTYARD, HUB, Wall},
    motifs, numerals,
    overlay::Sample,
    palette::*,
    panorama::{Quarter, Window},
    pieces::{
        figures::{Half, flat, head, mirrored},
        icons::emblem,
        markers::{in_each_corner, tile_depth},
        tokens::{blank, disc},
        wood::{self, lift},
    },
    shape::Shape,
    span,
    tile::{
        house::{Facade, House},
        landmarks::{self, GRAVEL},
        meadow::GRASS,
        monastery::{church, steeple},
        nature::{self, Tree},
        sprite::{self, Sprite},
        stronghold::{self, tower},
        walls,
    },
};
