//! The land along a tile's bare edges, which belongs to no field.

use super::{DepthMap, parts_of};
use crate::{
    rules::{
        FeatureKind, Side,
        tiles::{Face, Terrain},
    },
    view::art::geometry::{Point, edge_middle, inward, smooth_min},
};

/// How far it reaches in, where a field has to pass it.
const REACH: f32 = 29.0;

pub fn shape(face: &Face) -> DepthMap {
    let (bare, others): (Vec<_>, Vec<_>) = Side::ALL.into_iter().partition(|&it| face.is_bare(it));
    let held: Vec<_> = others.into_iter().filter(|&it| face.edge(it) != Terrain::City).collect();
    let nearest = |sides: &[Side], at: Point| {
        let gaps = sides.iter().map(|&it| (at - edge_middle(it as usize)).dot(inward(it as usize)));
        gaps.fold(100.0, f32::min)
    };
    let is_passed = bare.len() < 3 && parts_of(face, FeatureKind::Field).next().is_some();
    DepthMap::from_fn(|at| {
        // It leaves each corner along the diagonal, and so meets the next tile's.
        let wedge = 0.7 * (nearest(&held, at) - nearest(&bare, at));
        if is_passed { smooth_min(wedge, REACH - nearest(&bare, at), 6.0) } else { wedge }
    })
}
