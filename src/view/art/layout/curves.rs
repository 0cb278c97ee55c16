//! The lines that roads and rivers follow. Each leaves its edge in the middle, square on.

use std::f32::consts::{PI, TAU};

use crate::view::art::{
    dice::Dice,
    geometry::{
        CENTRE, ORIGIN, Point, cubic, edge_middle, fractions, inward, mean, offset, resample,
    },
};

const STEPS: usize = 36;

/// From one edge to another. A straight one bows by `bow`, to leave room beside it.
pub fn through(from: usize, to: usize, bow: Point, dice: &mut Dice) -> Vec<Point> {
    let is_straight = (from + to).is_multiple_of(2);
    let (handle, sway, bow) = match (is_straight, bow == ORIGIN) {
        (true, true) => (33.0, 6.5, bow),
        (true, false) => (33.0, 3.0, bow),
        (false, _) => (26.0, 2.5, ORIGIN),
    };
    let (start, end) = (edge_middle(from), edge_middle(to));
    let curve = [start, start + inward(from) * handle, end + inward(to) * handle, end];
    winding(curve, sway, bow, dice)
}

/// From an edge to `end`, which it reaches from the direction `approach`.
pub fn ending(from: usize, end: Point, approach: Point, dice: &mut Dice) -> Vec<Point> {
    let start = edge_middle(from);
    let span = start.distance(end);
    let curve = [start, start + inward(from) * (0.4 * span), end + approach * (0.35 * span), end];
    winding(curve, 0.045 * span, ORIGIN, dice)
}

/// From one edge to another by way of `point`, where it runs along the direction `along`.
pub fn by_way_of(from: usize, to: usize, point: Point, along: Point) -> Vec<Point> {
    let (start, end) = (edge_middle(from), edge_middle(to));
    let along = along * along.dot(end - start).signum();
    let [first, second] = [start, end].map(|rim| (0.42 * rim.distance(point)).min(22.0));
    let halves = [
        [start, start + inward(from) * first, point - along * first, point],
        [point, point + along * second, end + inward(to) * second, end],
    ];
    let points = |half| fractions(STEPS).map(move |t| cubic(half, t));
    resample(&halves.into_iter().flat_map(points).collect::<Vec<_>>(), 2 * STEPS)
}

/// From one edge to another, keeping close to the middle and with no sway.
pub fn sweep(from: usize, to: usize) -> Vec<Point> {
    let curve = [edge_middle(from), CENTRE, CENTRE, edge_middle(to)];
    resample(&fractions(STEPS).map(|t| cubic(curve, t)).collect::<Vec<_>>(), 2 * STEPS)
}

/// One road with three or four ends. Each branch sweeps into every other, with no square to end at.
pub fn fork(edges: &[usize]) -> Vec<Vec<Point>> {
    let pairs = edges.iter().enumerate();
    let pairs = pairs.flat_map(|(at, &from)| edges[..at].iter().map(move |&to| (from, to)));
    let stem = mean(edges.iter().map(|&edge| inward(edge))).unwrap_or(ORIGIN).unit();
    let branch = |(from, to): (usize, usize)| match (from + to).is_multiple_of(2) {
        true => by_way_of(from, to, CENTRE - stem * 5.0, inward(from)),
        false => sweep(from, to),
    };
    pairs.map(branch).collect()
}

/// A curve with an S-bend and a bow that both vanish at its ends.
fn winding(curve: [Point; 4], sway: f32, bow: Point, dice: &mut Dice) -> Vec<Point> {
    let sway = sway * dice.sign() * dice.between(0.7, 1.0);
    let plain: Vec<Point> = fractions(STEPS).map(|t| cubic(curve, t)).collect();
    let beside = offset(&plain, sway);
    let bend = |(at, t): (usize, f32)| {
        let shift = (beside[at] - plain[at]) * (TAU * t).sin() + bow;
        plain[at] + shift * (PI * t).sin().powi(2)
    };
    fractions(STEPS).enumerate().map(bend).collect()
}
