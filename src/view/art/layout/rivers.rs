//! The course of a river, and the pool in which it ends.

use super::{
    DepthMap, Route,
    curves::{ending, fork, through},
    edges_of,
};
use crate::{
    rules::{
        FeatureKind,
        tiles::{Face, Sign},
    },
    view::art::{
        dice::Dice,
        geometry::{CENTRE, Point, ellipse_depth, inward, pt, smooth_min},
    },
};

const HALF_WIDTH: f32 = 8.0;
/// How much smaller a lake is at the foot of a mountain.
pub const TARN: f32 = 0.68;

pub fn river(face: &Face, part: usize, bow: Point, has_mountain: bool, dice: &mut Dice) -> Route {
    let own = &face.parts[part];
    let mut arms = match edges_of(own).collect::<Vec<_>>()[..] {
        [from] => {
            let is_in_town = own.touches().any(|it| face.parts[it].kind() == FeatureKind::City);
            let (reach, radius) = match () {
                // The water laps the wall, and so parts the fields.
                () if is_in_town => (10.0, 25.0),
                () if has_mountain => (-24.0, 24.0 * TARN),
                () if own.has(Sign::Lake) => (4.0, 24.0),
                () => (4.0, 12.5),
            };
            return pooled(part, from, CENTRE + inward(from) * reach + bow, radius, dice);
        }
        [from, to] => vec![through(from, to, bow, dice)],
        ref edges => fork(edges),
    };
    let depth = DepthMap::band(arms.iter().map(Vec::as_slice), HALF_WIDTH);
    Route { part, line: arms.remove(0), arms, depth }
}

fn pooled(part: usize, from: usize, pool: Point, radius: f32, dice: &mut Dice) -> Route {
    let line = ending(from, pool, -inward(from), dice);
    let shore = DepthMap::from_fn(|at| {
        let angle = (at.y - pool.y).atan2(at.x - pool.x);
        let bays = radius * (0.07 * (3.0 * angle + 1.0).sin() + 0.03 * (5.0 * angle).cos());
        ellipse_depth(pool, pt(1.12, 0.92) * radius, at) + bays
    });
    let stream = DepthMap::band([&line[..]], HALF_WIDTH);
    let depth = stream.map(|at, depth| -smooth_min(-depth, -shore.samples()[at], 8.0));
    Route { part, line, arms: Vec::new(), depth }
}
