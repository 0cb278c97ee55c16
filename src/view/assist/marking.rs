//! Where the mark of each choice stands, so that none hides another or a piece.

use std::f32::consts::TAU;

use super::{
    Place, Point, Role, centre, change::Change, corner_point, distance, square_at, standing_point,
    token_point,
};
use crate::{
    rules::{Game, Move, Target},
    view::art::{Level, Look, PlayerColour},
};

/// The least distance between two marks, in tile sides. No pointer is wider.
pub const MARK_ROOM: f32 = 0.25;
/// How far above a piece its mark stands.
const ABOVE: f32 = 0.27;

/// Where a choice's mark would stand if it were the only one.
pub(super) fn mark_point(game: &Game, choice: Move, target: Target) -> Point {
    let above = |at: Point| within(centre(square_at(at)), [at[0], at[1] - ABOVE]);
    let role = Role::of(choice);
    let taken = || {
        let left = Change::of(game, choice, None)?.left;
        Look::point(game, left.into_iter().find(|piece| piece.figure().is_none())?)
    };
    if let Some(piece) = (role == Role::Spare).then(taken).flatten() {
        return above(piece);
    }
    match target {
        Target::Part(spot) if matches!(role, Role::Departure | Role::Raid) => {
            above(standing_point(game, spot))
        }
        Target::OpenSquare(square) | Target::Tile(square) => centre(square),
        Target::Corner(square) => corner_point(square),
        Target::Part(spot) => standing_point(game, spot),
        Target::Feature(spot) => token_point(game, spot),
    }
}

/// Moves the marks of one kind of move apart. That of a spread to a feature goes to its roomiest tile.
pub(super) fn spread_out(game: &Game, places: &mut [Place]) {
    let looks = game.pieces().into_iter().filter_map(|it| Look::of(game, it, PlayerColour::Red));
    let pieces: Vec<Point> =
        looks.filter(|it| it.level != Level::Neutral).map(|it| it.at).collect();
    let sites =
        |place: &Place| match (Role::of(place.moves[0]), place.target, place.stake.fates.first()) {
            (Role::Spread, Target::Feature(_), Some((victim, _))) => {
                vec![standing_point(game, victim.spot)]
            }
            (Role::Spread, Target::Feature(spot), None) => {
                game.feature_parts(spot).map(|it| token_point(game, it)).collect()
            }
            _ => vec![place.at],
        };
    // Those with the least choice go first.
    let mut order: Vec<_> = places.iter().map(sites).enumerate().collect();
    order.sort_by_key(|(_, sites)| sites.len());
    let mut taken: Vec<Point> = Vec::new();
    for (index, sites) in order {
        let room = |at: &Point| clearance(&taken, *at).min(clearance(&pieces, *at)).min(0.6);
        let best = sites.into_iter().min_by(|one, other| room(other).total_cmp(&room(one)));
        let wanted = best.unwrap_or(places[index].at);
        let is_free = |at: &Point| clearance(&taken, *at) >= MARK_ROOM;
        places[index].at = round(wanted).find(is_free).unwrap_or(wanted);
        taken.push(places[index].at);
    }
}

fn clearance(others: &[Point], at: Point) -> f32 {
    others.iter().map(|&other| distance(other, at)).fold(f32::INFINITY, f32::min)
}

/// A point, and then others ever further from it on its own square.
fn round(at: Point) -> impl Iterator<Item = Point> {
    const SPOKES: u8 = 12;
    let ring = move |step: u8| {
        (0..SPOKES).map(move |spoke| {
            let (sin, cos) = (f32::from(spoke) / f32::from(SPOKES) * TAU).sin_cos();
            let reach = f32::from(step) * 0.04;
            within(centre(square_at(at)), [at[0] + reach * cos, at[1] + reach * sin])
        })
    };
    std::iter::once(at).chain((1..20).flat_map(ring))
}

/// The nearest point that is still clearly on the square with this centre.
fn within(centre: Point, at: Point) -> Point {
    [0, 1].map(|axis| at[axis].clamp(centre[axis] - 0.44, centre[axis] + 0.44))
}
